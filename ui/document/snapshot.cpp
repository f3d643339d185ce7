#include "ui/document/snapshot.h"

#include "core/charts/timeline_panel.h"
#include "core/inputs/cutting.h"
#include "core/inputs/published.h"

namespace benchscope {

bool Snapshot::passesFilter(const Run& run) const {
    return std::ranges::all_of(filter.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
        if (const auto value = textParam(run.params, word.section(u'=', 0, 0)); value && word.contains(u'=')) {
            return value->compare(word.section(u'=', 1), Qt::CaseInsensitive) == 0;
        }
        const QString text = QStringList{displayName(run), describe(run.params), run.note}.join(u' ');
        return text.contains(word, Qt::CaseInsensitive);
    });
}

Runs Snapshot::shown(std::vector<Error>* leftOut) const {
    Runs checked;
    std::ranges::copy_if(*runs, std::back_inserter(checked),
                         [&](const Run& run) { return !unchecked.contains(run.id) && passesFilter(run); });

    if (!showsPublished) {
        return partsOf(std::move(checked), leftOut);
    }

    qint64 highestId = runs->empty() ? 0 : runs->back().id;
    for (const QString& name : referenceNames()) {
        for (Run& run : publishedRuns(name).value_or(Runs())) {
            const auto isCopy = [&](const Run& held) { return held.origin == run.origin && held.params == run.params; };
            if (std::ranges::none_of(*runs, isCopy)) {
                run.id = ++highestId;
                checked.push_back(std::move(run));
            }
        }
    }
    return partsOf(std::move(checked), leftOut);
}

Runs Snapshot::partsOf(Runs whole, std::vector<Error>* leftOut) const {
    std::vector<Error> refusals;
    Result<Runs> parts = cutRuns(std::move(whole), cut, refusals);
    if (leftOut != nullptr) {
        *leftOut = parts ? refusals : std::vector{parts.error()};
    }
    return std::move(parts).value_or(Runs());
}

const Run* Snapshot::find(qint64 id) const {
    const auto found = std::ranges::lower_bound(*runs, id, {}, &Run::id);
    return found != runs->end() && found->id == id ? &*found : nullptr;
}

Result<Runs> withTimelineDetail(Runs runs) {
    for (const Series& group : timelineFocus(runs, {.drawsAll = true}).groups) {
        Run& run = runs[static_cast<std::size_t>(group.runs.front() - runs.data())];
        run.detail = TRY(detailOf(run));
    }
    return runs;
}

} // namespace benchscope

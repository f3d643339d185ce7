#include "ui/document/snapshot.h"

#include "core/charts/timeline_panel.h"
#include "core/inputs/published.h"
#include "core/store/study.h"

namespace benchscope {

bool Snapshot::passesFilter(const Run& run) const {
    return std::ranges::all_of(filter.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
        if (const auto value = textParam(run.params, word.section(u'=', 0, 0)); value && word.contains(u'=')) {
            return value->compare(word.section(u'=', 1), Qt::CaseInsensitive) == 0;
        }
        return QStringList{displayName(run), describe(run.params), run.note}.join(u' ').contains(word,
                                                                                                 Qt::CaseInsensitive);
    });
}

Runs Snapshot::shown() const {
    Runs checked;
    std::ranges::copy_if(*runs, std::back_inserter(checked),
                         [&](const Run& run) { return !unchecked.contains(run.id) && passesFilter(run); });

    qint64 highestId = runs->empty() ? 0 : runs->back().id;
    for (const QString& name : showsPublished ? referenceNames() : QStringList()) {
        for (Run& run : publishedRuns(name).value_or(Runs())) {
            const auto isCopy = [&](const Run& held) { return held.origin == run.origin && held.params == run.params; };
            if (std::ranges::none_of(*runs, isCopy)) {
                run.id = ++highestId;
                checked.push_back(std::move(run));
            }
        }
    }
    return checked;
}

const Run* Snapshot::find(qint64 id) const {
    const auto found = std::ranges::lower_bound(*runs, id, {}, &Run::id);
    return found != runs->end() && found->id == id ? &*found : nullptr;
}

Result<Runs> Snapshot::withTimelineDetail(Runs shownRuns) const {
    const Focus focus = timelineFocus(shownRuns);
    if (focus.groups.empty()) {
        return shownRuns;
    }
    const auto study = TRY(Study::open(path, Study::Access::Read));
    for (const Series& group : focus.groups) {
        Run& run = shownRuns[static_cast<std::size_t>(group.runs.front() - shownRuns.data())];
        run.detail = TRY(study.detail(run));
    }
    return shownRuns;
}

} // namespace benchscope

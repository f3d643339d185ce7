#include "ui/document/snapshot.h"

#include "core/charts/timeline_panel.h"
#include "core/inputs/published.h"
#include "core/store/study.h"

namespace benchscope {

Runs Snapshot::shown() const {
    Runs checked;
    std::ranges::copy_if(*runs, std::back_inserter(checked),
                         [&](const Run& run) { return !unchecked.contains(run.id); });
    for (const QString& name : showsPublished ? referenceNames() : QStringList()) {
        for (Run& run : publishedRuns(name).value_or(Runs())) {
            const auto isCopy = [&](const Run& held) { return held.origin == run.origin && held.params == run.params; };
            if (std::ranges::none_of(*runs, isCopy)) {
                // A study's own ids are positive.
                run.id = -std::ssize(checked) - 1;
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
    const auto study = Study::open(path, Study::Access::Read);
    if (!study) {
        return failure(study);
    }
    for (const Series& group : focus.groups) {
        Run& run = shownRuns[static_cast<std::size_t>(group.runs.front() - shownRuns.data())];
        const auto detail = study->detail(run.id);
        if (!detail) {
            return failure(detail);
        }
        run.detail = *detail;
    }
    return shownRuns;
}

} // namespace benchscope

#pragma once

#include "core/bench/measurement.h"
#include "core/data/run.h"
#include "core/data/task.h"

namespace benchscope::bench {

/// All are called on the thread that runs the plans.
struct RunObserver {
    /// A sentence on something left out, or on a point that failed.
    std::function<void(const QString&)> onNotice = [](const QString&) {};
    /// The tps of each second of the run under way, whenever one more is known.
    std::function<void(const QString& label, const std::vector<double>& tps)> onRates = [](auto&&, auto&&) {};
    /// The results call for these jobs, which come after all that were known.
    std::function<void(const std::vector<Job>&)> onMoreJobs = [](const std::vector<Job>&) {};
    /// A run has ended, well or not, and is in the study if there is one.
    std::function<void(const Run&)> onRun = [](const Run&) {};
    /// A run has ended, but the study could not take it. No more follow.
    std::function<void(const Run&)> onUnstoredRun = [](const Run&) {};
};

/// Makes the builds from source, then the runs, and commits each to the study at `studyPath` (if that is not empty) in
/// place of any failed attempt at its job. A point that fails is recorded and the sweep goes on; it ends early only if
/// it is cancelled, if a server cannot be had at all, or if the study cannot be written.
[[nodiscard]] Result<void> runPlans(std::span<const Plan> plans, const QString& studyPath, const RunObserver& observer,
                                    const Task& task, const Rig& rig = {});

} // namespace benchscope::bench

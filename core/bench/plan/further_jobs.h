#pragma once

#include "core/bench/plan/plan.h"

namespace benchscope::bench {

/// What the ids of all repeats of a job begin with.
[[nodiscard]] QString withoutRepeat(const QString& jobId);

/// The same run once more. `repeat` counts from 0.
[[nodiscard]] Job laterRepeat(Job job, int repeat);

/// With `repeats = "auto"`, one more round of each point whose verdict `runs` leave open, up to `max_repeats`. It
/// judges as the card does, over all points together, so a point that was settled can open again. In a search for
/// the rate, the next run of each point whose search goes on.
[[nodiscard]] std::vector<Job> furtherJobs(const Plan& plan, const Runs& runs);

} // namespace benchscope::bench

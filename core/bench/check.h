#pragma once

#include "core/bench/plan/plan.h"
#include "core/data/task.h"

namespace benchscope::bench {

/// Makes the data of each build's first point, and runs each script or query on it once. It stores nothing, and gives
/// a sentence on what worked, or else all that did not.
[[nodiscard]] Result<QString> checkPlan(Plan plan, const Task& task);

} // namespace benchscope::bench

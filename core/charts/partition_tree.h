#pragma once

#include "core/charts/chart_spec.h"
#include "core/models/locks.h"
#include "core/models/pruning_trial.h"

namespace benchscope {

/// The partition trees from left to right, with the partitions lit that the query touches under that kind of plan.
[[nodiscard]] Panel partitionTreeCard(const PruningTrial& trial, PlanKind plan);

} // namespace benchscope

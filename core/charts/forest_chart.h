#pragma once

#include "core/analysis/comparison.h"
#include "core/charts/chart_spec.h"

namespace benchscope {

/// For the two sides of one point, a row for each metric and statement: its ratio, with the 95% interval. A row has
/// `colour` if its interval excludes 1, and is grey otherwise.
[[nodiscard]] ChartSpec forestChart(const Comparison& point, const Roles& declared, int colour);

} // namespace benchscope

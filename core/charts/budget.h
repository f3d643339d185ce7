#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// What a latency budget applies to: the chosen metric, or else the whole transaction, or else the first statement.
/// Empty if the runs have no latency along the partition count.
[[nodiscard]] QString budgetedMetric(std::span<const Run> runs, const ChartOptions& options);

/// Draws the budget across the panel's one chart, which has a line for each of `series`, and says in the legend how
/// many partitions each allows.
void markBudget(Panel& panel, std::span<const Series> series, const QString& metric, double budgetMs);

} // namespace benchscope

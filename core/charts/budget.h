#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// Draws the budget across the panel's charts, and ends the line of each of `series` with how many partitions it
/// allows.
void markBudget(Panel& panel, std::span<const Series> series, const QString& metric, double budgetMs);

} // namespace benchscope

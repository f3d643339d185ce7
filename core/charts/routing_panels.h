#pragma once

#include "core/charts/chart_options.h"
#include "core/models/locks.h"
#include "core/models/spread.h"

namespace benchscope {

/// The statement's locks against partitions, up to its own count, with a line for each group of versions that agree.
[[nodiscard]] Panel locksByVersionPanel(const StatementCase& statement);

/// The locks that the runner probed, over those that the model predicts. Nothing if no run was probed.
[[nodiscard]] std::optional<Panel> probedLocksPanel(std::span<const Run> runs, const ChartOptions& options);

/// Those two, for the statement of the runs that takes the most locks.
[[nodiscard]] Figure locksFigure(std::span<const Run> runs, const ChartOptions& options);

/// The share of the rows that each partition gets.
[[nodiscard]] Panel spreadPanel(const PartitionLayout& layout, const Spread& spread);

} // namespace benchscope

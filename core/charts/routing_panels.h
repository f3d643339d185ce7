#pragma once

#include "core/charts/chart_options.h"
#include "core/models/pruning.h"
#include "core/models/spread.h"

namespace benchscope {

/// The statement's locks against partitions, up to its own count, with a line for each group of versions that agree.
/// Where the runner probed the locks of `runs`, a second panel has those over the ones that the model predicts.
[[nodiscard]] Figure locksFigureFor(const StatementCase& statement, std::span<const Run> runs,
                                    const ChartOptions& options);

/// The same for the statement of the runs that takes the most locks.
[[nodiscard]] Figure locksFigure(std::span<const Run> runs, const ChartOptions& options);

/// The share of the rows that each partition gets, with those that a statement scans marked.
[[nodiscard]] Panel spreadPanel(const PartitionLayout& layout, const Spread& spread,
                                const std::optional<Pruning>& pruning);

/// "unprepared", "custom plan" and so on.
[[nodiscard]] QString planName(PlanKind plan);

} // namespace benchscope

#pragma once

#include "core/charts/chart_options.h"
#include "core/models/locks.h"

namespace benchscope {

/// For the statement of the runs that takes the most locks: its locks against partitions, with a line for each group of
/// versions that agree. Where the runner probed the locks, a second panel has those over the predicted ones.
[[nodiscard]] Figure locksFigure(std::span<const Run> runs, const ChartOptions& options);

/// The statement's locks against partitions, up to its own count, and the room in its fast path. The locks that were
/// measured in `probed`, which may be null, stand beside them.
[[nodiscard]] Panel lockCard(const StatementCase& statement, const Series* probed, int colour);

/// The fewest partitions at which the statement's locks overflow the fast path; nothing if they never do.
[[nodiscard]] std::optional<qint64> fastpathExit(StatementCase statement);

} // namespace benchscope

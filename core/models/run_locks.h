#pragma once

#include "core/design/series.h"
#include "core/models/locks.h"

namespace benchscope {

/// An INSERT, SELECT or UPDATE of a run, as the lock and latency models see it.
struct RunStatement {
    /// With the plan that a warmed connection keeps.
    StatementCase model;
    /// Empty where the input gives only the statement's first word.
    QString table;
    /// The metric that holds its latency; empty if there is none.
    QString metric;
};

/// As it was recorded, or given with `--set`; empty if it is not known.
[[nodiscard]] QString serverVersionOf(const Run& run);

/// The run's major version, if it is known and the model covers it.
[[nodiscard]] std::optional<int> modelledVersion(const Run& run);

/// From the run's statement latencies or else its script, as they would run on server `version`. Every table is taken
/// to have the run's `partitions` and `indexes`, except pgbench's own, whose layout is known.
[[nodiscard]] std::vector<RunStatement> runStatements(const Run& run, int version);

/// The relation locks at the end of a transaction that runs each of `statements` on the same key.
[[nodiscard]] Result<qint64> transactionLocks(std::span<const RunStatement> statements);

/// The same for one transaction of the run. Nothing unless its version and its one script's statements are known.
[[nodiscard]] std::optional<qint64> predictedLocks(const Run& run);

/// Whether the locks that were measured show the model to be wrong about the run. The measurement then wins.
[[nodiscard]] bool probeContradictsModel(const Run& run);

/// The series along `partitions` of runs that have some. Clients and threads change nothing about the locks of one
/// connection, so they do not tell these series apart.
[[nodiscard]] std::vector<Series> lockSeries(std::span<const Run> runs);

/// The run of the series with the most partitions.
[[nodiscard]] const Run& largestRun(const Series& series);

} // namespace benchscope

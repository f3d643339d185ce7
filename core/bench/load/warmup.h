#pragma once

#include "core/bench/load/load.h"

namespace benchscope::bench {

/// pgbench's `-r` cannot forget the start of a run, but it times each line of a script by itself. So each connection
/// first runs a copy of the script, and goes over to the lines that count shortly before the warm-up ends. In prepared
/// mode it goes over half-way, since those lines then have their own plans to settle.
[[nodiscard]] QString withWarmupCopy(const QString& script, std::chrono::seconds warmup, bool prepared);

/// The options that such a script needs.
[[nodiscard]] QStringList warmupCopyOptions();

/// Of the rows that `-r` printed for such scripts, those that count.
[[nodiscard]] std::vector<Statement> withoutWarmupCopy(const std::vector<Statement>& statements);

/// How many of one script's rows those are.
[[nodiscard]] std::size_t rowsWithoutWarmupCopy(std::size_t rows);

/// Marks the intervals that begin before `endEpoch` as warm-up, and works out the run's figures without it.
/// Fails if no transaction finished after it.
[[nodiscard]] Result<void> leaveOutWarmup(LoadResult& load, LogKind log, std::chrono::seconds warmup, double endEpoch);

/// Fails if pgbench made no load for a while after `fromEpoch`, as on a machine that was paused. A server that stalls
/// is different: pgbench goes on reporting its progress.
[[nodiscard]] Result<void> checkPgbenchKeptGoing(const LoadResult& load, double fromEpoch);

} // namespace benchscope::bench

#pragma once

#include "core/bench/load/load.h"

// pgbench gives each statement one mean, which cannot forget the start of a run. These find the means that the start
// has spoilt, so that the run is made longer or they are withheld.
namespace benchscope::bench {

/// What a connection's first executions of its prepared statements cost, beyond the later ones.
struct FirstPlannings {
    /// Of all scripts together.
    double totalMs = 0;
    /// For each statement of the run, at most this much, over the share of transactions that run its script.
    std::vector<double> statementMs;
};

/// Runs each script a few times in a new connection, so it changes the data.
[[nodiscard]] Result<FirstPlannings> probePlannings(const LoadOrder& order, const std::stop_token& stop);

/// For a probe that failed: each statement's plannings are taken to have cost as much as 20 of its executions.
[[nodiscard]] FirstPlannings unknownPlannings(const Run& run);

/// Longer times, if the plannings weigh too much in `run`, and would not in one of reasonable length.
[[nodiscard]] std::optional<Timing> timingToOutweigh(const FirstPlannings& plannings, const Run& run,
                                                     const Experiment& experiment, const Timing& timing);

/// Takes away the latency of each statement in which the plannings weigh too much.
void withholdPlannedStatements(Run& run, const FirstPlannings& plannings);

/// Takes away all statement latencies if the transactions that they cover, whose mean is `coveredMs`, were unlike those
/// after the warm-up.
void withholdWarmupStatements(Run& run, double coveredMs);

/// The mean time of a transaction, as its statements add up. `counts` has the number of statements of each script.
[[nodiscard]] double statementSumMs(const Run& run, std::span<const std::size_t> counts, const Experiment& experiment);

} // namespace benchscope::bench

#pragma once

#include "core/analysis/bottleneck.h"
#include "core/analysis/comparison.h"
#include "core/analysis/cost_gaps.h"
#include "core/analysis/scripts.h"
#include "core/analysis/stalls.h"
#include "core/data/query_plan.h"
#include "core/models/locks.h"

namespace benchscope {

// Where a cause has a figure for the other side, its share is that of the time which the slower side adds. Otherwise
// it is the share of all time.

struct WaitCause {
    QString state;
    double share = 0;
    bool isOfChange = false;
};

/// The function at which the profiles of the sides part ways. Its gap has the slower side as the candidate.
struct FunctionCause {
    Gap gap;
    double share = 0;
    /// A run with a profile of either side.
    qint64 slowRun = 0;
    qint64 fastRun = 0;
};

/// The relation locks of one transaction, as probed.
struct LockCause {
    double locks = 0;
    double shared = 0;
    std::optional<double> otherLocks;
};

struct StatementCause {
    QString metric;
    QString sql;
    double share = 0;
    double latencyMs = 0;
    std::optional<double> otherLatencyMs;
};

/// The locks of one statement, by the model.
struct ModelledLocks {
    StatementCase statement;
    LockCount locks;
    /// If it is not, the model is that of the last version that locked every partition.
    bool isVersionKnown = false;
    /// If it is not, the model is that of an INSERT, which takes the fewest locks.
    bool isStatementKnown = false;
};

/// The slower side loses that share of its best rate as clients are added.
struct Collapse {
    double peakClients = 0;
    double mostClients = 0;
    double lost = 0;
};

/// What the repeats of a timed query take.
struct QueryCosts {
    double planningMs = 0;
    double executionMs = 0;
    double buffers = 0;
    double locks = 0;
    double scanned = 0;
    double partitions = 0;
};

[[nodiscard]] QueryCosts queryCostsOf(const RunRefs& repeats);

/// Empty unless it is a timed query.
[[nodiscard]] QueryPlan planOf(const Run& run);

struct QueryCause {
    QueryCosts own;
    std::optional<QueryCosts> other;
    /// The steps that only this side's plan has, and those that only the other's has.
    QStringList ownSteps;
    QStringList otherSteps;
};

/// Something that was measured or modelled, and that explains an effect.
struct Cause {
    /// The point or line that it is about.
    Params at;
    /// `Stalls` are those of runs whose checkpoints cost tps, and a `Rhythm` is that of `checkpoint_timeout`.
    std::variant<WaitCause, FunctionCause, LockCause, StatementCause, ModelledLocks, Collapse, Bottleneck, Stalls,
                 Rhythm, SlowScript, QueryCause>
        figures;
    /// It is worth knowing, but does not explain the headline.
    bool isAside = false;
};

/// Where the time of `slow` goes: beyond that of `fast`, unless there is none. The best explanation comes first.
/// `profiled` may have further runs of either point.
[[nodiscard]] std::vector<Cause> causesOf(const RunRefs& slow, const RunRefs& fast, const RunRefs& profiled = {});

/// None unless the sides can be said to differ.
[[nodiscard]] std::vector<Cause> causesOfChange(const Comparison& change, std::optional<Better> better,
                                                const RunRefs& profiled);

} // namespace benchscope

#pragma once

#include "core/data/run.h"
#include "core/models/basis.h"
#include "core/models/writeback_setup.h"

namespace benchscope {

/// Constants, and the cases that they were fitted to.
struct WritebackModel {
    WritebackConstants constants;
    std::vector<WritebackCase> fittedCases = {{.tablespaces = 1}, {.tablespaces = 16}};
    /// The threshold of those cases.
    std::optional<double> stallTps = 300;
    quint64 seed = 1;

    /// With other constants, no case is a fitted one any more.
    [[nodiscard]] WritebackModel with(const WritebackConstants& others) const;
};

/// One checkpoint's requests, and what repeating them does to the disks and to the rate of commits.
struct WritebackResult {
    WritebackCase setup;
    qint64 dirtyPages = 0;
    /// The dirty set is the model's own, not a server's.
    bool drawn = true;
    FlushStatistics flushes;
    /// Of `flushes`, for this dirty set.
    Basis flushBasis = Basis::Exact;

    /// The work of the busiest disk over the checkpoint interval; above 1 it cannot keep up.
    double utilisation = 0;
    /// How far the first checkpoint runs past its interval.
    double overrunS = 0;
    /// Modelled, with a timeline. Nothing if the WAL has a disk of its own.
    std::optional<Run> run;
    /// Of the three fields above.
    Basis diskBasis = Basis::Predicted;
};

/// A real dirty set decides the number of tablespaces. Without one, a set is drawn in the steady state.
[[nodiscard]] Result<WritebackResult> simulateWriteback(WritebackCase setup, const WritebackModel& model,
                                                        const std::vector<DirtyPage>* real = nullptr);

/// The same with a shared context, and then with separate ones.
[[nodiscard]] Result<std::vector<WritebackResult>>
simulateBothContexts(WritebackCase setup, const WritebackModel& model, const std::vector<DirtyPage>* real = nullptr);

/// How many checkpoints a simulation covers: 20, or fewer where those would pass 6000 seconds.
[[nodiscard]] int simulatedCheckpoints(const WritebackConstants& constants);

[[nodiscard]] Params paramsOf(const WritebackCase& setup);

/// "16 tablespaces, shared context", with the disks if there are several.
[[nodiscard]] QString describe(const WritebackCase& setup);

} // namespace benchscope

#pragma once

#include "core/data/run.h"
#include "core/models/basis.h"
#include "core/models/commit_rates.h"

namespace benchscope {

/// Constants, and the cases that they were fitted to.
struct WritebackModel {
    WritebackConstants constants;
    std::vector<WritebackCase> fittedCases = {{.tablespaces = 1}, {.tablespaces = 16}};
    /// The threshold of those cases.
    std::optional<double> stallTps = 300;
    quint64 seed = 1;
    /// The model then follows a run from its start. Without it, it gives the steady state.
    std::optional<RunSpan> span;

    /// With other constants, no case is a fitted one any more.
    [[nodiscard]] WritebackModel with(const WritebackConstants& others) const;
    [[nodiscard]] Basis basisOf(const WritebackCase& setup) const;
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

/// A real dirty set decides the number of tablespaces. Without one, a set is drawn.
[[nodiscard]] Result<WritebackResult> simulateWriteback(WritebackCase setup, const WritebackModel& model,
                                                        const std::vector<DirtyPage>* real = nullptr);

/// The same with a shared context, and then with separate ones.
[[nodiscard]] Result<std::vector<WritebackResult>>
simulateBothContexts(WritebackCase setup, const WritebackModel& model, const std::vector<DirtyPage>* real = nullptr);

/// The rates alone, for which no pages are drawn. The case has passed `checkWriteback`.
[[nodiscard]] CommitRates modelledRates(const WritebackCase& setup, const WritebackModel& model);

struct ContextRates {
    double sharedTps = 0;
    double separateTps = 0;

    /// Separate over shared, less 1.
    [[nodiscard]] double gain() const { return sharedTps > 0 ? separateTps / sharedTps - 1 : 0; }
};

/// The means of those rates, with either context.
[[nodiscard]] ContextRates ratesOfContexts(WritebackCase setup, const WritebackModel& model);

[[nodiscard]] Params paramsOf(const WritebackCase& setup);

/// "16 tablespaces", with the disks and the flush length unless they are the usual ones.
[[nodiscard]] QString describeStorage(const WritebackCase& setup);
/// The same with the context: "16 tablespaces, shared context".
[[nodiscard]] QString describe(const WritebackCase& setup);

} // namespace benchscope

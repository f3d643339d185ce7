#pragma once

#include "core/models/checkpoint_work.h"

// How many transactions commit in each second, while checkpoints keep the WAL's disk busy.
namespace benchscope {

/// The seconds of a run that count. Its first checkpoint begins one interval after its start.
struct RunSpan {
    double fromS = 0;
    double toS = 0;
    bool operator==(const RunSpan&) const = default;
};

struct CommitRates {
    std::vector<double> tps;
    /// The chance that a page is dirty when the first checkpoint begins.
    double dirtyChance = 0;

    [[nodiscard]] double meanTps() const;
};

/// A run from its start, where each checkpoint has the pages that the transactions before it left dirty.
[[nodiscard]] CommitRates ratesFromStart(const WritebackCase& setup, const WritebackConstants& constants, RunSpan span,
                                         quint64 seed);

/// One checkpoint again and again, for 20 intervals or 6000 seconds. Without `work`, it is the checkpoint that leaves
/// as many dirty pages as it found.
[[nodiscard]] CommitRates steadyRates(const WritebackCase& setup, const WritebackConstants& constants, quint64 seed,
                                      std::optional<DiskWork> work = {});

} // namespace benchscope

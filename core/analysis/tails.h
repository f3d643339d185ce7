#pragma once

#include "core/data/run.h"

namespace benchscope {

struct Tail {
    /// The repeats merged: percentiles are never averaged.
    LatencyHistogram latency;
    /// Only for a closed loop that hides a tail: the least p99 that arrivals at a fixed rate would have met.
    std::optional<double> fixedRateP99Ms;
};

/// Nothing unless one of `repeats` has a per-transaction log.
[[nodiscard]] std::optional<Tail> findTail(std::span<const Run* const> repeats);

/// Up to p99.99, as far as there are transactions enough to tell a percentile from the maximum.
[[nodiscard]] QString percentileSentence(const Tail& tail);

/// `tail` has a `fixedRateP99Ms`.
[[nodiscard]] QString hiddenTailSentence(const Tail& tail);

} // namespace benchscope

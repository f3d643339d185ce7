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

} // namespace benchscope

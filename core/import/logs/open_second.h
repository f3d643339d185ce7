#pragma once

#include "core/import/logs/log.h"

namespace benchscope::reading {

/// A script's part of an `OpenSecond`.
struct OpenScript {
    LatencyMoments moments;
    long double sumSquaresUs = 0;
    std::vector<std::uint64_t> buckets = std::vector<std::uint64_t>(latency_bucket::count);
};

/// A second that lines are still being added to: its buckets lie unpacked.
struct OpenSecond {
    /// 0 while unused.
    std::int64_t second = 0;
    qint64 firstLine = 0;
    /// One for each script up to the highest that was seen.
    std::vector<OpenScript> scripts;
};

} // namespace benchscope::reading

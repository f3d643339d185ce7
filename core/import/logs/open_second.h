#pragma once

#include "core/import/logs/log.h"

namespace benchscope::reading {

/// A second that lines are still being added to: its buckets lie unpacked.
struct OpenSecond {
    /// 0 while unused.
    std::int64_t second = 0;
    qint64 firstLine = 0;
    LatencyMoments moments;
    long double sumSquaresUs = 0;
    std::vector<std::uint64_t> buckets;
};

} // namespace benchscope::reading

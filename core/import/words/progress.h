#pragma once

#include "core/data/result.h"
#include "core/data/timeline.h"

#include <span>

namespace benchscope::reading {

struct ProgressLine {
    /// The end of the interval: seconds since the start, or Unix time.
    double time = 0;
    double tps = 0;
    std::optional<double> latencyMs;
    double skipped = 0;
    qint64 line = 0;
};

/// More than one where a paste lost its line breaks.
[[nodiscard]] std::vector<ProgressLine> progressIn(const QString& text, qint64 line);

struct ProgressOptions {
    /// From `-P`.
    std::optional<double> intervalS;
    /// As in 9.6 and 10.
    bool countsSkipped = false;
};

/// `lines` must not be empty, and must not go back in time.
[[nodiscard]] Result<Timeline> timelineOf(std::span<const ProgressLine> lines, const ProgressOptions& options);

} // namespace benchscope::reading

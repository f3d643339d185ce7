#pragma once

#include "core/data/result.h"
#include "core/formats/tool_output.h"

#include <span>

namespace benchscope::reading {

/// More than one where a paste lost its line breaks.
[[nodiscard]] std::vector<RateReport> progressIn(const QString& text, qint64 line);

struct ProgressOptions {
    /// From `-P`.
    std::optional<double> intervalS;
    /// As in 9.6 and 10.
    bool countsSkipped = false;
};

/// `lines` must not be empty, and must not go back in time.
[[nodiscard]] Result<Timeline> timelineOf(std::span<const RateReport> lines, const ProgressOptions& options);

/// The same for times that give the start of each interval.
[[nodiscard]] Result<Timeline> timelineOfWindows(std::vector<RateReport> windows);

} // namespace benchscope::reading

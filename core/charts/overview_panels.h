#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// Latency against partition count. Where one chart would be crowded, each statement gets its own.
[[nodiscard]] Panel partitionsPanel(std::span<const Run> runs, const ChartOptions& options);

[[nodiscard]] Panel clientsPanel(std::span<const Run> runs, const ChartOptions& options);

/// Those two and the per-second histograms, side by side.
[[nodiscard]] Figure overviewFigure(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

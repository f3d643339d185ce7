#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// Latency by percentile, on an axis that gives each further 9 the same width. Repeats are merged.
[[nodiscard]] Panel percentilePanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

#pragma once

#include "core/charts/chart_spec.h"

namespace benchscope {

/// Transactions by time and by latency in ms, for a log axis. Nothing if no transaction finished.
[[nodiscard]] std::optional<HeatMap> latencyHeatMap(const Timeline& timeline,
                                                    std::span<const LatencyHistogram> intervals);

} // namespace benchscope

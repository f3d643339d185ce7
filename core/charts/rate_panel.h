#pragma once

#include "core/answers/answer.h"
#include "core/charts/chart_options.h"

namespace benchscope {

/// Latency by throughput, with the limit and the highest rate that holds it. The answer has `rates`.
[[nodiscard]] Panel rateCharts(const Answer& answer, const ChartOptions& options);

/// The card of a search or of a budget; without either, just the curves.
[[nodiscard]] Panel ratePanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

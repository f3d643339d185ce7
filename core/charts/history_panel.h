#pragma once

#include "core/answers/answer.h"
#include "core/charts/chart_options.h"

namespace benchscope {

/// A chart for each of the answer's first histories: its nights, its levels, and where those change.
[[nodiscard]] Panel historyCharts(const Answer& answer, const ChartOptions& options);

/// The card of each experiment's history, along `options.x` or else by date.
[[nodiscard]] Figure historyFigure(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

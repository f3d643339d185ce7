#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// The backends' states stacked against clients, a chart for each series, with its knee. Runs that are no sweep of
/// clients get a bar for each state.
[[nodiscard]] Panel waitsPanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// Each class of waits has its colour in every chart, and the states of a class are shades of it.
[[nodiscard]] std::vector<SeriesStyle> waitStyles(const QStringList& states);

/// The backends' states stacked against clients, a chart for each series, with its knee. Runs that are no sweep of
/// clients get a bar for each state.
[[nodiscard]] Panel waitsPanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

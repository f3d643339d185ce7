#pragma once

#include "core/charts/chart_spec.h"

namespace benchscope {

/// Whether there is nothing to draw but `emptyText`.
[[nodiscard]] inline bool isBlankChart(const ChartSpec& chart) {
    return chart.series.empty() && !chart.heatMap;
}

[[nodiscard]] inline bool isBlankPanel(const Panel& panel) {
    return std::ranges::all_of(panel.charts, isBlankChart);
}

} // namespace benchscope

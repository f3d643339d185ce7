#pragma once

#include "ui/render/figure_layout.h"

namespace benchscope {

[[nodiscard]] bool isRow(const ChartSeries& series);
/// Whether it has a name, and an end at which that can stand.
[[nodiscard]] bool isLine(const ChartSeries& series);

/// More than six names go into the legend.
[[nodiscard]] bool labelsLinesAtEnds(const ChartSpec& chart);

/// The room that the labels need to the right of the plot, if none is wider than `widest`.
[[nodiscard]] double endLabelsWidth(const ChartSpec& chart, double widest, const Theme& theme);
[[nodiscard]] double endLabelsHeight(const ChartSpec& chart, double widest, const Theme& theme);

/// Each goes as near to its line's last point in sight as the others allow, and so does the ratio of a bracket.
void placeEndLabels(const Plot& plot, double widest, const Theme& theme, FigureLayout& out);

} // namespace benchscope

#pragma once

#include "ui/render/figure_layout.h"

namespace benchscope {

[[nodiscard]] bool hasPointNotes(const ChartSpec& chart);

/// How many of its series have a row of ratios under the x axis.
[[nodiscard]] std::size_t ratioRowCount(const ChartSpec& chart);

/// Puts each note beside its point, where it hides least, and the ratios under the labels of the x axis.
void placePointLabels(const Plot& plot, const Theme& theme, FigureLayout& out);

} // namespace benchscope

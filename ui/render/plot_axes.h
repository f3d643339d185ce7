#pragma once

#include "ui/render/plot.h"
#include "ui/render/theme.h"

namespace benchscope {

/// A plot with its visible series and the ranges of its axes, but no place yet.
[[nodiscard]] Plot makePlot(const ChartSpec& chart, ChartPlace place, const FigureState& state);

/// Gives the plots whose y axes have one key a range that holds the data of all of them, unless it was zoomed.
void shareYRanges(std::span<Plot> plots, const FigureState& state);

/// Ticks whose labels do not touch on an axis of `length` pixels.
[[nodiscard]] std::vector<Tick> fittingTicks(const Axis& axis, const AxisScale& scale, Qt::Orientation orientation,
                                             double length, const Theme& theme);

/// How many of the chart's points a log axis cannot show.
[[nodiscard]] std::size_t pointsOffLogAxes(const ChartSpec& chart);

} // namespace benchscope

#pragma once

#include "ui/render/figure_layout.h"

namespace benchscope {

struct PointHit {
    const Plot* plot;
    const ChartSeries* series;
    const ChartPoint* point;

    [[nodiscard]] QPointF pixel() const { return plot->pixel(point->x, point->y); }
    /// Plain text.
    [[nodiscard]] QString tooltip() const;
};

[[nodiscard]] const Plot* plotAt(const FigureLayout& layout, QPointF pixel);
/// The labels of the series or bands that are named there, in the legend or at the end of a line.
[[nodiscard]] QStringList labelsAt(const FigureLayout& layout, QPointF pixel);

/// Null unless a why with evidence stands there.
[[nodiscard]] const FlameChoice* linkAt(const FigureLayout& layout, QPointF pixel);

/// Every point in sight, series after series, without those of fitted curves.
[[nodiscard]] std::vector<PointHit> shownPoints(const FigureLayout& layout);

/// The bar under the pixel, or the nearest marker within reach.
[[nodiscard]] std::optional<PointHit> pointAt(const FigureLayout& layout, QPointF pixel);

/// The samples at `x` of the plot `under`, and of those of `plots` that share its time axis.
[[nodiscard]] QString samplesAt(std::span<const Plot> plots, const Plot& under, double x);

} // namespace benchscope

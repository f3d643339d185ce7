#pragma once

#include "core/charts/axis_scale.h"

#include <QPolygonF>
#include <QSet>

namespace benchscope {

/// Which chart of a figure.
struct ChartPlace {
    std::size_t panel = 0;
    std::size_t chart = 0;
    auto operator<=>(const ChartPlace&) const = default;
};

/// What the user did to a figure on screen. An export from the window takes it along.
struct FigureState {
    /// Labels of series and bands.
    QSet<QString> hidden;
    /// The label of the series in front, while the others fade.
    QString emphasised;
    std::map<ChartPlace, Range> xZoom;
    std::map<ChartPlace, Range> yZoom;
    /// Further bands, on all charts of a panel.
    std::map<std::size_t, std::vector<Band>> marks;
};

/// A chart with its place in pixels. It points into the figure that it was laid out for.
struct Plot {
    ChartPlace place;
    const ChartSpec* chart = nullptr;
    /// Those that are not hidden.
    std::vector<const ChartSeries*> series;
    std::vector<Band> bands;
    /// With titles, labels and captions.
    QRectF cell;
    QRectF area;
    AxisScale x;
    AxisScale y;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    bool labelsX = true;
    bool labelsY = true;

    [[nodiscard]] double pixelX(double value) const { return area.left() + x.fractionOf(value) * area.width(); }
    [[nodiscard]] double pixelY(double value) const { return area.bottom() - y.fractionOf(value) * area.height(); }
    [[nodiscard]] QPointF pixel(double xValue, double yValue) const { return {pixelX(xValue), pixelY(yValue)}; }
    [[nodiscard]] double xAt(double pixel) const { return x.valueAt((pixel - area.left()) / area.width()); }
    [[nodiscard]] double yAt(double pixel) const { return y.valueAt((area.bottom() - pixel) / area.height()); }
    [[nodiscard]] bool shows(QPointF pixel) const;

    /// How many markers, dots and pieces of line a label in `box` would hide.
    [[nodiscard]] int marksUnder(const QRectF& box) const;

    /// The parts of a line through `pixels` that lie in the area. A NaN breaks it. SVG files ignore clipping,
    /// so the line itself is cut.
    [[nodiscard]] QList<QPolygonF> cut(const QPolygonF& pixels) const;
};

} // namespace benchscope

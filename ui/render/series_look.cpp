#include "ui/render/series_look.h"

#include <array>
#include <cmath>
#include <numbers>

namespace benchscope {
namespace {

constexpr double markerRadius = 3.4;

/// A regular polygon, or a star if `waist` is under 1.
QPolygonF shape(int corners, double turns, double radius, double waist = 1) {
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (turns + static_cast<double>(corner) / corners);
        outline << QPointF(std::sin(angle), -std::cos(angle)) * markerRadius * radius * (corner % 2 == 0 ? 1 : waist);
    }
    return outline;
}

/// Seven shapes against ten colours: the same pair comes back only after 70 series.
const QPolygonF& markerShape(int index) {
    static const QList<QPolygonF> shapes{
        shape(16, 0, 1),     shape(4, 0.125, 1.25),  shape(3, 0, 1.35),          shape(4, 0, 1.3),
        shape(3, 0.5, 1.35), shape(10, 0, 1.5, 0.5), shape(8, 0.125, 1.55, 0.42)};
    return shapes[index % shapes.size()];
}

double lineWidthOf(const ChartSeries& series) {
    // Qt draws a line of one pixel many times faster than any wider one.
    if (series.mark == Mark::Trace) {
        return 1;
    }
    return series.baseline || series.mark == Mark::Curve ? 1.2 : 2;
}

/// Marks that have no markers tell the series of one colour apart by their lightness.
QColor shaded(const QColor& colour, int marker) {
    constexpr std::array lightening{0.0F, 0.22F, -0.13F, 0.34F, 0.11F};
    const float step = lightening.at(static_cast<std::size_t>(marker) % lightening.size());
    // A light colour has more room towards the dark.
    const float lightness = colour.lightnessF() + (colour.lightnessF() > 0.6F ? -step : step);
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), std::clamp(lightness, 0.15F, 0.88F)).toRgb();
}

QColor seriesColour(const ChartSeries& series, const Theme& theme) {
    const QColor colour = theme.colour(series.colour);
    const bool hasNoMarkers = series.mark == Mark::Trace || series.mark == Mark::Stacked || series.mark == Mark::Bars;
    return hasNoMarkers ? shaded(colour, series.marker) : colour;
}

} // namespace

SeriesLook::SeriesLook(const ChartSeries& series, const Theme& theme, bool faded)
    : m_series(series), m_colour(seriesColour(series, theme)), m_background(theme.background) {
    if (faded) {
        m_colour = withAlpha(m_colour, 0.18F);
    } else if (series.baseline && series.colour != greyColour) {
        m_colour = withAlpha(m_colour, 0.55F);
    }
}

QPen SeriesLook::linePen() const {
    const Qt::PenStyle style = m_series.origin == Origin::Modelled ? Qt::DashLine : Qt::SolidLine;
    return {m_colour, lineWidthOf(m_series), style, Qt::FlatCap, Qt::RoundJoin};
}

PlacedShape SeriesLook::markerAt(QPointF centre) const {
    PlacedShape marker{.pen = QPen(m_colour, 1.2), .brush = wasMeasured(m_series.origin) ? m_colour : m_background};
    double size = m_series.baseline ? 0.65 : 1;
    // A prediction often lands on its measurement, which has to show through.
    if (m_series.origin == Origin::Modelled) {
        marker.brush = {};
        size = 1.5;
    }

    marker.path.addPolygon(QTransform::fromScale(size, size).map(markerShape(m_series.marker)).translated(centre));
    marker.path.closeSubpath();
    return marker;
}

void SeriesLook::paintMarker(QPainter& painter, QPointF centre) const {
    markerAt(centre).paint(painter);
}

void SeriesLook::paintDot(QPainter& painter, QPointF centre, double radius) const {
    const QColor pale = withAlpha(m_colour, 0.45F);
    const bool measured = wasMeasured(m_series.origin);
    painter.setPen(measured ? QPen(Qt::NoPen) : QPen(m_colour, 1));
    painter.setBrush(measured ? QBrush(pale) : QBrush());
    painter.drawEllipse(centre, radius, radius);
}

void SeriesLook::paintBox(QPainter& painter, const QRectF& box) const {
    // The median has to show inside a box.
    const bool solid = wasMeasured(m_series.origin) && m_series.mark != Mark::Box;
    painter.setPen(solid ? QPen(Qt::NoPen) : QPen(m_colour, 1));
    painter.setBrush(solid ? m_colour : withAlpha(m_colour, 0.2F));
    painter.drawRect(box);
    if (m_series.origin != Origin::Modelled) {
        return;
    }

    // Lines of our own, as Qt's pattern brushes come out black in SVG files.
    constexpr double spacing = 5;
    for (int line = 1; line * spacing < box.width() + box.height(); ++line) {
        const double along = line * spacing;
        painter.drawLine(box.topLeft() + QPointF(std::min(along, box.width()), std::max(0.0, along - box.width())),
                         box.topLeft() + QPointF(std::max(0.0, along - box.height()), std::min(along, box.height())));
    }
}

void SeriesLook::paintLegendSample(QPainter& painter, const QRectF& box) const {
    const Mark mark = m_series.mark;
    if (mark == Mark::Bars || mark == Mark::Stacked || mark == Mark::Box || mark == Mark::RowBar) {
        paintBox(painter, box.adjusted(4, 3, -4, -3));
        return;
    }
    if (mark != Mark::Points) {
        QPen pen = linePen();
        if (mark == Mark::Trace) {
            pen.setWidthF(2);
        }
        painter.setPen(pen);
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
    }

    if (mark == Mark::Points || mark == Mark::LinePoints) {
        paintMarker(painter, box.center());
    }
}

QColor bandColour(const Band& band, const Theme& theme) {
    if (band.colour) {
        return shaded(theme.colour(*band.colour), band.shade);
    }

    switch (band.kind) {
    case Band::Kind::Checkpoint:
        return withAlpha(theme.checkpoint, 0.2F);
    case Band::Kind::Highlight:
        return withAlpha(theme.highlight, 0.25F);
    case Band::Kind::Stall:
        return withAlpha(theme.stall, 0.3F);
    case Band::Kind::Neutral:
        break;
    }
    return withAlpha(theme.faintText, 0.13F);
}

} // namespace benchscope

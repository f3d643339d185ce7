#pragma once

#include "core/charts/chart_spec.h"
#include "ui/render/placed_text.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace benchscope {

/// How one series is drawn, in a chart and in its legend.
class SeriesLook {
public:
    SeriesLook(const ChartSeries& series, const Theme& theme, bool faded);

    [[nodiscard]] QColor colour() const { return m_colour; }
    [[nodiscard]] QPen linePen() const;
    [[nodiscard]] PlacedShape markerAt(QPointF centre) const;
    void paintMarker(QPainter& painter, QPointF centre) const;
    /// A repeat: small and pale, and hollow unless it was measured.
    void paintDot(QPainter& painter, QPointF centre, double radius) const;
    /// Solid for measurements, pale for published figures, hatched for models.
    void paintBox(QPainter& painter, const QRectF& box) const;
    void paintLegendSample(QPainter& painter, const QRectF& box) const;

private:
    const ChartSeries& m_series;
    QColor m_colour;
    QColor m_background;
};

[[nodiscard]] QColor bandColour(const Band& band, const Theme& theme);

} // namespace benchscope

#include "ui/render/figure_painter.h"

#include "ui/render/plot_marks.h"

namespace benchscope {

void paintLayout(QPainter& painter, const FigureLayout& layout, const QRectF& area, const Theme& theme,
                 const FigureState& state, const std::stop_token& stop) {
    painter.save();
    painter.fillRect(area, theme.background);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const Plot& plot : layout.plots) {
        if (!plot.cell.intersects(area)) {
            continue;
        }
        const bool concerned = std::ranges::count(plot.chart->series, state.emphasised, &ChartSeries::label) > 0;
        paintPlot(painter, plot, theme, concerned ? state.emphasised : QString(), stop);
    }

    for (const PlacedShape& shape : layout.shapes) {
        shape.paint(painter);
    }

    for (const PlacedText& text : layout.texts) {
        text.paint(painter);
    }

    for (const LegendEntry& entry : layout.legend) {
        paintLegendEntry(painter, entry, theme, state.hidden.contains(entry.label));
    }
    painter.restore();
}

void paintFigure(QPainter& painter, const Figure& figure, QSizeF size, const Theme& theme, const FigureState& state,
                 const std::stop_token& stop) {
    paintLayout(painter, layOut(figure, size, theme, state), QRectF({0, 0}, size), theme, state, stop);
}

} // namespace benchscope

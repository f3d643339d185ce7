#include "ui/render/figure_painter.h"

#include "ui/render/plot_marks.h"

namespace benchscope {
namespace {

void paintText(QPainter& painter, const PlacedText& text, const Theme& theme) {
    using Role = PlacedText::Role;
    painter.save();
    painter.setFont(text.font(theme));
    painter.setPen(text.role == Role::Note || text.role == Role::Empty ? theme.faintText : theme.text);
    QRectF box = text.box;
    if (text.role == Role::TurnedAxisTitle) {
        painter.translate(box.bottomLeft());
        painter.rotate(-90);
        box = {0, 0, box.height(), box.width()};
    }
    painter.drawText(box, text.flags(), text.text);
    painter.restore();
}

} // namespace

FigureLayout paintFigure(QPainter& painter, const Figure& figure, QSizeF size, const Theme& theme,
                         const FigureState& state, const std::stop_token& stop) {
    FigureLayout layout = layOut(figure, size, theme, state);
    painter.save();
    painter.fillRect(QRectF({0, 0}, size), theme.background);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const Plot& plot : layout.plots) {
        const bool concerned = std::ranges::count(plot.chart->series, state.emphasised, &ChartSeries::label) > 0;
        paintPlot(painter, plot, theme, concerned ? state.emphasised : QString(), stop);
    }

    for (const PlacedText& text : layout.texts) {
        paintText(painter, text, theme);
    }

    for (const LegendEntry& entry : layout.legend) {
        paintLegendEntry(painter, entry, theme, state.hidden.contains(entry.label));
    }
    painter.restore();
    return layout;
}

} // namespace benchscope

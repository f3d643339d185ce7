#include "ui/render/figure_painter.h"

#include "ui/render/plot_marks.h"
#include "ui/render/series_look.h"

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

void paintLegendEntry(QPainter& painter, const LegendEntry& entry, const Theme& theme, bool hidden) {
    const QRectF sample(entry.box.topLeft(), QSizeF(legendSampleWidth - 2, entry.box.height()));
    if (const auto* series = std::get_if<const ChartSeries*>(&entry.subject)) {
        SeriesLook(**series, theme, hidden).paintLegendSample(painter, sample);
    } else if (const auto* kind = std::get_if<Band::Kind>(&entry.subject)) {
        painter.fillRect(sample.adjusted(4, 2, -4, -2), bandColour(*kind, theme));
    } else {
        constexpr int shades = 4;
        const double width = sample.width() / shades;
        for (int shade = 0; shade < shades; ++shade) {
            painter.fillRect(QRectF(sample.left() + shade * width, sample.top() + 3, width, sample.height() - 6),
                             theme.heat(shade / (shades - 1.0)));
        }
    }
    QFont font = theme.smallFont();
    font.setStrikeOut(hidden);
    painter.setFont(font);
    painter.setPen(hidden ? theme.faintText : theme.text);
    const QRectF box = entry.box.adjusted(legendSampleWidth + 2, 0, 0, 0);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(entry.label, Qt::ElideMiddle, box.width()));
}

} // namespace

FigureLayout paintFigure(QPainter& painter, const Figure& figure, QSizeF size, const Theme& theme,
                         const FigureState& state) {
    FigureLayout layout = layOut(figure, size, theme, state);
    painter.save();
    painter.fillRect(QRectF({0, 0}, size), theme.background);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const Plot& plot : layout.plots) {
        const bool concerned = std::ranges::count(plot.chart->series, state.emphasised, &ChartSeries::label) > 0;
        paintPlot(painter, plot, theme, concerned ? state.emphasised : QString());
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

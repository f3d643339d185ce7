#include "ui/render/plot_rule.h"

namespace benchscope {
namespace {

QLineF lineOf(const Plot& plot, const Rule& rule) {
    const QRectF& area = plot.area;
    return rule.orientation == Qt::Vertical
               ? QLineF(plot.pixelX(rule.value), area.top(), plot.pixelX(rule.value), area.bottom())
               : QLineF(area.left(), plot.pixelY(rule.value), area.right(), plot.pixelY(rule.value));
}

} // namespace

QRectF ruleLabelBox(const Plot& plot, const Rule& rule, QSizeF size) {
    const QLineF line = lineOf(plot, rule);
    std::vector<QRectF> choices;
    for (const QPointF end : {line.p1(), line.p2()}) {
        for (const double left : {end.x() + 4, end.x() - 4 - size.width()}) {
            for (const double top : {end.y() - 1 - size.height(), end.y() + 1}) {
                if (const QRectF box({left, top}, size); plot.area.contains(box)) {
                    choices.push_back(box);
                }
            }
        }
    }

    if (choices.empty()) {
        return {{plot.area.left() + 4, line.y1() + 1}, size};
    }
    return std::ranges::min(choices, {}, [&](const QRectF& box) { return plot.marksUnder(box); });
}

void paintRule(QPainter& painter, const Plot& plot, const Rule& rule, const Theme& theme) {
    const QLineF line = lineOf(plot, rule);
    if (!plot.shows(line.p1())) {
        return;
    }

    painter.setPen(QPen(theme.text, 1, rule.solid ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
    painter.drawLine(line);
    if (!rule.label.isEmpty()) {
        painter.setFont(theme.smallFont());
        const QFontMetricsF metrics(painter.font());
        const QRectF box = ruleLabelBox(plot, rule, {metrics.horizontalAdvance(rule.label), metrics.height()});
        painter.fillRect(box.adjusted(-2, 0, 2, 0), withAlpha(theme.background, 0.75F));
        painter.drawText(QPointF(box.left(), box.top() + metrics.ascent()), rule.label);
    }
}

} // namespace benchscope

#include "ui/render/figure_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace benchscope {
namespace {

constexpr double ruleHandleRadius = 9;
constexpr double ruleStepsInPlot = 25;

} // namespace

std::optional<FigureView::RuleLine> FigureView::movableRule() {
    if (!m_movableRule) {
        return {};
    }
    const auto plot = std::ranges::find(placement().plots, *m_movableRule, &Plot::place);
    if (plot == m_layout.plots.end()) {
        return {};
    }

    const auto rule = std::ranges::find(plot->chart->rules, Qt::Horizontal, &Rule::orientation);
    if (rule == plot->chart->rules.end() || !plot->shows({plot->area.left(), plot->pixelY(rule->value)})) {
        return {};
    }
    return RuleLine{*plot, plot->pixelY(rule->value)};
}

std::optional<FigureView::RuleLine> FigureView::movableRuleAt(QPointF pixel) {
    const std::optional<RuleLine> rule = movableRule();
    const bool isNear =
        rule && rule->plot.shows({pixel.x(), rule->pixelY}) && std::abs(pixel.y() - rule->pixelY) <= ruleHandleRadius;
    return isNear ? rule : std::nullopt;
}

void FigureView::moveRule(RuleLine& rule, double pixelY) {
    rule.pixelY = std::clamp(pixelY, rule.plot.area.top(), rule.plot.area.bottom());
    update();
    emit ruleMoved(rule.plot.yAt(rule.pixelY));
}

bool FigureView::stepRule(const QKeyEvent& event) {
    std::optional<RuleLine> rule = movableRule();
    if (!rule || (event.key() != Qt::Key_Up && event.key() != Qt::Key_Down)) {
        return false;
    }

    const double step = rule->plot.area.height() / ruleStepsInPlot;
    moveRule(*rule, rule->pixelY + (event.key() == Qt::Key_Up ? -step : step));
    return true;
}

void FigureView::paintRuleHandle(QPainter& painter, const Theme& theme) {
    const std::optional<RuleLine> rule = m_draggedRule ? m_draggedRule : movableRule();
    if (!rule) {
        return;
    }

    const QRectF& area = rule->plot.area;
    const QPointF centre(area.left() + 0.62 * area.width(), rule->pixelY);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawLine(QLineF(area.left(), centre.y(), area.right(), centre.y()));
    painter.setBrush(hasFocus() ? theme.text : theme.background);
    painter.drawEllipse(centre, ruleHandleRadius, ruleHandleRadius);

    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? theme.background : theme.text);
    for (const double way : {-1.0, 1.0}) {
        const QPolygonF arrow(QList<QPointF>{{-3.5, 1.5 * way}, {3.5, 1.5 * way}, {0, 6 * way}});
        painter.drawPolygon(arrow.translated(centre));
    }
    painter.restore();
}

} // namespace benchscope

#include "core/data/text.h"
#include "ui/render/figure_view.h"
#include "ui/render/plot_flame.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace benchscope {
namespace {

constexpr double zoomStep = 0.8;

bool isSampled(const Plot& plot) {
    return plot.chart->heatMap ||
           std::ranges::any_of(plot.chart->series, [](const ChartSeries& series) { return !series.samples.y.empty(); });
}

void showTooltip(QWidget* widget, QPointF pixel, const QString& text) {
    QToolTip::showText(widget->mapToGlobal(pixel.toPoint()), text.isEmpty() ? text : plainTooltip(text), widget);
}

/// On a page that is taller than the window, the plain wheel has to scroll.
bool canBeScrolled(const QWidget* widget) {
    const auto* area = qobject_cast<const QScrollArea*>(widget);
    if (area != nullptr && area->verticalScrollBar()->maximum() > 0) {
        return true;
    }
    return !widget->isWindow() && canBeScrolled(widget->parentWidget());
}

} // namespace

void FigureView::mousePressEvent(QMouseEvent* event) {
    m_draggedRule = event->button() == Qt::LeftButton ? movableRuleAt(event->position()) : std::nullopt;
    if (m_draggedRule) {
        return;
    }

    if (const Plot* plot = plotAt(placement(), event->position()); plot && event->button() != Qt::RightButton) {
        const bool pans =
            !m_selectsRange || event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
        m_drag = Drag{event->position(), *plot, pans};
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    if (m_draggedRule) {
        moveRule(*m_draggedRule, event->position().y());
        return;
    }
    if (!m_drag) {
        hover(event->position());
        return;
    }

    const QPointF moved = event->position() - m_drag->start;
    m_drag->moved = m_drag->moved || moved.manhattanLength() >= QApplication::startDragDistance();
    const Plot& plot = m_drag->plot;
    if (m_drag->moved && m_drag->pans) {
        pan(plot, moved);
    } else if (m_drag->moved) {
        m_anchor = plot.xAt(m_drag->start.x());
        m_cursor = {plot.place, plot.xAt(std::clamp(event->position().x(), plot.area.left(), plot.area.right()))};
        update();
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_draggedRule) {
        m_draggedRule.reset();
        update();
        return;
    }

    const auto drag = std::exchange(m_drag, {});
    if (drag && drag->moved) {
        // A key may have called the selection off meanwhile.
        if (!drag->pans && m_anchor) {
            const Range selection = selectionTo(m_cursor->second);
            m_anchor.reset();
            emit rangeSelected(selection);
        }
    } else if (event->button() == Qt::LeftButton) {
        click(event->position(), drag ? &drag->plot : nullptr);
    }
}

void FigureView::click(QPointF pixel, const Plot* pressed) {
    if (const QStringList labels = labelsAt(placement(), pixel); !labels.isEmpty()) {
        for (const QString& label : labels) {
            toggle(label);
        }
    } else if (const auto hit = pointAt(placement(), pixel)) {
        emit pointChosen(ChartPoint(*hit->point), ChartSeries(*hit->series));
    } else if (const FlameChoice* link = linkAt(placement(), pixel)) {
        emit evidenceWanted(FlameChoice(*link));
    } else if (pressed && pressed->chart->flame) {
        zoomToFlameBox(*pressed, pixel);
    } else if (pressed && m_selectsRange) {
        emit rangeSelected({});
    }
}

/// A box that fills the plot already leads back to the whole.
void FigureView::zoomToFlameBox(const Plot& plot, QPointF pixel) {
    if (const auto box = flameBoxAt(plot, pixel, Theme::matching(palette()))) {
        const Range whole{0, plot.chart->flame->total()};
        showRange(plot.place, box->x == plot.x.range ? whole : box->x);
    }
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (plotAt(placement(), event->position())) {
        resetZoom();
    }
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    m_cursor.reset();
    emphasise({});
    update();
}

void FigureView::wheelEvent(QWheelEvent* event) {
    const Plot* plot = plotAt(placement(), event->position());
    if (!plot || (canBeScrolled(this) && !event->modifiers().testFlag(Qt::ControlModifier))) {
        event->ignore();
        return;
    }

    const double factor = std::pow(zoomStep, event->angleDelta().y() / 120.0);
    const ChartPlace place = plot->place;
    const double xAnchor = plot->x.fractionOf(plot->xAt(event->position().x()));
    if (!isSampled(*plot) && plot->series.size() > 1 && plot->chart->y.kind == Axis::Kind::Numbers) {
        const double anchor = plot->y.fractionOf(plot->yAt(event->position().y()));
        setRange(plot->place, Qt::Vertical,
                 {plot->y.valueAt(anchor * (1 - factor)), plot->y.valueAt(anchor + (1 - anchor) * factor)});
    }
    zoom(place, factor, xAnchor);
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    if (placement().plots.empty()) {
        event->ignore();
        return;
    }
    if (moveCursor(*event) || stepRule(*event)) {
        event->setAccepted(!m_layout.plots.empty());
        return;
    }

    const std::optional<PointHit> focused = focusedPoint();
    const Plot& plot = focused ? *focused->plot : m_layout.plots.front();
    double anchor = 0.5;
    if (focused) {
        anchor = plot.x.fractionOf(focused->point->x);
    } else if (m_cursor) {
        anchor = plot.x.fractionOf(m_cursor->second);
    }

    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoom(plot.place, zoomStep, anchor);
    case Qt::Key_Minus:
        return zoom(plot.place, 1 / zoomStep, anchor);
    case Qt::Key_0:
    case Qt::Key_Home:
        m_state.hidden.clear();
        return resetZoom();
    case Qt::Key_Left:
    case Qt::Key_Right: {
        const int step = event->key() == Qt::Key_Left ? -1 : 1;
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            return pan(plot, {-step * plot.area.width() / 8, 0});
        }
        return stepThroughPoints(step);
    }

    case Qt::Key_H:
        return toggle(focused ? focused->series->label : QString());
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (focused) {
            emit pointChosen(ChartPoint(*focused->point), ChartSeries(*focused->series));
        }
        return;
    case Qt::Key_Escape:
        m_anchor.reset();
        emit rangeSelected({});
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

bool FigureView::moveCursor(const QKeyEvent& event) {
    const Plot& plot = m_layout.plots.front();
    if (!isSampled(plot) || (event.key() != Qt::Key_Left && event.key() != Qt::Key_Right) ||
        event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }

    const double from = m_cursor ? m_cursor->second : plot.x.range.from;
    const double step = std::max(1.0, roundStep((plot.x.range.to - plot.x.range.from) / 100));
    const double to =
        std::clamp(from + (event.key() == Qt::Key_Left ? -step : step), plot.x.range.from, plot.x.range.to);
    m_cursor = {plot.place, to};
    showTooltip(this, {plot.pixelX(to), plot.area.center().y()}, samplesAt(plotsInSight(), plot, to));
    update();
    if (m_selectsRange && event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_anchor = m_anchor.value_or(from);
        emit rangeSelected(selectionTo(to));
    } else {
        m_anchor.reset();
    }
    return true;
}

std::optional<PointHit> FigureView::focusedPoint() const {
    if (!m_focusedPoint) {
        return std::nullopt;
    }

    const std::vector<PointHit> points = shownPoints(m_layout);
    return *m_focusedPoint < points.size() ? std::optional(points[*m_focusedPoint]) : std::nullopt;
}

void FigureView::stepThroughPoints(int step) {
    const std::vector<PointHit> points = shownPoints(placement());
    if (points.empty()) {
        return;
    }

    const std::size_t onwards = step < 0 ? points.size() - 1 : 1;
    m_focusedPoint = m_focusedPoint ? (*m_focusedPoint + onwards) % points.size() : 0;
    showTooltip(this, points[*m_focusedPoint].pixel(), points[*m_focusedPoint].tooltip());
    update();
}

void FigureView::pan(const Plot& plot, QPointF pixels) {
    const AxisScale whole = fittedScale(*plot.chart, plot.series, Qt::Horizontal);
    const double left = std::min(plot.area.left(), plot.pixelX(whole.range.from));
    const double right = std::max(plot.area.right(), plot.pixelX(whole.range.to));
    const double shift = std::clamp(-pixels.x(), left - plot.area.left(), right - plot.area.right());
    if (m_state.yZoom.contains(plot.place)) {
        setRange(plot.place, Qt::Vertical,
                 {plot.yAt(plot.area.bottom() - pixels.y()), plot.yAt(plot.area.top() - pixels.y())});
    }
    if (m_state.xZoom.contains(plot.place)) {
        setRange(plot.place, Qt::Horizontal, {plot.xAt(plot.area.left() + shift), plot.xAt(plot.area.right() + shift)});
    }
}

void FigureView::hover(QPointF pixel) {
    const Plot* plot = plotAt(placement(), pixel);
    const QStringList labels = labelsAt(m_layout, pixel);
    const auto hit = pointAt(m_layout, pixel);
    m_anchor.reset();
    m_cursor.reset();
    QString tooltip = hit ? hit->tooltip() : QString();
    if (plot && isSampled(*plot)) {
        m_cursor = {plot->place, plot->xAt(pixel.x())};
        tooltip = samplesAt(plotsInSight(), *plot, m_cursor->second);
    }

    const auto box = plot ? flameBoxAt(*plot, pixel, Theme::matching(palette())) : std::nullopt;
    if (box) {
        tooltip = plot->chart->flame->tooltipOf(*box);
    }
    const bool isOnLink = linkAt(m_layout, pixel) != nullptr;
    if (isOnLink) {
        tooltip = Tr::tr("Click for the flame graph.");
    }

    showTooltip(this, pixel, tooltip);
    setCursor(!labels.isEmpty() || hit || box || isOnLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (movableRuleAt(pixel)) {
        setCursor(Qt::SizeVerCursor);
    }
    emphasise(labels.size() == 1 && !m_state.hidden.contains(labels.first()) ? labels.first() : QString());
    update();
}

std::span<const Plot> FigureView::plotsInSight() const {
    const QRectF sight = visibleRegion().boundingRect();
    const auto isInSight = [&](const Plot& plot) { return plot.area.intersects(sight); };
    const auto first = std::ranges::find_if(m_layout.plots, isInSight);
    return {first, std::find_if_not(first, m_layout.plots.end(), isInSight)};
}

void FigureView::emphasise(const QString& label) {
    if (label != m_state.emphasised) {
        m_state.emphasised = label;
        redraw();
    }
}

void FigureView::toggle(const QString& label) {
    if (m_state.hidden.contains(label)) {
        m_state.hidden.remove(label);
    } else if (!label.isEmpty()) {
        m_state.hidden << label;
    }
    m_state.emphasised.clear();
    redraw();
}

Range FigureView::selectionTo(double x) const {
    return {std::min(*m_anchor, x), std::max(*m_anchor, x)};
}

} // namespace benchscope

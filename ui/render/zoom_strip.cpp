#include "ui/render/zoom_strip.h"

#include "core/data/text.h"
#include "ui/render/figure_view.h"
#include "ui/render/plot_axes.h"
#include "ui/render/plot_marks.h"
#include "ui/render/series_look.h"

#include <QApplication>
#include <QMouseEvent>

namespace benchscope {

ZoomStrip::ZoomStrip(FigureView* view) : m_view(view) {
    setFixedHeight(38);
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(Tr::tr("The whole run"));
    setToolTip(Tr::tr("The whole run. Drag to zoom, and double-click to see all."));
    connect(view, &FigureView::zoomChanged, this, qOverload<>(&QWidget::update));
}

void ZoomStrip::redraw() {
    m_traces = {};
    update();
}

std::optional<Plot> ZoomStrip::wholePlot() const {
    const Figure& figure = m_view->figure();
    if (figure.empty() || figure.front().charts.empty() || !figure.front().charts.front().x.range) {
        return std::nullopt;
    }

    const ChartSpec& chart = figure.front().charts.front();
    return Plot{
        .chart = &chart, .area = QRectF(rect()).adjusted(12.5, 4.5, -12.5, -4.5), .x = {.range = *chart.x.range}};
}

QRectF ZoomStrip::partInSight(const Plot& whole) const {
    const auto zoom = m_view->state().xZoom.find({});
    if (zoom == m_view->state().xZoom.end()) {
        return {};
    }
    return {QPointF(whole.pixelX(zoom->second.from), whole.area.top()),
            QPointF(whole.pixelX(zoom->second.to), whole.area.bottom())};
}

void ZoomStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::matching(palette());
    const std::optional<Plot> whole = wholePlot();
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    if (!whole) {
        return;
    }

    if (m_traces.size() != size() * devicePixelRatioF()) {
        m_traces = QPixmap(size() * devicePixelRatioF());
        m_traces.setDevicePixelRatio(devicePixelRatioF());
        m_traces.fill(theme.background);
        QPainter traces(&m_traces);
        traces.setRenderHint(QPainter::Antialiasing);
        Plot plot = makePlot(*whole->chart, {}, {});
        plot.area = whole->area;
        std::erase_if(plot.bands, [](const Band& band) { return band.kind != Band::Kind::Stall; });
        paintTraces(traces, plot, theme);
        traces.setPen(theme.grid);
        traces.setBrush(Qt::NoBrush);
        traces.drawRect(whole->area);
    }
    painter.drawPixmap(0, 0, m_traces);

    if (const QRectF part = partInSight(*whole); !part.isNull()) {
        painter.setPen(theme.text);
        painter.setBrush(bandColour({.kind = Band::Kind::Highlight}, theme));
        painter.drawRect(part);
    }
}

void ZoomStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

void ZoomStrip::mousePressEvent(QMouseEvent* event) {
    const std::optional<Plot> whole = wholePlot();
    const QRectF part = whole ? partInSight(*whole) : QRectF();
    m_pressedX = event->position().x();
    m_grabbed = part.adjusted(-3, -5, 3, 5).contains(event->position()) ? part : QRectF();
}

void ZoomStrip::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Plot> whole = wholePlot();
    if (!whole) {
        return;
    }

    const QRectF& area = whole->area;
    const double x = event->position().x();
    double left = std::clamp(std::min(x, m_pressedX), area.left(), area.right());
    double right = std::clamp(std::max(x, m_pressedX), area.left(), area.right());
    if (!m_grabbed.isNull()) {
        left = std::max(area.left(), std::min(m_grabbed.left() + x - m_pressedX, area.right() - m_grabbed.width()));
        right = left + m_grabbed.width();
    } else if (right - left < QApplication::startDragDistance()) {
        return;
    }
    m_view->showRange({}, {whole->xAt(left), whole->xAt(right)});
}

void ZoomStrip::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    m_view->resetZoom();
}

} // namespace benchscope

#include "ui/render/figure_view.h"

#include "core/data/text.h"
#include "ui/render/figure_painter.h"
#include "ui/render/series_look.h"

#include <QPaintEvent>
#include <QScrollArea>
#include <QStyle>

namespace benchscope {
namespace {

constexpr int leastPlotHeight = 150;

/// What has to stay the same for a zoom to keep its meaning.
QStringList axesOf(const Figure& figure) {
    QStringList axes;
    for (const Panel& panel : figure) {
        for (const ChartSpec& chart : panel.charts) {
            axes << (panel.topic.isEmpty() ? panel.title : panel.topic) << chart.x.title << chart.y.title;
        }
    }
    return axes;
}

} // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(Tr::tr("Charts"));
}

void FigureView::setFigure(Figure figure) {
    if (axesOf(figure) != axesOf(m_figure)) {
        m_state = {.hidden = m_state.hidden};
    }

    m_layout = {};
    m_drag.reset();
    m_focusedPoint.reset();
    m_figure = std::move(figure);
    QStringList description;
    for (const Panel& panel : m_figure) {
        description << panel.topic << panel.title << panel.why << panel.caveat << panel.notes;
    }

    description.removeAll(QString());
    setAccessibleDescription(description.join(u'\n'));
    fitHeight();
    redraw();
}

const FigureLayout& FigureView::placement() {
    if (m_layoutSize != size()) {
        m_layout = layOut(m_figure, size(), Theme::matching(palette()), m_state);
        m_layoutSize = size();
        m_pictureArea = {};
    }
    return m_layout;
}

void FigureView::paintPicture(const QRect& area) {
    m_picture = QPixmap(area.size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_pictureArea = area;

    QPainter painter(&m_picture);
    painter.translate(-area.topLeft());
    paintLayout(painter, m_layout, area, Theme::matching(palette()), m_state);
}

void FigureView::mark(std::size_t panel, std::vector<Band> bands) {
    m_state.marks = {{panel, std::move(bands)}};
    redraw();
}

void FigureView::zoom(ChartPlace place, double factor, double anchor) {
    const auto plot = std::ranges::find(placement().plots, place, &Plot::place);
    if (plot == m_layout.plots.end()) {
        return;
    }

    const AxisScale whole = fittedScale(*plot->chart, plot->series, Qt::Horizontal);
    const double from = whole.fractionOf(plot->x.valueAt(anchor * (1 - factor)));
    const double width = whole.fractionOf(plot->x.valueAt(anchor + (1 - anchor) * factor)) - from;
    constexpr double narrowest = 1e-6;
    if (width >= 1) {
        resetZoom();
    } else if (width > narrowest) {
        const double inside = std::clamp(from, 0.0, 1 - width);
        setRange(place, Qt::Horizontal, {whole.valueAt(inside), whole.valueAt(inside + width)});
    }
}

void FigureView::showRange(ChartPlace place, Range x) {
    setRange(place, Qt::Horizontal, x);
}

void FigureView::resetZoom() {
    m_state.xZoom.clear();
    m_state.yZoom.clear();
    redraw();
    emit zoomChanged();
}

void FigureView::setRange(ChartPlace place, Qt::Orientation orientation, Range range) {
    const auto axis = orientation == Qt::Vertical ? &ChartSpec::y : &ChartSpec::x;
    auto& zooms = orientation == Qt::Vertical ? m_state.yZoom : m_state.xZoom;
    const auto& charts = m_figure[place.panel].charts;
    for (std::size_t chart = 0; chart < charts.size(); ++chart) {
        const QString& key = (charts[chart].*axis).key;
        if (chart == place.chart || (!key.isEmpty() && key == (charts[place.chart].*axis).key)) {
            zooms[{place.panel, chart}] = range;
        }
    }
    redraw();
    emit zoomChanged();
}

void FigureView::redraw() {
    m_layoutSize = {};
    update();
}

void FigureView::fitHeight() {
    // Measured for the width with a scroll bar, or the bar could come and go without end.
    const auto* area = parentWidget() ? qobject_cast<QScrollArea*>(parentWidget()->parentWidget()) : nullptr;
    const int widthWithBar = area ? area->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) : width();
    setMinimumHeight(heightFor(m_figure, std::max(widthWithBar, 300), leastPlotHeight, Theme::matching(palette())));
}

void FigureView::paintEvent(QPaintEvent* event) {
    const FigureLayout& layout = placement();
    if (!m_pictureArea.contains(event->rect()) || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        paintPicture(event->rect() | visibleRegion().boundingRect());
    }

    const Theme theme = Theme::matching(palette());
    QPainter painter(this);
    painter.drawPixmap(m_pictureArea.topLeft(), m_picture);
    paintRuleHandle(painter, theme);
    for (const Plot& plot : layout.plots) {
        if (!m_cursor || plot.place.panel != m_cursor->first.panel) {
            continue;
        }
        const double x = plot.pixelX(m_cursor->second);
        if (m_anchor) {
            const QRectF selected(QPointF(plot.pixelX(*m_anchor), plot.area.top()), QPointF(x, plot.area.bottom()));
            painter.fillRect(selected.normalized() & plot.area, bandColour({.kind = Band::Kind::Highlight}, theme));
        }
        painter.setPen(theme.faintText);
        painter.drawLine(QLineF(x, plot.area.top(), x, plot.area.bottom()));
    }

    if (const auto focused = focusedPoint()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.text, 1.5));
        painter.drawEllipse(focused->pixel(), 8, 8);
    }
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void FigureView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        redraw();
    }
}

QScrollArea* scrolling(QWidget* view) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(view);
    return area;
}

QString plainTooltip(const QString& text) {
    return "<qt><p style='white-space:pre'>" + text.toHtmlEscaped() + "</p></qt>";
}

} // namespace benchscope

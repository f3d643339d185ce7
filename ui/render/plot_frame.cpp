#include "ui/render/plot_frame.h"

#include "ui/render/series_look.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

#include <cmath>

namespace benchscope {
namespace {

/// A log axis is given logarithms: Qt's own labels only the powers of its base, and blanks a line that touches 0.
double coordinateOf(const AxisScale& scale, double value) {
    return scale.scale == Scale::Log ? std::log10(value) : value;
}

QCategoryAxis* makeAxis(const AxisScale& scale, const std::vector<Tick>& ticks, const Theme& theme) {
    const double from = coordinateOf(scale, scale.range.from);
    const double to = coordinateOf(scale, scale.range.to);
    auto* axis = new QCategoryAxis;
    axis->setStartValue(from - (to - from));
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(theme.smallFont());
    axis->setLabelsColor(theme.faintText);
    axis->setLinePen(QPen(withAlpha(theme.faintText, 0.5F), 1));
    axis->setGridLineVisible(false);
    for (const Tick& tick : ticks) {
        axis->append(tick.label.toHtmlEscaped(), std::clamp(coordinateOf(scale, tick.value), from, to));
    }
    axis->setRange(from, to);
    return axis;
}

void addAxes(QChart& chart, const Plot& plot, const Theme& theme) {
    QCategoryAxis* bottom = makeAxis(plot.x, plot.xTicks, theme);
    bottom->setLabelsVisible(plot.labelsX);
    chart.addAxis(bottom, Qt::AlignBottom);

    QCategoryAxis* left = makeAxis(plot.y, plot.yTicks, theme);
    left->setLabelsVisible(plot.labelsY);
    left->setLineVisible(false);
    chart.addAxis(left, Qt::AlignLeft);
}

/// Qt's own grid has a line at each end of the axis, which would pass for that of a tick.
void paintGrid(QPainter& painter, const Plot& plot, const Theme& theme) {
    const QRectF& area = plot.area;
    const bool inRows = plot.chart->y.kind == Axis::Kind::Names;
    painter.setPen(QPen(theme.grid, 1));
    for (const Tick& tick : inRows ? plot.chart->y.ticks : plot.yTicks) {
        painter.drawLine(QLineF(area.left(), plot.pixelY(tick.value), area.right(), plot.pixelY(tick.value)));
    }
    if (inRows) {
        for (const Tick& tick : plot.xTicks) {
            painter.drawLine(QLineF(plot.pixelX(tick.value), area.top(), plot.pixelX(tick.value), area.bottom()));
        }
    }
}

void addLine(QChart& chart, const Plot& plot, const ChartSeries& series, const QPen& pen) {
    QPolygonF pixels;
    for (const ChartPoint& point : series.points) {
        pixels << plot.pixel(point.x, point.y);
    }

    for (QPolygonF stretch : plot.cut(pixels)) {
        for (QPointF& point : stretch) {
            point = {coordinateOf(plot.x, plot.xAt(point.x())), coordinateOf(plot.y, plot.yAt(point.y()))};
        }
        auto* line = new QLineSeries;
        line->replace(stretch);
        chart.addSeries(line);
        line->setPen(pen);
        for (QAbstractAxis* axis : chart.axes()) {
            line->attachAxis(axis);
        }
    }
}

} // namespace

bool isFaded(const ChartSeries& series, const QString& emphasised) {
    return !emphasised.isEmpty() && series.label != emphasised;
}

void paintFrameAndLines(QPainter& painter, const Plot& plot, const Theme& theme, const QString& emphasised) {
    paintGrid(painter, plot, theme);

    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMinimumSize(1, 1);
    addAxes(*chart, plot, theme);
    for (const ChartSeries* series : plot.series) {
        if (series->mark == Mark::LinePoints || series->mark == Mark::Curve) {
            addLine(*chart, plot, *series, SeriesLook(*series, theme, isFaded(*series, emphasised)).linePen());
        }
    }

    // The plot area is ours, so that charts line up. Qt Charts hides a label that has no room around it.
    constexpr int room = 200;
    const QRectF outer = plot.area.adjusted(-room, -room, room, room);
    const QRectF inScene({0, 0}, outer.size());
    scene.addItem(chart);
    chart->setPlotArea({QPointF(room, room), plot.area.size()});
    chart->setGeometry(inScene);
    chart->layout()->activate();

    // Qt Charts fills a dashed line with whatever brush the painter holds.
    painter.setBrush(Qt::NoBrush);
    scene.render(&painter, outer, inScene);
}

} // namespace benchscope

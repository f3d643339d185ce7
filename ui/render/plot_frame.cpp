#include "ui/render/plot_frame.h"

#include "ui/render/series_look.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace benchscope {
namespace {

/// Runs from 0 to 1 whatever the data: Qt's own log axis labels only powers of its base, and blanks a line at 0.
QCategoryAxis* makeAxis(const AxisScale& scale, const std::vector<Tick>& ticks, const Theme& theme) {
    auto* axis = new QCategoryAxis;
    axis->setRange(0, 1);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(theme.smallFont());
    axis->setLabelsColor(theme.faintText);
    axis->setLinePen(QPen(withAlpha(theme.faintText, 0.6F), 1));
    axis->setGridLinePen(QPen(theme.grid, 1));
    for (const Tick& tick : ticks) {
        // Labels are HTML, and the axis drops one that it has seen before: a comment keeps each distinct.
        axis->append(tick.label.toHtmlEscaped() + "<!--" + QString::number(axis->count()) + "-->",
                     std::clamp(scale.fractionOf(tick.value), 0.0, 1.0));
    }
    return axis;
}

void addLine(QChart& chart, const Plot& plot, const ChartSeries& series, const QPen& pen) {
    QPolygonF pixels;
    for (const ChartPoint& point : series.points) {
        pixels << plot.pixel(point.x, point.y);
    }

    for (QPolygonF stretch : plot.cut(pixels)) {
        for (QPointF& point : stretch) {
            point = {(point.x() - plot.area.left()) / plot.area.width(),
                     (plot.area.bottom() - point.y()) / plot.area.height()};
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
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMinimumSize(1, 1);
    QCategoryAxis* bottom = makeAxis(plot.x, plot.xTicks, theme);
    bottom->setLabelsVisible(plot.labelsX);
    chart->addAxis(bottom, Qt::AlignBottom);
    chart->addAxis(makeAxis(plot.y, plot.yTicks, theme), Qt::AlignLeft);
    for (const ChartSeries* series : plot.series) {
        if (series->mark == Mark::LinePoints || series->mark == Mark::Curve) {
            addLine(*chart, plot, *series, SeriesLook(*series, theme, isFaded(*series, emphasised)).linePen());
        }
    }

    // Qt Charts chooses the margins, and its axes ignore a plot area that is set for it. So it lays out once, and
    // is then resized and moved by what its plot area is off.
    constexpr double room = 400;
    scene.addItem(chart);
    chart->resize(plot.area.size() + QSizeF(room, room));
    chart->layout()->activate();
    chart->resize(chart->size() + plot.area.size() - chart->plotArea().size());
    chart->layout()->activate();
    const QRectF inScene = chart->geometry();
    const QRectF outer = inScene.translated(plot.area.topLeft() - chart->plotArea().topLeft());
    // Qt Charts fills a dashed line with whatever brush the painter holds.
    painter.setBrush(Qt::NoBrush);
    scene.render(&painter, outer, inScene);
}

} // namespace benchscope

#include "ui/render/hit_test.h"

#include "core/data/text.h"

#include <QLineF>

#include <cmath>

namespace benchscope {

QString PointHit::tooltip() const {
    if (!point->tooltip.isEmpty()) {
        return point->tooltip;
    }
    return fill("%1\n%2: %3\n%4: %5", series->label, plot->chart->x.title, roundedNumber(point->x, 6),
                plot->chart->y.title, roundedNumber(point->y, 6))
        .trimmed();
}

const Plot* plotAt(const FigureLayout& layout, QPointF pixel) {
    const auto found = std::ranges::find_if(layout.plots, [&](const Plot& plot) { return plot.shows(pixel); });
    return found == layout.plots.end() ? nullptr : &*found;
}

QStringList labelsAt(const FigureLayout& layout, QPointF pixel) {
    for (const LegendEntry& entry : layout.legend) {
        if (entry.box.contains(pixel)) {
            return {entry.label};
        }
    }
    for (const PlacedText& text : layout.texts) {
        if (!text.series.isEmpty() && text.box.contains(pixel)) {
            return text.series;
        }
    }
    return {};
}

std::vector<PointHit> shownPoints(const FigureLayout& layout) {
    std::vector<PointHit> hits;
    for (const Plot& plot : layout.plots) {
        for (const ChartSeries* series : plot.series) {
            for (const ChartPoint& point : series->points) {
                if (series->mark != Mark::Curve && plot.shows(plot.pixel(point.x, point.y))) {
                    hits.push_back({&plot, series, &point});
                }
            }
        }
    }
    return hits;
}

std::optional<PointHit> pointAt(const FigureLayout& layout, QPointF pixel) {
    std::optional<PointHit> nearest;
    double reach = 12;
    for (const PointHit& hit : shownPoints(layout)) {
        double distance = QLineF(hit.pixel(), pixel).length();
        // A short bar is hard to hit, so its whole column counts.
        if (hit.series->mark == Mark::Bars && hit.plot->shows(pixel)) {
            const bool within = std::abs(hit.plot->xAt(pixel.x()) - hit.point->x) <= hit.series->barWidth / 2;
            distance = within ? 0 : reach;
        }
        if (distance < reach) {
            reach = distance;
            nearest = hit;
        }
    }
    return nearest;
}

QString samplesAt(const Plot& plot, double x) {
    QStringList lines;
    for (const ChartSeries* series : plot.series) {
        const Samples& samples = series->samples;
        const double place = std::round((x - samples.firstX) / samples.stepX);
        if (place < 0 || place >= static_cast<double>(samples.y.size())) {
            continue;
        }
        const auto sample = static_cast<std::size_t>(place);
        const double middle = samples.xAt(sample);
        if (lines.isEmpty()) {
            lines << (samples.overTime ? fill(Tr::tr("%1 to %2 s"), roundedNumber(middle - samples.stepX / 2, 6),
                                              roundedNumber(middle + samples.stepX / 2, 6))
                                       : fill("%1: %2", plot.chart->x.title, exactNumber(middle)));
        }
        if (!std::isnan(samples.y[sample])) {
            const QString value = roundedNumber(samples.y[sample], 5);
            lines << (series->label.isEmpty() ? fill("%1: %2", plot.chart->y.title, value)
                                              : fill("%1: %2 %3", series->label, value, plot.chart->y.title));
        }
    }
    return lines.join(u'\n');
}

} // namespace benchscope

#include "ui/render/hit_test.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"

#include <QLineF>

#include <cmath>

namespace benchscope {
namespace {

std::optional<std::size_t> sampleAt(const Samples& samples, double x) {
    const double place = std::round((x - samples.firstX) / samples.stepX);
    const bool isHeld = place >= 0 && place < static_cast<double>(samples.y.size());
    return isHeld ? std::optional(static_cast<std::size_t>(place)) : std::nullopt;
}

/// What the sample at `x` stands for.
QString stretchAt(const Plot& plot, double x) {
    const auto timeText = [&](double seconds) { return plot.x.timeText(seconds, plot.chart->x.epoch); };
    for (const ChartSeries* series : plot.series) {
        const Samples& samples = series->samples;
        if (const auto sample = sampleAt(samples, x)) {
            const double middle = samples.xAt(*sample);
            const double half = samples.stepX / 2;
            return samples.overTime ? fill(Tr::tr("%1 to %2"), timeText(middle - half), timeText(middle + half))
                                    : fill("%1: %2", plot.chart->x.title, exactNumber(middle));
        }
    }
    return plot.chart->heatMap ? timeText(std::floor(x)) : QString();
}

QStringList valuesAt(const Plot& plot, double x) {
    QStringList values;
    for (const ChartSeries* series : plot.series) {
        const auto sample = sampleAt(series->samples, x);
        const double y = sample ? series->samples.y[*sample] : std::nan("");
        if (std::isnan(y) || (y == 0 && series->mark == Mark::Stacked)) {
            continue;
        }

        // Percentiles are known to within 1%.
        const int digits = plot.chart->y.scale == Scale::Log ? 3 : 5;
        const QString value = fill("%1 %2", roundedNumber(y, digits), plot.chart->y.title).trimmed();
        const QString name = QStringList{series->label, series->end.value}.join(u' ').trimmed();
        values << (name.isEmpty() ? value : fill("%1: %2", name, value));
    }
    return values;
}

} // namespace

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

const FlameChoice* linkAt(const FigureLayout& layout, QPointF pixel) {
    const auto found = std::ranges::find_if(layout.links, [&](const auto& link) { return link.first.contains(pixel); });
    return found == layout.links.end() ? nullptr : found->second;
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

QString samplesAt(std::span<const Plot> plots, const Plot& under, double x) {
    QStringList lines{stretchAt(under, x)};
    for (const Plot& plot : plots) {
        const bool isLinked = plot.place.panel == under.place.panel && plot.chart->x.kind == Axis::Kind::Seconds;
        if (plot.place != under.place && !isLinked) {
            continue;
        }

        const QStringList values = valuesAt(plot, x);
        if (values.size() == 1 && !plot.chart->title.isEmpty()) {
            lines << about(plot.chart->title, values.first());
        } else if (!values.isEmpty()) {
            lines << plot.chart->title << "    " + values.join("\n    ");
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace benchscope

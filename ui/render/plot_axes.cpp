#include "ui/render/plot_axes.h"

#include <QFontMetricsF>

namespace benchscope {
namespace {

AxisScale scaleOf(const Plot& plot, Qt::Orientation orientation, const std::map<ChartPlace, Range>& zooms) {
    const auto zoom = zooms.find(plot.place);
    const Scale scale = (orientation == Qt::Vertical ? plot.chart->y : plot.chart->x).scale;
    if (zoom != zooms.end() && (scale == Scale::Linear || zoom->second.from > 0)) {
        return {scale, zoom->second};
    }
    return fittedScale(*plot.chart, plot.series, orientation);
}

} // namespace

Plot makePlot(const ChartSpec& chart, ChartPlace place, const FigureState& state) {
    Plot plot{.place = place, .chart = &chart};
    QSet<int> shownColours;
    QSet<int> hiddenColours;
    for (const ChartSeries& series : chart.series) {
        if (series.mark != Mark::Curve) {
            QSet<int>& colours = state.hidden.contains(series.label) ? hiddenColours : shownColours;
            colours << series.colour;
        }
    }

    for (const ChartSeries& series : chart.series) {
        // A fit goes when the points that it was fitted to go.
        const bool orphan = series.mark == Mark::Curve && (hiddenColours - shownColours).contains(series.colour);
        if (!state.hidden.contains(series.label) && !orphan) {
            plot.series.push_back(&series);
        }
    }

    // Plain tables lie under the lines that are set against them.
    std::ranges::stable_partition(
        plot.series, [](const ChartSeries* series) { return series->baseline && series->colour == greyColour; });

    std::ranges::copy_if(chart.bands, std::back_inserter(plot.bands),
                         [&](const Band& band) { return !state.hidden.contains(band.label); });
    if (const auto marks = state.marks.find(place.panel); marks != state.marks.end()) {
        std::ranges::copy(marks->second, std::back_inserter(plot.bands));
    }

    plot.x = scaleOf(plot, Qt::Horizontal, state.xZoom);
    plot.y = scaleOf(plot, Qt::Vertical, state.yZoom);
    return plot;
}

void shareYRanges(std::span<Plot> plots, const FigureState& state) {
    std::map<QString, std::vector<const ChartSeries*>> sharing;
    for (const Plot& plot : plots) {
        std::ranges::copy(plot.series, std::back_inserter(sharing[plot.chart->y.key]));
    }
    for (Plot& plot : plots) {
        if (!plot.chart->y.key.isEmpty() && !state.yZoom.contains(plot.place)) {
            plot.y = fittedScale(*plot.chart, sharing[plot.chart->y.key], Qt::Vertical);
        }
    }
}

std::vector<Tick> fittingTicks(const Axis& axis, const AxisScale& scale, Qt::Orientation orientation, double length,
                               const Theme& theme) {
    if (axis.kind == Axis::Kind::Hidden || axis.kind == Axis::Kind::Names) {
        return {};
    }

    const bool vertical = orientation == Qt::Vertical;
    const QFontMetricsF metrics(theme.smallFont());
    std::vector<Tick> wanted = axis.ticks;
    std::erase_if(wanted, [&](const Tick& tick) {
        const double fraction = scale.fractionOf(tick.value);
        return !(fraction >= -1e-9 && fraction <= 1 + 1e-9);
    });

    if (wanted.empty()) {
        const int count = std::clamp(static_cast<int>(length / metrics.height() / (vertical ? 1.7 : 3)), 3, 5);
        wanted = axis.kind == Axis::Kind::Seconds ? scale.timeTicks(count, axis.epoch) : scale.roundTicks(count);
    }

    if (!vertical) {
        const double slot = std::max(7 * metrics.height(), length / static_cast<double>(wanted.size()) - 12);
        for (Tick& tick : wanted) {
            tick.label = metrics.elidedText(tick.label, Qt::ElideMiddle, slot);
        }
    }

    const auto untouching = [&](std::size_t stride) {
        std::vector<Tick> ticks;
        double taken = -length;
        for (std::size_t place = 0; place < wanted.size(); place += stride) {
            const Tick& tick = wanted[place];
            const double half = (vertical ? metrics.height() + 4 : metrics.horizontalAdvance(tick.label) + 6) / 2;
            if (const double centre = scale.fractionOf(tick.value) * length; centre - half >= taken) {
                taken = centre + half;
                ticks.push_back(tick);
            }
        }
        return ticks;
    };

    // Every second or third tick reads better than an uneven choice.
    for (std::size_t stride = 1; stride <= 3; ++stride) {
        if (std::vector<Tick> ticks = untouching(stride); ticks.size() == (wanted.size() + stride - 1) / stride) {
            return ticks;
        }
    }
    return untouching(1);
}

std::size_t pointsOffLogAxes(const ChartSpec& chart) {
    std::size_t count = 0;
    for (const ChartSeries& series : chart.series) {
        if (series.mark == Mark::LinePoints || series.mark == Mark::Points) {
            count += static_cast<std::size_t>(std::ranges::count_if(series.points, [&](const ChartPoint& point) {
                return (chart.x.scale == Scale::Log && point.x <= 0) || (chart.y.scale == Scale::Log && point.y <= 0);
            }));
        }
    }
    return count;
}

} // namespace benchscope

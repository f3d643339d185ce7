#include "core/charts/sweep_chart.h"

#include "core/charts/fit_curves.h"
#include "core/charts/sources.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

#include <set>

namespace benchscope {
namespace {

/// Among more lines, as many dashed ones would only get in the way.
constexpr int mostFittedSeries = 12;

ChartPoint chartPoint(const SeriesPoint& point, const QString& label, const Factor& x, const QString& metric) {
    const auto [lowest, highest] = std::ranges::minmax(point.values);
    const bool repeated = point.values.size() > 1;
    const QString xName = point.runs.front()->params.contains(x.key) ? x.key : standInFor(x.key);
    QStringList lines{label, fill("%1: %2", parameterTitle(xName), x.levelAt(point.x)),
                      fill("%1: %2", metricTitle(metric), roundedNumber(point.mean(), repeated ? 6 : 12))};
    if (repeated) {
        lines << fill(Tr::tr("geometric mean of %1 runs, from %2 to %3"), point.values.size(), roundedNumber(lowest, 6),
                      roundedNumber(highest, 6));
    }

    return {.x = point.x,
            .y = point.mean(),
            .spread = repeated ? std::optional(Range{lowest, highest}) : std::nullopt,
            .tooltip = lines.join(u'\n'),
            .runIds = idsOf(point.runs)};
}

} // namespace

std::vector<Series> sweepsAlong(std::span<const Run> runs, const QString& x, const QString& metric) {
    return sweepsAmong(seriesAlong(runs, x), metric);
}

Axis sweepAxis(const ChartSpec& chart, const Factor& x, std::optional<Scale> chosen) {
    std::set<double> positions;
    for (const ChartSeries& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            positions.insert(point.x);
        }
    }

    Axis axis{.title = parameterTitle(x.key), .key = x.key};
    for (const double position : positions) {
        axis.ticks.push_back({position, x.levelAt(position)});
    }
    if (!x.hasMagnitude()) {
        axis.range = Range{-0.5, static_cast<double>(x.levels.size()) - 0.5};
        return axis;
    }

    const bool wide = !positions.empty() && *positions.begin() > 0 && *positions.rbegin() >= 8 * *positions.begin();
    axis.scale = chosen.value_or(wide ? Scale::Log : Scale::Linear);
    return axis;
}

ChartSpec sweepChart(std::span<const Series> series, const QString& metric, const ChartOptions& options,
                     Scale usualYScale) {
    const Factor& x = series.front().axis;
    ChartSpec chart{.y = {.title = metricTitle(metric), .scale = options.yScale.value_or(usualYScale)}};
    const std::vector<int> styles = options.styles.of(series);
    for (std::size_t index = 0; index < series.size(); ++index) {
        const Series& one = series[index];
        ChartSeries line{.label = legendLabel(one),
                         .origin = one.origin,
                         // A line between two words would suggest values in between.
                         .mark = x.kind == Factor::Kind::Word ? Mark::Points : Mark::LinePoints,
                         .colour = styles[index],
                         .marker = styles[index],
                         .baseline = !one.runs.front()->params.contains(x.key)};
        for (const SeriesPoint& point : seriesPoints(one, metric)) {
            line.points.push_back(chartPoint(point, line.label, x, metric));
        }
        chart.series.push_back(std::move(line));
    }

    chart.x = sweepAxis(chart, x, options.xScale);
    if (options.fits && x.hasMagnitude() && std::ssize(series) <= mostFittedSeries) {
        addFitCurves(chart, series, x.key, metric);
    }
    return chart;
}

QStringList sweepNotes(std::span<const Series> series, const ChartSpec& chart) {
    QStringList notes = sourceNotes(series);
    if (std::ranges::any_of(chart.series, [](const ChartSeries& line) {
            return std::ranges::any_of(line.points, [](const ChartPoint& point) { return point.spread.has_value(); });
        })) {
        notes << Tr::tr("Points are geometric means of repeats; bars span the lowest to the highest.");
    }
    if (std::ranges::count(chart.series, Mark::Curve, &ChartSeries::mark) > 0) {
        notes << Tr::tr("Dashed lines are fitted laws, not measurements.");
    }
    return notes;
}

} // namespace benchscope

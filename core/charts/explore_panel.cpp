#include "core/charts/explore_panel.h"

#include "core/charts/sweep_chart.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

#include <set>

namespace benchscope {
namespace {

/// The values of `x` in order of appearance, if any of them is not a number.
QStringList categoriesOf(std::span<const Run> runs, const QString& x) {
    QStringList values;
    bool numeric = true;
    for (const Run& run : runs) {
        if (const auto value = textParam(run.params, x)) {
            values << *value;
            numeric = numeric && x != param::variant && numberParam(run.params, x);
        }
    }
    values.removeDuplicates();
    return numeric ? QStringList() : values;
}

Runs withNumberedCategories(std::span<const Run> runs, const QString& x, const QStringList& categories) {
    Runs numbered(runs.begin(), runs.end());
    for (Run& run : numbered) {
        if (const auto value = textParam(run.params, x)) {
            run.params[x] = static_cast<double>(categories.indexOf(*value));
        }
    }
    return numbered;
}

void nameCategories(ChartSpec& chart, const QStringList& categories) {
    chart.x = {.title = chart.x.title, .range = Range{-0.5, static_cast<double>(categories.size()) - 0.5}};
    for (const QString& category : categories) {
        chart.x.ticks.push_back({static_cast<double>(chart.x.ticks.size()), category});
    }
    for (ChartSeries& line : chart.series) {
        // A line between two words would suggest values in between.
        line.mark = Mark::Points;
        for (ChartPoint& point : line.points) {
            QStringList lines = point.tooltip.split(u'\n');
            lines.replaceInStrings(fill("%1: %2", chart.x.title, exactNumber(point.x)),
                                   fill("%1: %2", chart.x.title, categories[static_cast<qsizetype>(point.x)]));
            point.tooltip = lines.join(u'\n');
        }
    }
}

void colourByParameter(ChartSpec& chart, std::span<const Series> series, const QString& key) {
    QStringList values;
    std::map<int, int> markersTaken;
    for (std::size_t place = 0; place < series.size(); ++place) {
        const QString value = textParam(series[place].params, key).value_or("");
        if (!values.contains(value)) {
            values << value;
        }
        ChartSeries& line = chart.series[place];
        line.colour = static_cast<int>(values.indexOf(value));
        line.marker = markersTaken[line.colour]++;
    }
}

/// Points where the baseline has no value are left out.
void divideByBaseline(ChartSpec& chart, const ChartSeries& baseline) {
    std::map<double, double> divisors;
    for (const ChartPoint& point : baseline.points) {
        divisors[point.x] = point.y;
    }
    for (ChartSeries& line : chart.series) {
        std::erase_if(line.points, [&](const ChartPoint& point) { return divisors[point.x] == 0; });
        for (ChartPoint& point : line.points) {
            const double divisor = divisors[point.x];
            point.y /= divisor;
            if (point.spread) {
                point.spread = Range{point.spread->from / divisor, point.spread->to / divisor};
            }
            point.tooltip += u'\n' + fill(Tr::tr("%1 times the baseline"), point.y);
        }
    }
}

} // namespace

QStringList parameterChoices(std::span<const Run> runs) {
    Params all;
    std::map<QString, std::set<ParamValue>> values;
    for (const Run& run : runs) {
        for (const auto& [key, value] : run.params) {
            all[key] = value;
            values[key].insert(value);
        }
    }
    QStringList keys = orderedKeys(all);
    std::ranges::stable_sort(keys, std::greater(), [&](const QString& key) { return values[key].size(); });
    return keys;
}

Panel explorePanel(std::span<const Run> runs, const ChartOptions& options) {
    const QString x = options.x.isEmpty() ? parameterChoices(runs).value(0) : options.x;
    const QString metric = options.metric.isEmpty() ? availableMetrics(runs).value(0, "tps") : options.metric;
    const QStringList categories = categoriesOf(runs, x);
    const Runs numbered = categories.isEmpty() ? Runs() : withNumberedCategories(runs, x, categories);
    const std::vector<Series> series = sweepsAlong(categories.isEmpty() ? runs : numbered, x, metric);
    Panel panel{.title = fill(Tr::tr("%1 by %2"), metricName(metric), parameterTitle(x))};
    if (series.empty()) {
        panel.charts = {
            {.emptyText = fill(Tr::tr("No run has both the parameter \"%1\" and the metric \"%2\"."), x, metric)}};
        return panel;
    }
    ChartOptions plain = options;
    plain.fits = options.fits && categories.isEmpty() && options.baseline.isEmpty() && options.colourBy.isEmpty();
    ChartSpec chart = sweepChart(series, x, metric, plain, Scale::Linear);
    panel.notes = sweepNotes(series, chart);
    if (!options.colourBy.isEmpty()) {
        colourByParameter(chart, series, options.colourBy);
    }
    if (!categories.isEmpty()) {
        nameCategories(chart, categories);
    }
    if (!options.baseline.isEmpty()) {
        const auto baseline = std::ranges::find(chart.series, options.baseline, &ChartSeries::label);
        if (baseline == chart.series.end()) {
            panel.charts = {{.emptyText = fill(Tr::tr("No series is called \"%1\"."), options.baseline)}};
            return panel;
        }
        divideByBaseline(chart, *baseline);
        chart.y.title = fill(Tr::tr("%1, as a multiple of %2"), metricName(metric), options.baseline);
    }
    panel.charts = {std::move(chart)};
    return panel;
}

QStringList baselineChoices(std::span<const Run> runs, ChartOptions options) {
    options.baseline.clear();
    options.fits = false;
    QStringList labels;
    const Panel panel = explorePanel(runs, options);
    std::ranges::transform(panel.charts.front().series, std::back_inserter(labels), &ChartSeries::label);
    return labels;
}

} // namespace benchscope

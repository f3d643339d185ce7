#include "core/charts/explore_panel.h"

#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/languages.h"
#include "core/wording/phrases.h"

#include <set>

namespace benchscope {
namespace {

void colourByParameter(ChartSpec& chart, std::span<const Series> series, const QString& key) {
    QStringList values;
    std::map<int, int> markersTaken;
    for (std::size_t index = 0; index < series.size(); ++index) {
        const QString value = textParam(series[index].params, key).value_or("");
        if (!values.contains(value)) {
            values << value;
        }
        ChartSeries& line = chart.series[index];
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

/// A series is chosen by its English label, whatever the language.
QString seriesKey(const Series& series) {
    const Untranslated english;
    return legendLabel(series);
}

struct Explored {
    QString x;
    QString metric;
    std::vector<Series> series;
};

Explored explored(std::span<const Run> runs, const ChartOptions& options) {
    const QString x = options.x.isEmpty() ? parameterChoices(runs).value(0) : options.x;
    const QString metric = options.metric.isEmpty() ? availableMetrics(runs).value(0, "tps") : options.metric;
    return {x, metric, sweepsAmong(seriesAlong(runs, factorOf(refsOf(runs), x)), metric)};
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

    const QString declared = declaredRoles(refsOf(runs)).x;
    if (keys.removeOne(declared)) {
        keys.prepend(declared);
    }
    return keys;
}

Panel explorePanel(std::span<const Run> runs, const ChartOptions& options) {
    const auto [x, metric, series] = explored(runs, options);
    Panel panel{.title = fill(Tr::tr("%1 by %2"), metricName(metric), parameterTitle(x))};
    if (series.empty()) {
        panel.charts = {
            {.emptyText = fill(Tr::tr("No run has both the parameter \"%1\" and the metric \"%2\"."), x, metric)}};
        return panel;
    }

    ChartOptions plain = options;
    plain.fits = options.fits && options.baseline.isEmpty() && options.colourBy.isEmpty();
    ChartSpec chart = sweepChart(series, metric, plain, Scale::Linear);
    panel.notes = sweepNotes(series, chart);
    if (!options.colourBy.isEmpty()) {
        colourByParameter(chart, series, options.colourBy);
    }

    if (!options.baseline.isEmpty()) {
        const auto baseline = std::ranges::find(series, options.baseline, seriesKey);
        if (baseline == series.end()) {
            panel.charts = {{.emptyText = fill(Tr::tr("No series is called \"%1\"."), options.baseline)}};
            return panel;
        }
        divideByBaseline(chart, chart.series[static_cast<std::size_t>(baseline - series.begin())]);
        chart.y.title = fill(Tr::tr("%1, as a multiple of %2"), metricName(metric), legendLabel(*baseline));
    }
    panel.charts = {std::move(chart)};
    return panel;
}

std::vector<std::pair<QString, QString>> baselineChoices(std::span<const Run> runs, const ChartOptions& options) {
    std::vector<std::pair<QString, QString>> choices;
    for (const Series& series : explored(runs, options).series) {
        choices.emplace_back(seriesKey(series), legendLabel(series));
    }
    return choices;
}

} // namespace benchscope

#include "core/charts/overview_panels.h"

#include "core/charts/axis_scale.h"
#include "core/charts/budget.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/sweep_chart.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

namespace benchscope {
namespace {

constexpr std::size_t mostStatements = 4;

/// The statements that touch data; failing those, the transaction's latency; failing that, tps.
QStringList latencyMetrics(std::span<const Series> series) {
    QStringList metrics;
    bool hasAverage = false;
    bool allHaveStatements = true;
    for (const Series& one : series) {
        const Run& run = *one.runs.front();
        metrics << workingStatementMetrics(run);
        hasAverage = hasAverage || run.latencyAvgMs;
        allHaveStatements = allHaveStatements && !run.statements.empty();
    }

    metrics.removeDuplicates();
    if (metrics.size() > qsizetype{mostStatements} && hasAverage) {
        metrics.clear();
    }
    if (metrics.isEmpty() || !allHaveStatements) {
        metrics << (hasAverage ? "latency_avg_ms" : "tps");
    }
    return metrics;
}

/// The series that some metric draws, which need not be the same metric for all.
std::vector<Series> partitionSeries(std::span<const Run> runs) {
    std::vector<Series> best;
    for (const QString& metric : availableMetrics(runs)) {
        if (metric == "tps" || metric == "latency_avg_ms" || metric.endsWith("_latency")) {
            if (auto series = sweepsAlong(runs, param::partitions, metric); series.size() > best.size()) {
                best = std::move(series);
            }
        }
    }
    return best;
}

/// One chart, in which the colour tells the statement and the marker the series.
ChartSpec merged(const std::vector<ChartSpec>& charts) {
    ChartSpec all{.x = charts.front().x, .y = {.title = Tr::tr("latency (ms)"), .scale = charts.front().y.scale}};
    for (int colour = 0; const ChartSpec& chart : charts) {
        for (ChartSeries line : chart.series) {
            line.colour = colour;
            if (line.mark != Mark::Curve && !line.label.isEmpty()) {
                line.label = chart.title + ", " + line.label;
            }
            all.series.push_back(std::move(line));
        }
        ++colour;
    }
    return all;
}

/// On a range of its own, the noise of a flat line would look like growth.
void shareYRange(std::vector<ChartSpec>& charts) {
    std::vector<const ChartSeries*> lines;
    for (const ChartSpec& chart : charts) {
        std::ranges::transform(chart.series, std::back_inserter(lines), [](const ChartSeries& line) { return &line; });
    }
    const Range range = fittedScale(charts.front(), lines, Qt::Vertical).range;
    for (ChartSpec& chart : charts) {
        chart.y.range = range;
    }
}

/// In a narrow column the charts stand on one x axis, and their titles move into the y axes to save height.
void stack(Panel& panel) {
    panel.flow = Qt::Vertical;
    for (ChartSpec& chart : panel.charts) {
        if (!chart.title.isEmpty()) {
            chart.y.title = fill("%1 (%2)", std::exchange(chart.title, {}), chart.y.title);
        }
    }
}

bool isSweep(const ChartSpec& chart) {
    return chart.x.ticks.size() > 1;
}

} // namespace

Panel partitionsPanel(std::span<const Run> runs, const ChartOptions& options) {
    Panel panel{.title = Tr::tr("Latency by partitions")};
    const std::vector<Series> series = partitionSeries(runs);
    if (series.empty()) {
        panel.charts = {{.emptyText = Tr::tr("No run has a partition count.")}};
        return panel;
    }

    const QString chosen = options.budgetMs ? budgetedMetric(runs, options) : options.metric;
    const QStringList metrics = chosen.isEmpty() ? latencyMetrics(series) : QStringList{chosen};
    for (const QString& metric : metrics) {
        panel.charts.push_back(sweepChart(series, metric, options, Scale::Log));
        if (metrics.size() > 1) {
            panel.charts.back().title = metricName(metric);
            panel.charts.back().y.title = metricOf(metric).unit;
        }
    }

    panel.notes = sweepNotes(series, panel.charts.front());
    if (std::ranges::any_of(panel.charts.front().series, &ChartSeries::baseline)) {
        panel.notes << Tr::tr("An unpartitioned table stands at its scale.");
    }
    if (metricOf(metrics.last()).unit != "ms") {
        panel.title = fill(Tr::tr("%1 by partitions"), metricName(metrics.last()));
    } else if (options.budgetMs && !chosen.isEmpty()) {
        markBudget(panel, series, chosen, *options.budgetMs);
    } else if (metrics.size() > 1 && series.size() <= 2) {
        panel.charts = {merged(panel.charts)};
    } else if (metrics.size() > 1) {
        shareYRange(panel.charts);
    }
    return panel;
}

Panel clientsPanel(std::span<const Run> runs, const ChartOptions& options) {
    const QString metric = options.metric.isEmpty() ? "tps" : options.metric;
    Panel panel{.title = metric == "tps" ? Tr::tr("Throughput by clients")
                                         : fill(Tr::tr("%1 by clients"), metricName(metric))};
    const std::vector<Series> series = sweepsAlong(runs, param::clients, metric);
    if (series.empty()) {
        panel.charts = {{.emptyText = Tr::tr("No run has a client count.")}};
        return panel;
    }

    panel.charts = {sweepChart(series, metric, options, Scale::Linear)};
    panel.notes = sweepNotes(series, panel.charts.front());
    return panel;
}

Figure overviewFigure(std::span<const Run> runs, const ChartOptions& options) {
    Panel partitions = partitionsPanel(runs, options);
    stack(partitions);
    Panel clients = clientsPanel(runs, options);
    // A sweep of one parameter holds the other fixed, and a column of dots at that value would tell nothing.
    const auto blankIfFixed = [](Panel& panel, const Panel& other, const QString& why) {
        if (panel.charts.front().x.ticks.size() == 1 && isSweep(other.charts.front())) {
            panel = {.title = panel.title, .charts = {{.emptyText = why}}};
        }
    };

    blankIfFixed(partitions, clients, Tr::tr("All runs have the same partition count."));
    blankIfFixed(clients, partitions, Tr::tr("All runs have the same client count."));
    return {partitions, clients, histogramPanel(runs, options)};
}

} // namespace benchscope

#include "core/charts/row_chart.h"

#include "core/charts/extremes.h"
#include "core/charts/sources.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"
#include "core/wording/script_text.h"

namespace benchscope {
namespace {

constexpr std::size_t mostRows = 16;
constexpr std::size_t fewRows = 10;

ChartSpec chartOfRows(const QString& xTitle) {
    return {.x = {.title = xTitle}, .y = {.kind = Axis::Kind::Names}};
}

/// Each goes under those before it.
void addRow(ChartSpec& chart, ChartSeries row, const RunRefs& runs, const QString& metric) {
    const std::vector<double> values = metricValues(runs, metric);
    const double mean = pointMean(values);
    const double place = -static_cast<double>(chart.series.size());
    row.points = {{.x = mean,
                   .y = place,
                   .repeats = values,
                   .tooltip = row.label + u'\n' + meanText(values, metric),
                   .runIds = idsOf(runs)}};
    row.end.name = metricText(mean, metric);

    chart.y.ticks.push_back({place, row.label});
    chart.y.range = Range{place - 0.5, 0.5};
    chart.series.push_back(std::move(row));
}

/// Noise must not fill the picture, so the axis spans a tenth of the values at least.
void fitRowAxis(ChartSpec& chart, std::optional<Scale> chosen) {
    Range extent{HUGE_VAL, -HUGE_VAL};
    for (const ChartSeries& row : chart.series) {
        const auto [lowest, highest] = std::ranges::minmax(row.points.front().repeats);
        extent = {std::min(extent.from, lowest), std::max(extent.to, highest)};
    }

    chart.x.scale = chosen.value_or(extent.from > 0 && extent.to > 30 * extent.from ? Scale::Log : Scale::Linear);
    if (chart.x.scale == Scale::Linear) {
        const double margin = std::max(0.08 * (extent.to - extent.from), 0.05 * std::abs(extent.to));
        const bool startsAtZero = extent.from >= 0 && extent.to >= 2 * extent.from;
        chart.x.range = Range{startsAtZero ? 0 : extent.from - margin, extent.to + margin};
    }
}

} // namespace

Panel rowPanel(RowSpec rows, const ChartOptions& options) {
    std::vector<Series>& groups = rows.groups;
    Panel panel{.notes = sourceNotes(groups), .subtitle = subtitleOf(groups)};
    if (groups.size() > mostRows && !options.drawsAll) {
        panel.notes.prepend(keepExtremes(groups, rows.metric, fewRows, rows.featured));
    }
    if (rows.rankedBy) {
        const double sign = rows.rankedBy == Better::Higher ? -1 : 1;
        std::ranges::stable_sort(
            groups, {}, [&](const Series& group) { return sign * pointMean(metricValues(group.runs, rows.metric)); });
    }

    ChartSpec chart = chartOfRows(metricTitle(rows.metric));
    const bool saysOrigins = mixesOrigins(groups);
    for (const SeriesStyle style : options.styles.of(groups, options.colourBy)) {
        const Series& group = groups[chart.series.size()];
        const QString label = saysOrigins || group.label.isEmpty() ? legendLabel(group) : group.label;
        addRow(chart, {.label = label, .origin = group.origin, .mark = Mark::Row, .colour = style.colour}, group.runs,
               rows.metric);
    }
    fitRowAxis(chart, options.yScale);

    panel.charts = {std::move(chart)};
    explainDots(panel);
    return panel;
}

ChartSpec tpsBarChart(std::span<const TpsBar> bars) {
    ChartSpec chart = chartOfRows(metricTitle("tps"));
    double longest = 0;
    for (const TpsBar& bar : bars) {
        const Run alone{.tps = bar.tps};
        addRow(chart, {.label = bar.label, .origin = bar.origin, .mark = Mark::RowBar, .colour = bar.colour},
               bar.repeats.empty() ? RunRefs{&alone} : bar.repeats, "tps");

        ChartSeries& row = chart.series.back();
        row.points.front().runIds = idsOf(bar.repeats);
        if (!bar.remark.isEmpty()) {
            row.end.name = listText({row.end.name, bar.remark});
        }
        longest = std::max(longest, std::ranges::max(row.points.front().repeats));
    }

    chart.x.range = Range{0, 1.03 * longest};
    return chart;
}

ChartSpec scriptChart(const Series& repeats, int colour) {
    const std::vector<ScriptFigures> scripts = scriptsOf(repeats.runs);
    const QString metric = tellingLatency(scripts);
    ChartSpec chart = chartOfRows(metricTitle(metric));
    double longest = 0;
    const auto addBar = [&](const QString& label, const RunRefs& runs, int barColour) {
        if (metricValues(runs, metric).empty()) {
            return;
        }

        addRow(chart, {.label = label, .origin = repeats.origin, .mark = Mark::RowBar, .colour = barColour}, runs,
               metric);
        ChartSeries& bar = chart.series.back();
        bar.points.front().runIds = idsOf(repeats.runs);
        longest = std::max(longest, bar.points.front().x);
        if (const std::vector<double> rates = metricValues(runs, "tps"); !rates.empty()) {
            bar.end.name = listText({bar.end.name, metricText(pointMean(rates), "tps")});
        }
    };

    for (std::size_t number = 0; const ScriptFigures& script : scripts | std::views::take(mostRows)) {
        const Run alone{.tps = script.tps, .latencyAvgMs = script.latencyAvgMs, .latency = script.latency};
        addBar(scriptLabel(++number, script), {&alone}, colour);
    }
    addBar(Tr::tr("the mix"), repeats.runs, greyColour);

    chart.x.range = Range{0, 1.03 * longest};
    if (scripts.size() > mostRows) {
        chart.captions << fill(Tr::tr("The first %1 of %2 scripts."), mostRows, scripts.size());
    }
    return chart;
}

ChartSpec statementChart(const Series& repeats, int colour) {
    QStringList metrics = statementMetrics(*repeats.runs.front());
    metrics.removeIf([&](const QString& metric) { return metricValues(repeats.runs, metric).empty(); });

    // Of a long script, the slowest statements are shown, in their own order.
    QStringList slowest = metrics;
    std::stable_sort(slowest.begin(), slowest.end(), [&](const QString& left, const QString& right) {
        return pointMean(metricValues(repeats.runs, left)) > pointMean(metricValues(repeats.runs, right));
    });
    slowest = slowest.mid(0, fewRows);

    ChartSpec chart = chartOfRows(Tr::tr("latency (ms)"));
    double longest = 0;
    for (const QString& metric : metrics) {
        if (slowest.contains(metric)) {
            const ChartSeries bar{
                .label = metricName(metric), .origin = repeats.origin, .mark = Mark::RowBar, .colour = colour};
            addRow(chart, bar, repeats.runs, metric);
            longest = std::max(longest, chart.series.back().points.front().x);
        }
    }

    chart.x.range = Range{0, 1.03 * longest};
    if (slowest.size() < metrics.size()) {
        chart.captions << fill(Tr::tr("The slowest %1 of %2 statements."), slowest.size(), metrics.size());
    }
    return chart;
}

} // namespace benchscope

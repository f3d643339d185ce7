#include "core/charts/sweep_chart.h"

#include "core/charts/axis_scale.h"
#include "core/charts/budget.h"
#include "core/charts/channels.h"
#include "core/charts/extremes.h"
#include "core/charts/fit_marks.h"
#include "core/charts/row_chart.h"
#include "core/charts/sources.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

#include <set>
#include <utility>

namespace benchscope {
namespace {

/// A chart of more lines shows only a few, which can be labelled at their ends.
constexpr std::size_t mostLines = paletteSize;
constexpr std::size_t fewLines = 6;
/// Among more lines, notes and dashed curves would only get in the way.
constexpr std::size_t mostFittedLines = 4;
constexpr qsizetype mostStatements = 4;

ChartPoint chartPoint(const SeriesPoint& point, const QString& label, const Factor& x, const QString& metric) {
    const auto [lowest, highest] = std::ranges::minmax(point.values);
    const bool repeated = point.values.size() > 1;
    const QString xName = point.runs.front()->params.contains(x.key) ? x.key : standInFor(x.key);
    const QStringList lines{label, fill("%1: %2", parameterTitle(xName), x.levelAt(point.x)),
                            meanText(point.values, metric)};

    return {.x = point.x,
            .y = point.mean(),
            .spread = repeated ? std::optional(Range{lowest, highest}) : std::nullopt,
            .repeats = repeated ? point.values : std::vector<double>(),
            .tooltip = lines.join(u'\n'),
            .runIds = idsOf(point.runs)};
}

bool isAlongPartitions(const SweepSpec& sweep) {
    return sweep.series.front().axis.key == param::partitions;
}

/// Those that touch data, if the sweep is of the whole transaction's latency and they are few.
QStringList statementsOf(const SweepSpec& sweep, const ChartOptions& options) {
    QStringList metrics;
    for (const Series& series : sweep.series) {
        metrics << workingStatementMetrics(*series.runs.front());
    }
    metrics.removeDuplicates();

    const bool isChosen = !options.metric.isEmpty() || options.budgetMs || sweep.divisor;
    const bool isOfTransaction = isAlongPartitions(sweep) && sweep.metric == "latency_avg_ms";
    const bool areFew = metrics.size() > 1 && metrics.size() <= mostStatements;
    return isOfTransaction && !isChosen && areFew ? metrics : QStringList();
}

/// A table of 0 partitions is a plain one, and has no place on a log axis. Its runs become a series of their own.
void splitOffPlainTables(std::vector<Series>& all) {
    const auto hasNone = [](const Run* run) { return numberParam(run->params, param::partitions) == 0; };
    std::vector<Series> plain;
    for (Series& series : all) {
        const auto partitioned = std::ranges::stable_partition(series.runs, hasNone);
        if (!partitioned.empty() && partitioned.size() < series.runs.size()) {
            Series& split = plain.emplace_back(series);
            split.label = about(series.label, Tr::tr("plain table"));
            split.runs.assign(series.runs.begin(), partitioned.begin());
            series.runs.erase(series.runs.begin(), partitioned.begin());
        }
    }
    std::ranges::move(plain, std::back_inserter(all));
}

/// A plain table that was measured at one size is a level across the chart, with no markers.
void drawLevel(ChartSeries& line, const Series& series, const QString& metric) {
    const std::vector<double> values = metricValues(series.runs, metric);
    const QStringList& levels = series.axis.levels;
    line.mark = Mark::Curve;
    line.points.clear();
    if (values.empty()) {
        return;
    }

    for (const QString& level : {levels.value(levels.first() == "0" ? 1 : 0), levels.last()}) {
        line.points.push_back(
            {.x = series.axis.positions[level], .y = pointMean(values), .runIds = idsOf(series.runs)});
    }
}

/// Points where the divisor has no value are left out.
void divide(ChartSeries& line, std::span<const SeriesPoint> divisors) {
    std::vector<ChartPoint> points;
    for (ChartPoint& point : line.points) {
        const auto found = std::ranges::find(divisors, point.x, &SeriesPoint::x);
        const double divisor = found == divisors.end() ? 0 : found->mean();
        if (divisor == 0) {
            continue;
        }

        point.y /= divisor;
        for (double& repeat : point.repeats) {
            repeat /= divisor;
        }
        if (point.spread) {
            point.spread = Range{point.spread->from / divisor, point.spread->to / divisor};
        }
        point.tooltip += u'\n' + fill(Tr::tr("%1 times the baseline"), point.y);
        points.push_back(std::move(point));
    }
    line.points = std::move(points);
}

ChartSeries sweepLine(const Series& series, const QString& metric, const LineLook& look) {
    ChartSeries line{.label = legendLabel(series),
                     .origin = series.origin,
                     // A line between two words would suggest values in between.
                     .mark = series.axis.kind == Factor::Kind::Word ? Mark::Points : Mark::LinePoints,
                     .colour = look.style.colour,
                     .marker = look.style.marker,
                     .baseline = look.style.colour == greyColour,
                     .end = {look.name}};
    for (const SeriesPoint& point : seriesPoints(series, metric)) {
        line.points.push_back(chartPoint(point, line.label, series.axis, metric));
    }
    return line;
}

/// Ends the line with its last value, which stands in for a name that it lacks.
ChartSeries finishedLine(const SweepSpec& sweep, const Series& series, const QString& metric, const LineLook& look) {
    ChartSeries line = sweepLine(series, metric, look);
    if (sweep.divisor) {
        divide(line, seriesPoints(*sweep.divisor, metric));
    } else if (line.baseline && line.points.size() < 2) {
        drawLevel(line, series, metric);
    }
    if (line.points.empty()) {
        return line;
    }

    const double last = line.points.back().y;
    // Times keep the axis's unit, so that the lines' ends can be compared at a glance.
    const QString figure = metricOf(metric).unit == "ms" ? fill(Tr::tr("%1 ms"), last) : metricText(last, metric);
    const QString value = sweep.divisor ? fill(Tr::tr("%1×"), figureText(last)) : figure;
    line.end = look.name.isEmpty() ? EndLabel{value} : EndLabel{look.name, value};
    return line;
}

/// Whether a linear axis would flatten most of a latency's points against 0.
bool spansDecades(const SweepSpec& sweep, const QString& metric) {
    return metricOf(metric).unit == "ms" && std::ranges::any_of(sweep.series, [&](const Series& series) {
               const std::vector<double> values = metricValues(series.runs, metric);
               return !values.empty() && std::ranges::min(values) > 0 &&
                      std::ranges::max(values) > 100 * std::ranges::min(values);
           });
}

/// One small multiple, in one metric.
ChartSpec multipleChart(const SweepSpec& sweep, const Channels& channels, std::size_t multiple, const QString& metric,
                        const ChartOptions& options) {
    ChartSpec chart{.title = channels.multiples[static_cast<qsizetype>(multiple)],
                    .y = {.title = metricTitle(metric),
                          .scale = options.yScale.value_or(
                              isAlongPartitions(sweep) || spansDecades(sweep, metric) ? Scale::Log : Scale::Linear),
                          .key = "y"}};
    std::vector<const Series*> drawn;
    for (std::size_t index = 0; index < sweep.series.size(); ++index) {
        const LineLook& look = channels.looks[index];
        if (look.multiple.value_or(multiple) == multiple) {
            chart.series.push_back(finishedLine(sweep, sweep.series[index], metric, look));
            drawn.push_back(&sweep.series[index]);
        }
    }
    chart.x = sweepAxis(chart, sweep.series.front().axis, options.xScale);

    const auto coloured = std::ranges::count(chart.series, false, &ChartSeries::baseline);
    if (sweep.divisor) {
        chart.y.title = fill(Tr::tr("%1, as a multiple of %2"), metricName(metric), legendLabel(*sweep.divisor));
    } else if (sweep.series.front().axis.hasMagnitude() && std::cmp_less_equal(coloured, mostFittedLines)) {
        for (std::size_t index = 0; index < drawn.size(); ++index) {
            markFit(chart, index, *drawn[index], metric, options.fits);
        }
    }
    return chart;
}

/// They show which statement carries the change.
void addStatementLines(ChartSpec& chart, const SweepSpec& sweep, const QStringList& statements, const Series& series,
                       int colour) {
    for (int marker = 1; const QString& statement : statements) {
        ChartSeries line = finishedLine(sweep, series, statement, {{colour, marker++}, metricName(statement)});
        line.label = listText({metricName(statement), line.label});
        chart.series.push_back(std::move(line));
        markFit(chart, chart.series.size() - 1, series, statement, false);
        chart.series.back().baseline = true;
    }
    chart.y.title = Tr::tr("latency (ms)");
}

std::size_t linesInFullestChart(const Channels& channels) {
    std::map<std::optional<std::size_t>, std::size_t> counts;
    for (const LineLook& look : channels.looks) {
        ++counts[look.multiple];
    }
    return std::ranges::max(std::views::values(counts));
}

/// A plain table of one size is a level, and lies at any x.
bool liesAtOneX(const SweepSpec& sweep) {
    std::set<double> positions;
    for (const Series& series : sweep.series) {
        const std::vector<SeriesPoint> points = seriesPoints(series, sweep.metric);
        if (!isPlain(series) || points.size() > 1) {
            std::ranges::transform(points, std::inserter(positions, positions.end()), &SeriesPoint::x);
        }
    }
    return positions.size() < 2;
}

/// With no axis to say so, the rows beside a plain table name their partition count.
RowSpec rowsOf(SweepSpec sweep) {
    const bool hasPlain = std::ranges::any_of(sweep.series, isPlain);
    for (Series& series : sweep.series) {
        if (hasPlain && !isPlain(series)) {
            series.label =
                about(series.label, sizeText(param::partitions, seriesPoints(series, sweep.metric).front().x));
        }
    }
    return {.groups = std::move(sweep.series), .metric = sweep.metric, .featured = sweep.featured};
}

/// Small multiples are read against each other, so one that stops early has the others' x axis too.
void shareXAxis(std::vector<ChartSpec>& charts, const Factor& x, std::optional<Scale> chosen) {
    ChartSpec whole;
    for (const ChartSpec& chart : charts) {
        ChartSeries& ends = whole.series.emplace_back();
        for (const Tick& tick : chart.x.ticks) {
            ends.points.push_back({.x = tick.value});
        }
    }
    whole.x = sweepAxis(whole, x, chosen);

    std::vector<const ChartSeries*> all;
    std::ranges::transform(whole.series, std::back_inserter(all), [](const ChartSeries& series) { return &series; });
    whole.x.range = fittedScale(whole, all, Qt::Horizontal).range;
    for (ChartSpec& chart : charts) {
        chart.x = whole.x;
    }
}

void addCharts(Panel& panel, const SweepSpec& sweep, const Channels& channels, const ChartOptions& options) {
    const auto isColoured = [](const LineLook& look) { return look.style.colour != greyColour; };
    const bool isLone = std::ranges::count_if(channels.looks, isColoured) == 1;
    const QStringList statements = statementsOf(sweep, options);
    const QStringList metrics =
        QStringList{sweep.metric} + (sweep.statementColumns && !isLone ? statements : QStringList());
    for (std::size_t multiple = 0; std::cmp_less(multiple, channels.multiples.size()); ++multiple) {
        for (const QString& metric : metrics) {
            ChartSpec& chart = panel.charts.emplace_back(multipleChart(sweep, channels, multiple, metric, options));
            if (metrics.size() > 1) {
                chart.title = about(chart.title, metric == sweep.metric ? Tr::tr("transaction") : metricName(metric));
                chart.y.title = Tr::tr("latency (ms)");
            }
        }
    }
    if (panel.charts.size() > 1) {
        shareXAxis(panel.charts, sweep.series.front().axis, options.xScale);
    }
    panel.columns = metrics.size() > 1 ? static_cast<std::size_t>(metrics.size()) : 0;

    if (isLone && !statements.isEmpty()) {
        const auto look = std::ranges::find_if(channels.looks, isColoured);
        const Series& series = sweep.series[static_cast<std::size_t>(look - channels.looks.begin())];
        addStatementLines(panel.charts.front(), sweep, statements, series, look->style.colour);
    }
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

Panel sweepPanel(SweepSpec sweep, const ChartOptions& options) {
    if (isAlongPartitions(sweep) && !sweep.divisor) {
        splitOffPlainTables(sweep.series);
    }
    if (liesAtOneX(sweep) && !sweep.divisor) {
        return rowPanel(rowsOf(std::move(sweep)), options);
    }

    Panel panel{.notes = sourceNotes(sweep.series), .subtitle = subtitleOf(sweep.series)};
    Channels channels = channelsOf(sweep.series, options, Multiples::Allowed);
    if (linesInFullestChart(channels) > mostLines && !options.drawsAll) {
        panel.notes.prepend(keepExtremes(sweep.series, sweep.metric, fewLines, sweep.featured));
        channels = channelsOf(sweep.series, options, Multiples::None);
    }
    addCharts(panel, sweep, channels, options);
    if (options.budgetMs && isAlongPartitions(sweep) && !sweep.divisor && metricOf(sweep.metric).unit == "ms") {
        markBudget(panel, sweep.series, sweep.metric, *options.budgetMs);
    }

    const auto isFitted = [](const ChartSeries& line) {
        return line.mark == Mark::Curve && line.origin == Origin::Modelled;
    };
    const auto isPlainSweep = [](const ChartSeries& line) {
        return line.colour == greyColour && line.mark != Mark::Curve;
    };
    if (hasSeries(panel, isFitted)) {
        addToSubtitle(panel, Tr::tr("dashed lines are fitted laws"));
    }
    if (hasSeries(panel, isPlainSweep)) {
        addToSubtitle(panel, Tr::tr("plain tables are placed by their size"));
    }
    explainDots(panel);
    return panel;
}

ChartSpec sweepChart(std::span<const Series> series, const QString& metric, const ChartOptions& options) {
    ChartSpec chart{.y = {.title = metricTitle(metric), .scale = options.yScale.value_or(Scale::Log)}};
    for (const LineLook& look : channelsOf(series, options, Multiples::None).looks) {
        chart.series.push_back(sweepLine(series[chart.series.size()], metric, {look.style}));
    }
    chart.x = sweepAxis(chart, series.front().axis, options.xScale);
    return chart;
}

} // namespace benchscope

#include "core/charts/histogram_panel.h"

#include "core/charts/axis_scale.h"
#include "core/charts/focus.h"
#include "core/charts/sources.h"
#include "core/data/text.h"

#include <cmath>

namespace benchscope {
namespace {

/// What one chart of the panel shows: the pooled rates of repeats, or one stated summary.
struct Distribution {
    ChartSeries series;
    std::vector<qint64> runIds;
    std::vector<double> rates;
    std::optional<TpsSummary> stated;
    double intervalS = 1;
};

std::vector<Distribution> distributionsOf(const Focus& focus, const ChartOptions& options) {
    std::vector<Distribution> all;
    const std::vector<int> styles = options.styles.of(focus.groups);
    for (std::size_t index = 0; const Series& group : focus.groups) {
        const ChartSeries series{.label = legendLabel(group), .origin = group.origin, .colour = styles[index++]};
        // Averages over 1 s and over 10 s spread differently, and are not pooled.
        std::map<double, Distribution> byInterval;
        for (const Run* run : group.runs) {
            if (!run->timeline) {
                all.push_back({.series = series, .runIds = {run->id}, .stated = run->statedSummary});
                continue;
            }
            const Timeline& timeline = *run->timeline;
            Distribution& pooled = byInterval[timeline.intervalS];
            pooled.series = series;
            pooled.intervalS = timeline.intervalS;
            pooled.runIds.push_back(run->id);
            for (auto [interval, end] = countedIntervals(timeline, options.seconds); interval < end; ++interval) {
                if (const auto& rate = timeline.tps[interval]) {
                    pooled.rates.push_back(*rate);
                }
            }
        }
        for (auto& [interval, pooled] : byInterval) {
            all.push_back(std::move(pooled));
        }
    }
    return all;
}

std::optional<double> sharedThreshold(const Focus& focus) {
    RunRefs runs;
    for (const Series& group : focus.groups) {
        runs.insert(runs.end(), group.runs.begin(), group.runs.end());
    }
    return defaultStallTps(runs);
}

struct Bins {
    double width;
    std::size_t count;
};

Bins sharedBins(const std::vector<Distribution>& all, std::optional<double> stallTps) {
    double highest = stallTps.value_or(0);
    std::size_t mostRates = 0;
    for (const Distribution& one : all) {
        highest = std::max(highest, one.stated ? one.stated->max : 0);
        highest = std::max(highest, one.rates.empty() ? 0 : std::ranges::max(one.rates));
        mostRates = std::max(mostRates, one.rates.size());
    }

    const double wanted = std::clamp(4 * std::sqrt(static_cast<double>(mostRates)), 24.0, 60.0);
    // Counts are whole numbers, so narrower bins would leave gaps that mean nothing.
    const double width = std::max(1.0, roundStep(highest / wanted));
    return {width, static_cast<std::size_t>(highest / width) + 1};
}

ChartSeries barsOf(const Distribution& one, const Bins& bins) {
    std::vector<std::size_t> counts(bins.count);
    for (const double rate : one.rates) {
        ++counts[static_cast<std::size_t>(std::max(0.0, rate) / bins.width)];
    }

    ChartSeries bars = one.series;
    bars.mark = Mark::Bars;
    bars.barWidth = bins.width;
    for (std::size_t bin = 0; bin < bins.count; ++bin) {
        const double from = static_cast<double>(bin) * bins.width;
        const double share = static_cast<double>(counts[bin]) / static_cast<double>(one.rates.size());
        if (counts[bin] > 0) {
            bars.points.push_back(
                {.x = from + bins.width / 2,
                 .y = 100 * share,
                 .tooltip = fill(Tr::tr("%1\nfrom %2 to under %3 tps: %4 of %5 (%6)"), bars.label, from,
                                 from + bins.width, counts[bin], one.rates.size(), percentText(share)),
                 .runIds = one.runIds});
        }
    }
    return bars;
}

ChartSeries boxOf(const Distribution& one) {
    ChartSeries box = one.series;
    box.mark = Mark::Box;
    const TpsSummary& stated = *one.stated;
    for (const double rate : {stated.min, stated.q1, stated.median, stated.q3, stated.max}) {
        box.points.push_back(
            {.x = rate, .y = 0.5, .tooltip = box.label + u'\n' + summaryLine(stated), .runIds = one.runIds});
    }
    return box;
}

ChartSpec chartOf(const Distribution& one, const Bins& bins, std::optional<double> stallTps) {
    ChartSpec chart{
        .title = one.series.label,
        .x = {.title = "tps", .range = Range{0, bins.width * static_cast<double>(bins.count)}, .key = "tps"}};
    const auto summary = one.stated ? one.stated : summarise(one.rates, stallTps);
    if (!summary) {
        chart.emptyText = Tr::tr("No whole second in this range.");
        return chart;
    }
    if (one.stated) {
        chart.y = {.range = Range{0, 1}, .ticks = {{0, ""}}};
        chart.series = {boxOf(one)};
    } else {
        chart.y.title =
            one.intervalS == 1 ? Tr::tr("% of seconds") : fill(Tr::tr("% of %1 s intervals"), one.intervalS);
        chart.series = {barsOf(one, bins)};
    }

    // The title already names it.
    chart.series.front().label.clear();
    chart.captions = {summaryLine(*summary)};
    if (summary->stallTps) {
        chart.rules = {{.value = *summary->stallTps, .label = fill("≤ %1", exactNumber(*summary->stallTps))}};
    }
    return chart;
}

void shareHighestBar(std::vector<ChartSpec>& charts) {
    const auto hasBars = [](const ChartSpec& chart) {
        return !chart.series.empty() && chart.series.front().mark == Mark::Bars;
    };

    double tallest = 0;
    for (const ChartSpec& chart : charts) {
        if (hasBars(chart)) {
            tallest = std::max(tallest, std::ranges::max(chart.series.front().points, {}, &ChartPoint::y).y);
        }
    }

    for (ChartSpec& chart : charts) {
        if (hasBars(chart)) {
            chart.y.range = Range{0, tallest * 1.12};
        }
    }
}

} // namespace

Panel histogramPanel(std::span<const Run> runs, const ChartOptions& options) {
    const Focus focus = focusOn(runs, [](const Run& run) {
        return run.timeline ? run.timeline->steadyBegin() < run.timeline->steadyEnd() : run.statedSummary.has_value();
    });

    Panel panel{.title = Tr::tr("Per-second tps"), .notes = focus.notes};
    if (focus.groups.empty()) {
        panel.charts = {{.emptyText = Tr::tr("No run has per-second figures. pgbench gives them with -P 1 or -l.")}};
        return panel;
    }

    const auto stallTps = options.stallTps ? options.stallTps : sharedThreshold(focus);
    const std::vector<Distribution> all = distributionsOf(focus, options);
    const Bins bins = sharedBins(all, stallTps);
    for (const Distribution& one : all) {
        panel.charts.push_back(chartOf(one, bins, stallTps));
    }

    shareHighestBar(panel.charts);
    panel.notes.prepend(Tr::tr("Under each: mean ± stddev [min, q1, median, q3, max] share at or under the line."));
    if (std::ranges::any_of(all, [](const Distribution& one) { return one.stated.has_value(); })) {
        panel.notes << Tr::tr("A box stands where only that summary is known.");
    }
    if (options.seconds) {
        panel.title = fill(Tr::tr("Per-second tps, %1 to %2 s"), options.seconds->from, options.seconds->to);
    }
    return panel;
}

} // namespace benchscope

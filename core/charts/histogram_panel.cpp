#include "core/charts/histogram_panel.h"

#include "core/charts/axis_scale.h"
#include "core/charts/sources.h"
#include "core/data/text.h"
#include "core/wording/cost_text.h"
#include "core/wording/phrases.h"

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
    std::optional<double> stallTps;
};

std::vector<Distribution> distributionsOf(const Focus& focus, const ThresholdOf& thresholdOf,
                                          const ChartOptions& options) {
    std::vector<Distribution> all;
    const std::vector<SeriesStyle> styles = options.styles.of(focus.groups);
    for (std::size_t index = 0; const Series& group : focus.groups) {
        const ChartSeries series{.label = legendLabel(group), .origin = group.origin, .colour = styles[index++].colour};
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
            pooled.stallTps = thresholdOf(*run);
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

std::optional<TpsSummary> summaryOf(const Distribution& one) {
    return one.stated ? one.stated : summarise(one.rates, one.stallTps);
}

struct Bins {
    double width;
    std::size_t count;
};

Bins sharedBins(const std::vector<Distribution>& all) {
    double highest = 0;
    std::size_t mostRates = 0;
    for (const Distribution& one : all) {
        highest = std::max(highest, one.stated ? one.stated->max : one.stallTps.value_or(0));
        highest = std::max(highest, one.rates.empty() ? 0 : std::ranges::max(one.rates));
        mostRates = std::max(mostRates, one.rates.size());
    }

    const double wanted = std::clamp(4 * std::sqrt(static_cast<double>(mostRates)), 24.0, 60.0);
    // Counts are whole numbers, so narrower bins would leave gaps that mean nothing.
    const double width = std::max(1.0, roundStep(highest / wanted));
    return {width, static_cast<std::size_t>(highest / width) + 1};
}

ChartSeries barsOf(const Distribution& one, const Bins& bins, const TpsSummary& summary) {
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
                                 from + bins.width, counts[bin], one.rates.size(), percentText(share)) +
                            u'\n' + summaryLine(summary),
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

/// "median 371 tps, 19.5% stalled"
QString remarkOn(const TpsSummary& summary) {
    const QString median = metricText(summary.median, "tps");
    if (!summary.stallShare) {
        return fill(Tr::tr("median %1"), median);
    }
    if (*summary.stallShare == 0) {
        return fill(Tr::tr("median %1, no stalls"), median);
    }
    return fill(Tr::tr("median %1, %2 stalled"), median, shareText(*summary.stallShare));
}

ChartSpec chartOf(const Distribution& one, const std::optional<TpsSummary>& summary, const Bins& bins,
                  bool marksStalls) {
    ChartSpec chart{
        .title = one.series.label,
        .x = {.title = "tps", .range = Range{0, bins.width * static_cast<double>(bins.count)}, .key = "tps"},
        .y = {.kind = Axis::Kind::Hidden}};
    if (!summary) {
        chart.emptyText = Tr::tr("No whole second in this range.");
        return chart;
    }

    if (one.stated) {
        chart.y.range = Range{0, 1};
        chart.series = {boxOf(one)};
    } else {
        chart.y.title =
            one.intervalS == 1 ? Tr::tr("% of seconds") : fill(Tr::tr("% of %1 s intervals"), one.intervalS);
        chart.y.key = "share";
        chart.series = {barsOf(one, bins, *summary)};
        chart.rules = {{.value = summary->median, .solid = true}};
    }

    // The title already names it.
    chart.series.front().label.clear();
    chart.remark = remarkOn(*summary);
    if (marksStalls && summary->stallTps) {
        chart.bands = {{{0, *summary->stallTps}, Band::Kind::Neutral, stalledText(*summary->stallTps)}};
    }
    return chart;
}

void addHistograms(Panel& panel, const std::vector<Distribution>& all) {
    std::vector<std::optional<TpsSummary>> summaries;
    std::ranges::transform(all, std::back_inserter(summaries), summaryOf);
    // An empty band would be the largest shape of the picture, and pass for a bar.
    const bool marksStalls =
        std::ranges::any_of(summaries, [](const auto& summary) { return summary && summary->stallShare > 0; });

    const Bins bins = sharedBins(all);
    for (std::size_t index = 0; index < all.size(); ++index) {
        panel.charts.push_back(chartOf(all[index], summaries[index], bins, marksStalls));
    }

    QStringList shares;
    for (const ChartSpec& chart : panel.charts) {
        shares << chart.y.title;
    }
    shares.removeAll(QString());
    shares.removeDuplicates();

    if (!shares.isEmpty()) {
        addToSubtitle(panel, fill(Tr::tr("bars: %1; line: median"), listText(shares)));
    }
    if (hasSeries(panel, [](const ChartSeries& series) { return series.mark == Mark::Box; })) {
        addToSubtitle(panel, Tr::tr("boxes: lowest, quartiles and highest"));
    }
}

} // namespace

Panel histogramsOf(const Focus& focus, const ThresholdOf& thresholdOf, const ChartOptions& options) {
    Panel panel{.title = Tr::tr("Per-second tps"),
                .flow = Qt::Vertical,
                .notes = focus.notes,
                .subtitle = subtitleOf(focus.groups)};
    addHistograms(panel, distributionsOf(focus, thresholdOf, options));
    if (options.seconds) {
        panel.title = fill(Tr::tr("Per-second tps, %1 to %2 s"), options.seconds->from, options.seconds->to);
    }
    return panel;
}

Panel histogramPanel(std::span<const Run> runs, const ChartOptions& options) {
    const Focus focus = focusOn(refsOf(runs), hasRates);
    if (focus.groups.empty()) {
        return blankPanel(Tr::tr("Per-second tps"),
                          Tr::tr("No run has per-second figures. pgbench gives them with -P 1 or -l."));
    }

    const auto stallTps = options.stallTps ? options.stallTps : defaultStallTps(runsOfSeries(focus.groups));
    return histogramsOf(focus, [&](const Run&) { return stallTps; }, options);
}

Panel splitHistograms(const SpellCost& cost, std::optional<double> stallTps, const ChartOptions& options) {
    const std::vector<Series> point = repeatGroups(cost.runs);
    const auto distributionOf = [&](const SpellSide& side, const QString& pattern, int colour) {
        const double intervalS = cost.runs.front()->timeline->intervalS;
        const QString length = secondsText(static_cast<double>(side.rates.size()) * intervalS);
        const QString label = fill(pattern, spellsName(cost.kind), length);
        return Distribution{.series = {.label = label, .origin = point.front().origin, .colour = colour},
                            .runIds = idsOf(cost.runs),
                            .rates = side.rates,
                            .intervalS = intervalS,
                            .stallTps = stallTps};
    };

    std::vector<Distribution> all{
        distributionOf(cost.inside, Tr::tr("in %1 (%2)"), options.styles.of(point).front().colour)};
    if (!cost.outside.rates.empty()) {
        all.push_back(distributionOf(cost.outside, Tr::tr("outside %1 (%2)"), greyColour));
    }

    Panel panel{.flow = Qt::Vertical, .notes = sourceNotes(point), .subtitle = subtitleOf(point)};
    addHistograms(panel, all);
    return panel;
}

bool hasRates(const Run& run) {
    return run.timeline ? run.timeline->steadyBegin() < run.timeline->steadyEnd() : run.statedSummary.has_value();
}

QString stalledText(double stallTps) {
    return fill(Tr::tr("stalled: at or under %1 tps"), exactNumber(stallTps));
}

} // namespace benchscope

#include "core/charts/percentile_panel.h"

#include "core/charts/focus.h"
#include "core/charts/sources.h"
#include "core/data/text.h"

namespace benchscope {
namespace {

/// "One in N is slower": the place of a percentile on the stretched axis.
double rarityOf(double percent) {
    return 100 / (100 - percent);
}

LatencyHistogram mergedLatency(const Series& group, std::optional<Range> seconds) {
    LatencyAccumulator merged;
    for (const Run* run : group.runs) {
        if (!seconds) {
            merged.add(*run->latency);
        } else if (run->timeline && run->detail) {
            const auto [begin, end] = countedIntervals(*run->timeline, seconds);
            for (std::size_t interval = begin; interval < std::min(end, run->detail->latency.size()); ++interval) {
                merged.add(run->detail->latency[interval]);
            }
        }
    }
    return merged.histogram();
}

} // namespace

Panel percentilePanel(std::span<const Run> runs, const ChartOptions& options) {
    const Focus focus = focusOn(refsOf(runs), [](const Run& run) { return run.latency.has_value(); });
    ChartSpec chart{.x = {.title = Tr::tr("percentile (%)"), .scale = Scale::Log, .kind = Axis::Kind::Stretched},
                    .y = {.title = Tr::tr("latency (ms)"), .scale = options.yScale.value_or(Scale::Log)}};
    for (const double percent : {50.0, 90.0, 99.0, 99.9, 99.99}) {
        chart.x.ticks.push_back({rarityOf(percent), exactNumber(percent)});
    }

    for (const SeriesStyle style : options.styles.of(focus.groups)) {
        const Series& group = focus.groups[chart.series.size()];
        const LatencyHistogram latency = mergedLatency(group, options.seconds);
        ChartSeries line{
            .label = legendLabel(group), .origin = group.origin, .colour = style.colour, .marker = style.marker};
        for (const double percent : {50.0, 75.0, 90.0, 95.0, 99.0, 99.5, 99.9, 99.95, 99.99}) {
            // 500 transactions say nothing about the slowest of 1000.
            if (static_cast<double>(latency.moments().count) + 0.5 >= rarityOf(percent)) {
                const double ms = *latency.percentileMs(percent);
                line.points.push_back({.x = rarityOf(percent),
                                       .y = ms,
                                       .tooltip = fill("%1\np%2: %3 ms", line.label, exactNumber(percent), ms),
                                       .runIds = idsOf(group.runs)});
            }
        }
        chart.series.push_back(std::move(line));
    }

    if (std::ranges::all_of(chart.series, [](const ChartSeries& line) { return line.points.empty(); })) {
        chart = {.emptyText = Tr::tr("No run has a per-transaction log. pgbench writes one with -l.")};
    }

    const QString title =
        options.seconds ? fill(Tr::tr("Latency percentiles, %1 to %2 s"), options.seconds->from, options.seconds->to)
                        : Tr::tr("Latency percentiles");
    return {.title = title, .charts = {chart}, .notes = focus.notes};
}

} // namespace benchscope

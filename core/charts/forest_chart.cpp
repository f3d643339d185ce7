#include "core/charts/forest_chart.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// The figures that have a direction, and the locks, as far as every run has them.
QStringList forestMetrics(const Comparison& point, const Roles& declared) {
    constexpr qsizetype mostMetrics = 14;
    const QStringList sideline{"transactions", "latency_stddev_ms", "p90_ms", "p99.99_ms"};
    const auto isOnBothSides = [&](const QString& metric) {
        return metricValues(point.baseline, metric).size() == point.baseline.size() &&
               metricValues(point.candidate, metric).size() == point.candidate.size();
    };

    QStringList metrics = availableMetrics(point.baseline);
    metrics.removeIf([&](const QString& metric) {
        const bool isResult = metricOf(metric, declared).better || metric == metric::relationLocks;
        return !isResult || sideline.contains(metric) || !isOnBothSides(metric);
    });
    return metrics.mid(0, mostMetrics);
}

double changeStep(double reach) {
    if (reach < 1.1) {
        return 0.02;
    }
    return reach < 1.3 ? 0.1 : 0.25;
}

/// At round changes, about five of them.
std::vector<Tick> changeTicks(Range range) {
    std::vector<double> ratios{1};
    constexpr double widestReach = 1e300;
    const double reach = std::min(std::max(range.to, 1 / range.from), widestReach);
    if (reach < 2) {
        const double step = changeStep(reach);
        for (int steps = 1; steps <= 4; ++steps) {
            ratios.insert(ratios.end(), {1 + steps * step, 1 - std::min(steps * step, 0.5)});
        }
    } else {
        const double factor = reach < 20 ? 2 : 10;
        for (double ratio = factor; ratio <= reach; ratio *= factor) {
            ratios.insert(ratios.end(), {ratio, 1 / ratio});
        }
    }

    std::vector<Tick> ticks;
    for (const double ratio : std::set(ratios.begin(), ratios.end())) {
        if (ratio >= range.from && ratio <= range.to) {
            ticks.push_back({ratio, changeText(ratio)});
        }
    }
    return ticks;
}

} // namespace

ChartSpec forestChart(const Comparison& point, const Roles& declared, int colour) {
    ChartSpec chart{
        .x = {.title = Tr::tr("change against the baseline"), .scale = Scale::Log, .kind = Axis::Kind::Stretched},
        .y = {.kind = Axis::Kind::Names},
        .rules = {{Qt::Vertical, 1}},
        .emptyText = Tr::tr("There is no ratio, because some values are not above 0.")};
    if (point.baseline.empty() || point.candidate.empty()) {
        return chart;
    }

    Range extent{0.97, 1.03};
    for (const QString& metric : forestMetrics(point, declared)) {
        const Match match{point.at, point.baseline, point.candidate};
        const auto ratio = compareMatches({&match, 1}, metricOf(metric, declared)).front().ratio;
        if (!ratio) {
            continue;
        }

        const auto interval = ratio->interval95();
        const Interval reach = interval.value_or(Interval{ratio->value, ratio->value});
        const QString figures = fill(Tr::tr("%1 (%2 → %3)"), changeText(ratio->value),
                                     metricText(ratio->baselineMean, metric), metricText(ratio->candidateMean, metric));
        const double place = -static_cast<double>(chart.series.size());
        const ChartPoint mark{.x = ratio->value,
                              .y = place,
                              .spread = interval ? std::optional(Range{reach.low, reach.high}) : std::nullopt,
                              .tooltip = about(metricName(metric), figures),
                              .runIds = point.runIds()};
        chart.series.push_back({.label = metricName(metric),
                                .origin = point.origin,
                                .mark = Mark::Row,
                                .colour = interval && (reach.low > 1 || reach.high < 1) ? colour : greyColour,
                                .points = {mark},
                                .end = {figures}});
        chart.y.ticks.push_back({place, metricName(metric)});
        chart.y.range = Range{place - 0.5, 0.5};
        extent = {std::min(extent.from, reach.low), std::max(extent.to, reach.high)};
    }

    const double margin = std::pow(extent.to / extent.from, 0.05);
    chart.x.range = Range{extent.from / margin, extent.to * margin};
    chart.x.ticks = changeTicks(*chart.x.range);
    return chart;
}

} // namespace benchscope

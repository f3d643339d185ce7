#include "core/charts/budget.h"

#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/fit_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

struct Allowance {
    SweepFit fit;
    BudgetLimit limit;
};

/// Nothing for an unpartitioned baseline, or for too few points to fit.
std::optional<Allowance> allowanceOf(const Series& series, const QString& metric, double budgetMs) {
    const auto fit = fitSeries(series, param::partitions, metric);
    if (!fit || fit->sizeParam() != param::partitions || metricOf(metric).unit != "ms") {
        return {};
    }
    const auto limit = budgetLimit(*fit, budgetMs);
    return limit ? std::optional(Allowance{*fit, *limit}) : std::nullopt;
}

QString labelWithLimit(const QString& label, const BudgetLimit& limit) {
    if (limit.size == 0) {
        return fill(Tr::tr("%1: none"), label);
    }
    return fill(limit.fromPoints     ? Tr::tr("%1: %2, as measured")
                : limit.neverReached ? Tr::tr("%1: at least %2")
                : limit.extrapolated ? Tr::tr("%1: about %2, extrapolated")
                                     : Tr::tr("%1: about %2"),
                label, limit.size);
}

} // namespace

QString budgetedMetric(std::span<const Run> runs, const ChartOptions& options) {
    if (!options.metric.isEmpty()) {
        return options.metric;
    }

    QStringList metrics{"latency_avg_ms"};
    for (const Run& run : runs) {
        metrics << workingStatementMetrics(run);
    }

    metrics.removeDuplicates();
    const auto found = std::ranges::find_if(
        metrics, [&](const QString& metric) { return !sweepsAlong(runs, param::partitions, metric).empty(); });
    return found == metrics.end() ? QString() : *found;
}

void markBudget(Panel& panel, std::span<const Series> series, const QString& metric, double budgetMs) {
    ChartSpec& chart = panel.charts.front();
    chart.rules.push_back({Qt::Horizontal, budgetMs, fill(Tr::tr("budget: %1"), durationText(budgetMs))});
    for (std::size_t index = 0; index < series.size(); ++index) {
        if (const auto allowance = allowanceOf(series[index], metric, budgetMs)) {
            chart.series[index].label = labelWithLimit(chart.series[index].label, allowance->limit);
        }
    }
    panel.notes << Tr::tr("After a name: the most partitions within the budget, by the fitted law where there is one.");
}

} // namespace benchscope

#include "core/charts/budget.h"

#include "core/analysis/sweep_fit.h"
#include "core/charts/channels.h"
#include "core/charts/sources.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// Beside lines that claim nothing beyond what was run, an extrapolated count would look like the best.
QString limitText(const BudgetLimit& limit, double mostRun) {
    if (limit.size == 0) {
        return Tr::tr("none");
    }
    if (limit.firstOver) {
        return fill(Tr::tr("between %1 and %2"), limit.size, *limit.firstOver);
    }
    if (limit.fromPoints || limit.neverReached || limit.size > mostRun) {
        return fill(Tr::tr("at least %1"), sizeText(param::partitions, std::min(limit.size, mostRun)));
    }
    return fill(limit.extrapolated ? Tr::tr("about %1, extrapolated") : Tr::tr("about %1"),
                sizeText(param::partitions, limit.size));
}

} // namespace

void markBudget(Panel& panel, std::span<const Series> series, const QString& metric, double budgetMs) {
    std::map<QString, QString> limits;
    for (const Series& one : series) {
        const auto fit = isPlain(one) ? std::nullopt : fitSeries(one, param::partitions, metric);
        if (const auto limit = fit ? budgetLimit(*fit, budgetMs) : std::nullopt) {
            limits[legendLabel(one)] = limitText(*limit, fit->points.back().x);
        }
    }

    for (ChartSpec& chart : panel.charts) {
        chart.rules.push_back({Qt::Horizontal, budgetMs, fill(Tr::tr("budget: %1"), durationText(budgetMs))});
        for (ChartSeries& line : chart.series) {
            if (const auto limit = limits.find(line.label); limit != limits.end()) {
                line.end.value = limit->second;
            }
        }
    }
    panel.notes << Tr::tr("Under a name: the most partitions within the budget, by the fitted law where there is one.");
}

} // namespace benchscope

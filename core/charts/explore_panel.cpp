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
    const QString title = fill(Tr::tr("%1 by %2"), metricName(metric), parameterTitle(x));
    if (series.empty()) {
        return blankPanel(title,
                          fill(Tr::tr("No run has both the parameter \"%1\" and the metric \"%2\"."), x, metric));
    }

    SweepSpec sweep{series, metric};
    if (!options.baseline.isEmpty()) {
        const auto baseline = std::ranges::find(series, options.baseline, seriesKey);
        if (baseline == series.end()) {
            return blankPanel(title, fill(Tr::tr("No series is called \"%1\"."), options.baseline));
        }
        sweep.divisor = *baseline;
    }

    Panel panel = sweepPanel(std::move(sweep), options);
    panel.title = title;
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

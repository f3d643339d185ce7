#include "core/charts/run_panel.h"

#include "core/charts/row_chart.h"
#include "core/charts/sources.h"
#include "core/charts/timeline_panel.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

bool hasStatementBars(const Run& run) {
    const QStringList metrics = statementMetrics(run);
    return std::ranges::count_if(metrics, [&](const QString& metric) { return metricValue(run, metric).has_value(); }) >
           1;
}

bool hasScriptBars(const Run& run) {
    return std::ranges::any_of(run.perScript, [](const ScriptFigures& script) { return script.latencyAvgMs > 0; });
}

Panel chartOfRun(const std::vector<Series>& alone, const QString& metric, const ChartOptions& options) {
    const RunRefs& repeats = alone.front().runs;
    Panel panel{.notes = sourceNotes(alone), .subtitle = subtitleOf(alone)};
    if (hasScriptBars(*repeats.front())) {
        panel.charts = {scriptChart(alone.front(), options.styles.of(alone).front().colour)};
    } else if (hasStatementBars(*repeats.front())) {
        panel.charts = {statementChart(alone.front(), options.styles.of(alone).front().colour)};
    } else if (metricValues(repeats, metric).size() > 1) {
        panel = rowPanel({alone, metric}, options);
    } else if (const Run& run = *repeats.front(); run.timeline && run.timeline->steadyTps().size() > 1) {
        panel = stallTimelinePanel(run, options.stallTps ? options.stallTps : defaultStallTps(repeats), options);
    }
    return panel;
}

} // namespace

std::vector<KeyFigure> keyFigures(const RunRefs& repeats, const QString& metric) {
    QStringList metrics{metric, "tps", "latency_avg_ms", "p99_ms"};
    metrics.removeDuplicates();
    std::vector<KeyFigure> figures;
    for (const QString& one : metrics) {
        if (const std::vector<double> values = metricValues(repeats, one); !values.empty()) {
            figures.push_back(
                {metricText(pointMean(values), one), one == "tps" ? Tr::tr("throughput") : metricName(one)});
        }
    }

    double lost = 0;
    for (const Run* run : repeats) {
        lost += lostShare(*run) / static_cast<double>(repeats.size());
    }
    if (lost > 0) {
        figures.push_back({shareText(lost), Tr::tr("failed or skipped")});
    }
    return figures;
}

bool hasBars(const Run& run) {
    return hasScriptBars(run) || hasStatementBars(run);
}

Panel runPanel(const RunRefs& repeats, const QString& metric, const ChartOptions& options) {
    if (repeats.empty()) {
        return {};
    }

    Panel panel = chartOfRun(repeatGroups(repeats), metric, options);
    panel.figures = keyFigures(repeats, metric);
    return panel;
}

} // namespace benchscope

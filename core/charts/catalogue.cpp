#include "core/charts/catalogue.h"

#include "core/charts/explore_panel.h"
#include "core/charts/history_panel.h"
#include "core/charts/latency_model_panel.h"
#include "core/charts/lock_panels.h"
#include "core/charts/overview.h"
#include "core/charts/percentile_panel.h"
#include "core/charts/plan_panel.h"
#include "core/charts/profile_panels.h"
#include "core/charts/rate_panel.h"
#include "core/charts/ratio_chart.h"
#include "core/charts/timeline_panel.h"
#include "core/charts/waits_panel.h"
#include "core/charts/writeback_panels.h"
#include "core/data/text.h"

namespace benchscope {

namespace {

template <Panel (*build)(std::span<const Run>, const ChartOptions&)>
Figure alone(std::span<const Run> runs, const ChartOptions& options) {
    Figure figure;
    figure.push_back(build(runs, options));
    return figure;
}

} // namespace

std::vector<ChartKind> chartKinds() {
    return {
        {.name = "overview", .title = Tr::tr("Overview"), .build = overviewFigure, .plotsRuns = true},
        {.name = "partitions",
         .title = Tr::tr("Latency by partitions"),
         .build = alone<partitionsPanel>,
         .plotsRuns = true},
        {.name = "clients", .title = Tr::tr("Throughput by clients"), .build = alone<clientsPanel>, .plotsRuns = true},
        {.name = "histogram", .title = Tr::tr("Per-second tps"), .build = alone<ratesPanel>},
        {.name = "timeline", .title = Tr::tr("Timeline"), .build = alone<timelinePanel>, .needsDetail = true},
        {.name = "heatmap", .title = Tr::tr("Latency over time"), .build = alone<heatMapPanel>, .needsDetail = true},
        {.name = "percentiles", .title = Tr::tr("Latency percentiles"), .build = alone<percentilePanel>},
        {.name = "waits", .title = Tr::tr("Waits by clients"), .build = alone<waitsPanel>},
        {.name = "flame", .title = Tr::tr("Flame graph"), .build = flameFigure},
        {.name = "history", .title = Tr::tr("History"), .build = historyFigure},
        {.name = "rate", .title = Tr::tr("Latency by throughput"), .build = alone<ratePanel>, .plotsRuns = true},
        {.name = "plan", .title = Tr::tr("Plans"), .build = alone<planPanel>},
        {.name = "compare", .title = Tr::tr("Ratio to the baseline"), .build = alone<comparePanel>},
        {.name = "explore",
         .title = Tr::tr("Any metric by any parameter"),
         .build = alone<explorePanel>,
         .plotsRuns = true},
        {.name = "locks", .title = Tr::tr("Lock model"), .build = locksFigure},
        {.name = "latency-model", .title = Tr::tr("Latency model"), .build = latencyModelFigure},
        {.name = "writeback", .title = Tr::tr("Writeback model"), .build = writebackFigure},
        {.name = "disks", .title = Tr::tr("Flush contexts on many disks"), .build = diskExperimentFigure},
    };
}

Result<ChartKind> chartKind(const QString& name) {
    QStringList names;
    for (const ChartKind& kind : chartKinds()) {
        if (kind.name == name) {
            return kind;
        }
        names << kind.name;
    }
    return badInput(fill(Tr::tr("unknown chart \"%1\"; choose one of: %2"), name, names.join(", ")));
}

Figure messageFigure(const QString& text) {
    return {blankPanel({}, text)};
}

Result<Figure> drawablePanels(Figure figure) {
    QStringList reasons;
    std::erase_if(figure, [&](const Panel& panel) {
        const bool blank = isBlankPanel(panel);
        if (blank && !panel.charts.empty()) {
            reasons << panel.charts.front().emptyText;
        }
        return blank;
    });

    if (figure.empty()) {
        return badInput(fill(Tr::tr("there is nothing to draw. %1"), reasons.join(u' ')));
    }
    return figure;
}

} // namespace benchscope

#include "core/charts/waits_panel.h"

#include "core/charts/focus.h"
#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/data/text.h"
#include "core/wording/bottleneck_text.h"

namespace benchscope {
namespace {

constexpr std::size_t mostWaitCharts = 6;
constexpr qsizetype mostStates = 6;

/// The runs at one place on the x axis.
struct Column {
    double x = 0;
    std::vector<qint64> runIds;
    std::map<QString, double> backends;
    double total = 0;
};

struct Stack {
    const Series* series;
    std::vector<Column> columns;
};

bool hasWaits(const Run& run) {
    return std::ranges::any_of(run.waits, [](const auto& entry) { return entry.second > 0; });
}

Column columnOf(double x, std::span<const Run* const> runs) {
    Column column{x, idsOf(runs), meanWaits(runs)};
    for (const auto& [state, backends] : column.backends) {
        column.total += backends;
    }
    return column;
}

/// The states with the largest shares in any chart, so that each has one colour in all of them.
QStringList mainStates(std::span<const Stack> stacks) {
    std::map<QString, double> peaks;
    for (const Stack& stack : stacks) {
        for (const Column& column : stack.columns) {
            for (const auto& [state, backends] : column.backends) {
                peaks[state] = std::max(peaks[state], backends / column.total);
            }
        }
    }

    QStringList states;
    for (const auto& [state, peak] : peaks) {
        if (peak >= 0.01) {
            states << state;
        }
    }

    std::stable_sort(states.begin(), states.end(),
                     [&](const QString& left, const QString& right) { return peaks[left] > peaks[right]; });
    return states.mid(0, mostStates);
}

/// A layer for each main state, then one for the rest; layers with nothing in them are left out.
std::vector<ChartSeries> layersOf(const Stack& stack, const QStringList& states) {
    std::vector<ChartSeries> layers;
    const QStringList labels = states + QStringList(Tr::tr("other waits"));
    for (const SeriesStyle style : waitStyles(labels)) {
        const bool isRest = std::ssize(layers) == states.size();
        const QString& label = labels[std::ssize(layers)];
        ChartSeries& layer = layers.emplace_back(
            ChartSeries{.label = label, .mark = Mark::Stacked, .colour = style.colour, .marker = style.marker});
        for (const Column& column : stack.columns) {
            double backends = 0;
            for (const auto& [state, count] : column.backends) {
                const bool isOfLayer = isRest ? !states.contains(state) : state == label;
                if (isOfLayer) {
                    backends += count;
                }
            }
            layer.points.push_back({.x = column.x,
                                    .y = 100 * backends / column.total,
                                    .tooltip = fill(Tr::tr("%1\n%2 of %3 backends (%4)"), label, backends, column.total,
                                                    percentText(backends / column.total)),
                                    .runIds = column.runIds});
        }
    }

    std::erase_if(layers, [](const ChartSeries& layer) {
        return std::ranges::all_of(layer.points, [](const ChartPoint& point) { return point.y == 0; });
    });
    return layers;
}

ChartSpec waitsChart(const Stack& stack, const QStringList& states, const ChartOptions& options) {
    ChartSpec chart{.title = stack.series->label,
                    .y = {.title = Tr::tr("share of backends (%)"), .range = Range{0, 100}, .key = "share"},
                    .series = layersOf(stack, states)};
    if (stack.columns.size() == 1) {
        chart.x.title = Tr::tr("state");
        for (ChartSeries& bar : chart.series) {
            bar.mark = Mark::Bars;
            bar.barWidth = 0.8;
            bar.points.front().x = static_cast<double>(chart.x.ticks.size());
            chart.x.ticks.push_back({bar.points.front().x, bar.label.section(u':', -1)});
        }
        return chart;
    }

    chart.x = sweepAxis(chart, stack.series->axis, options.xScale);
    if (const auto fit = fitSeries(*stack.series, param::clients, "tps")) {
        if (const double knee = std::get<Scalability>(fit->law).kneeClients; knee < fit->points.back().x) {
            chart.rules.push_back({Qt::Vertical, knee, Tr::tr("knee")});
        }
        if (const auto bottleneck = findBottleneck(*fit); bottleneck && bottleneck->cause) {
            chart.captions << bottleneckSentence(*bottleneck);
        }
    }
    return chart;
}

std::vector<Column> columnsByClients(const Series& series) {
    std::map<double, std::vector<const Run*>> sampled;
    for (const Run* run : series.runs) {
        if (hasWaits(*run)) {
            sampled[*series.axis.positionOf(run->params)].push_back(run);
        }
    }

    std::vector<Column> columns;
    for (const auto& [clients, repeats] : sampled) {
        columns.push_back(columnOf(clients, repeats));
    }
    return columns;
}

} // namespace

std::vector<SeriesStyle> waitStyles(const QStringList& states) {
    // In the order of the palette: blue, red, green, purple, amber and so on.
    static const QStringList classes{"IO",       "Lock",      "CPU",     "LWLock",   "IPC",
                                     "Activity", "BufferPin", "Timeout", "Extension"};
    std::vector<SeriesStyle> styles;
    std::map<int, int> shadesTaken;
    for (const QString& state : states) {
        const QString waitClass = state.section(u':', 0, 0);
        int colour = classes.contains(waitClass) ? static_cast<int>(classes.indexOf(waitClass)) : paletteSize - 1;
        if (waitClass == "Client") {
            colour = greyColour;
        }
        styles.push_back({colour, shadesTaken[colour]++});
    }
    return styles;
}

Panel waitsPanel(std::span<const Run> runs, const ChartOptions& options) {
    Panel panel{.title = Tr::tr("Waits by clients")};
    std::vector<Series> series = seriesAlong(runs, param::clients);
    std::erase_if(series, [](const Series& one) { return columnsByClients(one).size() < 2; });
    labelSeries(series);
    const bool swept = !series.empty();
    if (!swept) {
        Focus focus = focusOn(refsOf(runs), hasWaits);
        panel = {.title = Tr::tr("Waits"), .notes = focus.notes};
        series = std::move(focus.groups);
    }

    if (series.empty()) {
        panel.charts = {{.emptyText = Tr::tr("No run has sampled wait events. benchscope run records them.")}};
        return panel;
    }
    if (series.size() > mostWaitCharts) {
        panel.notes << fill(Tr::tr("The first %1 of %2 series are shown."), mostWaitCharts, series.size());
        series.resize(mostWaitCharts);
    }

    std::vector<Stack> stacks;
    for (const Series& one : series) {
        stacks.push_back({&one, swept ? columnsByClients(one) : std::vector{columnOf(0, one.runs)}});
    }

    const QStringList states = mainStates(stacks);
    for (const Stack& stack : stacks) {
        panel.charts.push_back(waitsChart(stack, states, options));
    }
    panel.notes << sourceNotes(series);
    return panel;
}

} // namespace benchscope

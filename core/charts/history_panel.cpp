#include "core/charts/history_panel.h"

#include "core/charts/answer_panel.h"
#include "core/charts/sources.h"
#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/phrases.h"

#include <cmath>

namespace benchscope {
namespace {

/// Named after nights, about evenly along the axis.
std::vector<Tick> nightTicks(const std::vector<Night>& nights) {
    constexpr double mostSteps = 8;
    const double step = (nights.back().position - nights.front().position) / mostSteps;
    std::vector<Tick> ticks;
    for (const Night& night : nights) {
        if (ticks.empty() || (night.position >= ticks.back().value + step && night.at != ticks.back().label)) {
            ticks.push_back({night.position, night.at});
        }
    }
    return ticks;
}

ChartSeries nightMarkers(const History& history, const QString& metric, SeriesStyle style) {
    ChartSeries markers{.label = history.line.series.label.isEmpty() ? Tr::tr("results") : history.line.series.label,
                        .origin = history.line.series.origin,
                        .mark = Mark::Points,
                        .colour = style.colour,
                        .marker = style.marker};
    for (auto value = history.values.begin(); const Night& night : history.line.nights) {
        QStringList lines{night.at, night.commit, meanText(metricValues(night.runs, metric), metric)};
        lines.removeAll(QString());
        markers.points.push_back(
            {.x = night.position, .y = *value++, .tooltip = lines.join(u'\n'), .runIds = idsOf(night.runs)});
    }
    return markers;
}

ChartSeries levelLines(const History& history, const QString& metric) {
    const std::vector<Night>& nights = history.line.nights;
    ChartSeries lines{
        .label = Tr::tr("level (fitted)"), .origin = Origin::Modelled, .mark = Mark::Curve, .colour = greyColour};
    for (const Level& level : history.levels) {
        const double to = nights[std::min(level.end, nights.size() - 1)].position;
        const QString tooltip = metricText(level.value, metric);
        lines.points.push_back({.x = nights[level.begin].position, .y = level.value, .tooltip = tooltip});
        lines.points.push_back({.x = to, .y = level.value, .tooltip = tooltip});
    }
    return lines;
}

ChartSpec historyChart(const History& history, const QString& metric, SeriesStyle style) {
    // From 0, a step of a few per cent would not show.
    const auto [lowest, highest] = std::ranges::minmax(history.values);
    const double room = std::max((highest - lowest) * 0.15, highest * 0.03);
    ChartSpec chart{.x = {.title = history.line.isDated ? Tr::tr("date") : history.line.along,
                          .ticks = nightTicks(history.line.nights)},
                    .y = {.title = metricTitle(metric), .range = Range{std::max(lowest - room, 0.0), highest + room}},
                    .series = {nightMarkers(history, metric, style), levelLines(history, metric)}};
    for (const Step& change : history.changes) {
        chart.rules.push_back(
            {.value = change.night.position, .label = listText({change.night.at, changeText(change.ratio())})});
    }
    return chart;
}

} // namespace

Panel historyCharts(const Answer& answer, const ChartOptions& options) {
    constexpr std::size_t mostCharts = 4;
    std::vector<Series> shown;
    for (const History& history :
         answer.histories | std::views::take(options.drawsAll ? answer.histories.size() : mostCharts)) {
        shown.push_back(history.line.series);
    }

    Panel panel{.notes = sourceNotes(shown), .columns = shown.size() > 2 ? 2U : 1U, .subtitle = subtitleOf(shown)};
    const std::vector<SeriesStyle> styles = options.styles.of(shown);
    for (std::size_t place = 0; place < shown.size(); ++place) {
        panel.charts.push_back(historyChart(answer.histories[place], answer.metric, styles[place]));
        panel.charts.back().title = answer.histories.size() > 1 ? shown[place].label : QString();
    }
    if (shown.size() < answer.histories.size()) {
        panel.notes << fill(Tr::tr("Shows the %1 of %2 series that change most."), shown.size(),
                            answer.histories.size());
    }
    return panel;
}

Figure historyFigure(std::span<const Run> runs, const ChartOptions& options) {
    constexpr std::size_t mostHistories = 3;
    const std::vector<Answer> answers = historyAnswers(runs, options.x, options.metric);
    Figure figure;
    for (const Answer& answer : answers | std::views::take(mostHistories)) {
        figure.push_back(answerPanel(answer, options));
    }
    if (figure.empty()) {
        return {blankPanel(Tr::tr("History"),
                           Tr::tr("No run has both a date and a result. -x names what else puts them in order."))};
    }
    return figure;
}

} // namespace benchscope

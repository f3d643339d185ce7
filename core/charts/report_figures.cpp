#include "core/charts/report_figures.h"

#include "core/charts/answer_panel.h"
#include "core/charts/overview.h"
#include "core/charts/percentile_panel.h"
#include "core/charts/plan_panel.h"
#include "core/charts/profile_panels.h"
#include "core/charts/ratio_chart.h"
#include "core/charts/timeline_panel.h"
#include "core/charts/waits_panel.h"
#include "core/data/text.h"
#include "core/wording/headline.h"

namespace benchscope {
namespace {

constexpr std::size_t mostReportAnswers = 16;
/// A line over less of the time axis leaves its lane nearly blank.
constexpr double leastCover = 0.25;

double timelineSeconds(const Run& run) {
    return run.timeline && isUsable(run) ? run.timeline->secondsAt(run.timeline->tps.size()) : 0;
}

bool isNearlyBlank(const ChartSpec& lane) {
    const auto fillsLane = [&](const ChartSeries& series) {
        const auto shown = std::ranges::count_if(series.samples.y, [](double value) { return value > 0; });
        return static_cast<double>(shown) * series.samples.stepX >=
               leastCover * (lane.x.range->to - lane.x.range->from);
    };
    return !lane.heatMap && std::ranges::none_of(lane.series, fillsLane);
}

/// Without the runs and lanes that would show next to nothing on paper, where one cannot zoom.
Panel reportTimeline(std::span<const Run> runs, const ChartOptions& options) {
    double longest = 0;
    for (const Run& run : runs) {
        longest = std::max(longest, timelineSeconds(run));
    }

    Runs longRuns;
    std::ranges::copy_if(runs, std::back_inserter(longRuns),
                         [&](const Run& run) { return timelineSeconds(run) > leastCover * longest; });
    Panel panel = timelinePanel(longRuns, options);
    // The first lane is the tps, whose zeros are stalls.
    const auto blank = std::ranges::remove_if(panel.charts | std::views::drop(1), isNearlyBlank);
    panel.charts.erase(blank.begin(), blank.end());
    return panel;
}

Panel reportFlames(std::span<const Run> runs, const ChartOptions& options) {
    return profileSheet(runs, options).flames;
}

} // namespace

ReportFigures reportFigures(std::span<const Run> runs, const ChartOptions& options) {
    std::vector<Answer> answers = answersOf(runs, askedIn(options));
    const std::size_t leftOut = answers.size() - std::min(answers.size(), mostReportAnswers);
    answers.resize(answers.size() - leftOut);

    ReportFigures figures;
    std::ranges::transform(answers, std::back_inserter(figures.headlines), headlineOf);
    if (leftOut > 0) {
        figures.headlines << fill(Tr::tr("Further answers, whose points are in the tables: %1"), leftOut);
    }
    for (const Answer& answer : chartedAnswers(std::move(answers))) {
        figures.cards.push_back(answerPanel(answer, options));
    }

    for (const auto panelOf : {reportFlames, planPanel, reportTimeline, percentilePanel, waitsPanel, comparePanel}) {
        if (Panel panel = panelOf(runs, options); !isBlankPanel(panel)) {
            figures.further.push_back(std::move(panel));
        }
    }
    return figures;
}

} // namespace benchscope

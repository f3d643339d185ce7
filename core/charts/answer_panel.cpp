#include "core/charts/answer_panel.h"

#include "core/charts/channels.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/history_panel.h"
#include "core/charts/rate_panel.h"
#include "core/charts/ratio_marks.h"
#include "core/charts/row_chart.h"
#include "core/charts/run_panel.h"
#include "core/charts/sources.h"
#include "core/charts/sweep_chart.h"
#include "core/charts/timeline_panel.h"
#include "core/charts/writeback_panels.h"
#include "core/data/text.h"
#include "core/wording/card.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

constexpr std::size_t mostHistograms = 6;

enum class Picture { Sweep, Rows, Histograms, Timeline, Figures, Checkpoints, Vacuums, Dispute, History, Rates };

Picture pictureFor(const Answer& answer) {
    if (answer.question == question::stalls) {
        return answer.runs.size() == 1 && answer.runs.front()->timeline ? Picture::Timeline : Picture::Histograms;
    }
    if (answer.question == question::run) {
        return Picture::Figures;
    }
    if (answer.question == question::history) {
        return Picture::History;
    }
    if (answer.rates) {
        return Picture::Rates;
    }
    if (answer.dispute) {
        return Picture::Dispute;
    }
    if (answer.cost) {
        return answer.question == question::checkpoints ? Picture::Checkpoints : Picture::Vacuums;
    }
    return answer.x.isEmpty() ? Picture::Rows : Picture::Sweep;
}

RunRefs joinedRuns(RunRefs runs, const RunRefs& more) {
    runs.insert(runs.end(), more.begin(), more.end());
    return runs;
}

/// The factor that the answer is about gets the hues.
QString hueOf(const Answer& answer) {
    if (answer.comparisons) {
        return answer.comparisons->by;
    }
    const auto lever = std::ranges::find_if(answer.levers, [&](const Lever& one) { return one.key != answer.x; });
    return lever == answer.levers.end() ? QString() : lever->key;
}

/// A run of each line or row that the headline speaks of.
RunRefs featuredRuns(const Answer& answer) {
    std::vector<const Comparison*> contrasts;
    if (answer.comparisons) {
        for (const Candidate& candidate : answer.comparisons->candidates | std::views::take(2)) {
            contrasts.push_back(&candidate.comparisons.front());
        }
    } else if (answer.question == question::ranking) {
        contrasts.push_back(&answer.contrasts.back());
    } else if (!answer.sweeps.empty()) {
        contrasts.push_back(&answer.sweeps.front().reach);
    }

    RunRefs runs;
    for (const Comparison* contrast : contrasts) {
        std::ranges::copy(contrast->baseline | std::views::take(1), std::back_inserter(runs));
        std::ranges::copy(contrast->candidate | std::views::take(1), std::back_inserter(runs));
    }
    return runs;
}

void markContrasts(Panel& panel, const Answer& answer) {
    if (answer.comparisons && markRatios(panel, answer.contrasts)) {
        const QString baseline = sideText(answer.comparisons->by, answer.comparisons->baseline);
        addToSubtitle(panel, fill(Tr::tr("ratios to %1"), baseline));
    }
}

/// A plain table with neither a partition count nor a scale has no place on the axis, but is what the answer is about.
void addUnplacedBaseline(std::vector<Series>& series, const RunRefs& baseline) {
    const Factor axis = series.front().axis;
    const Run& run = *baseline.front();
    if (!axis.positionOf(run.params)) {
        series.push_back({run.params, run.origin, Tr::tr("plain table"), baseline, axis});
    }
}

Panel answerSweep(const Answer& answer, const ChartOptions& options, const CardExtras& extras) {
    const RunRefs runs = joinedRuns(answer.runs, extras.beside);
    const Factor own = factorOf(runs, answer.x);
    const Factor axis = own.magnitudesOnly().levels.size() > 1 ? own.magnitudesOnly() : own;
    SweepSpec sweep{.series = sweepsAmong(seriesAlong(runs, axis), answer.metric),
                    .metric = answer.metric,
                    .featured = featuredRuns(answer)};
    if (sweep.series.empty()) {
        return {};
    }

    const bool isOfPartitions = answer.question == question::partitions;
    if (isOfPartitions) {
        addUnplacedBaseline(sweep.series, answer.sweeps.front().reach.baseline);
        sweep.statementColumns = extras.detailed;
    }

    Panel panel = sweepPanel(sweep, options);
    if (isOfPartitions) {
        markReach(panel, answer.sweeps.front().reach);
    } else if (answer.question == question::ranking) {
        if (answer.better) {
            markBest(panel, answer.contrasts.front().baseline, answer.metric);
        }
    } else {
        markContrasts(panel, answer);
    }
    return panel;
}

Panel answerRows(const Answer& answer, const ChartOptions& options) {
    RowSpec rows{.groups = repeatGroups(answer.runs), .metric = answer.metric, .featured = featuredRuns(answer)};
    std::erase_if(rows.groups, [&](const Series& group) { return metricValues(group.runs, answer.metric).empty(); });
    if (rows.groups.empty()) {
        return {};
    }

    if (answer.comparisons) {
        // The sides of one comparison stand together.
        QStringList keys = answer.design->keys;
        keys.removeAll(answer.comparisons->by);
        sortByLevels(rows.groups, keys + QStringList{answer.comparisons->by});
    } else {
        rows.rankedBy = answer.better.value_or(Better::Higher);
    }

    Panel panel = rowPanel(std::move(rows), options);
    if (answer.comparisons) {
        markContrasts(panel, answer);
        return panel;
    }

    if (markRatios(panel, answer.contrasts)) {
        addToSubtitle(panel, Tr::tr("ratios to the top row"));
    }
    if (answer.levers.size() > 1) {
        addToSubtitle(panel, fill(Tr::tr("coloured by %1"), options.colourBy));
    }
    return panel;
}

Panel answerHistograms(const Answer& answer, const ChartOptions& options, const CardExtras& extras) {
    RunRefs runs = answer.runs;
    // Among many points, those that stall most are the ones that the card speaks of.
    const bool showsWorst = answer.stalls.size() > mostHistograms && answer.stalls.front().share > 0;
    if (showsWorst) {
        runs.clear();
        for (const PointStalls& point : answer.stalls | std::views::take(mostHistograms)) {
            runs = joinedRuns(runs, point.point->repeats);
        }
        std::ranges::sort(runs, {}, &Run::id);
    }

    runs = joinedRuns(runs, extras.beside);
    Focus focus =
        showsWorst || answer.stalls.size() <= mostHistograms ? focusOnAll(runs, hasRates) : focusOn(runs, hasRates);
    if (extras.beside.empty()) {
        sortByLevels(focus.groups, answer.design->keys);
    }
    if (showsWorst) {
        focus.notes << fill(Tr::tr("Shows the %1 of %2 set-ups that stall most."), mostHistograms,
                            answer.stalls.size());
    }

    const auto thresholdOf = [&](const Run& run) {
        const auto found =
            std::ranges::find(answer.stalls, run.params, [](const PointStalls& one) { return one.point->params; });
        return std::optional((found == answer.stalls.end() ? answer.stalls.front() : *found).stalls.stallTps);
    };
    return histogramsOf(focus, thresholdOf, options);
}

Panel answerTimeline(const Answer& answer, const ChartOptions& options) {
    Panel panel = stallTimelinePanel(*answer.runs.front(), answer.stalls.front().stalls.stallTps, options);
    for (const Incident& incident : answer.incidents) {
        if (incident.kind != Incident::Kind::Stall && !panel.charts.empty()) {
            const bool isDip = incident.kind == Incident::Kind::Dip;
            panel.charts.front().bands.push_back({{incident.fromS, incident.toS},
                                                  isDip ? Band::Kind::Highlight : Band::Kind::Neutral,
                                                  isDip ? Tr::tr("dip") : Tr::tr("burst in a lane")});
        }
    }

    // This card may stand in for that of the run, which would show the same timeline.
    for (const KeyFigure& figure : keyFigures(answer.runs, answer.metric)) {
        addToSubtitle(panel, about(figure.name, figure.value));
    }
    return panel;
}

Panel chartsFor(const Answer& answer, const ChartOptions& options, const CardExtras& extras) {
    switch (pictureFor(answer)) {
    case Picture::Sweep:
        return answerSweep(answer, options, extras);
    case Picture::Rows:
        return answerRows(answer, options);
    case Picture::Histograms:
        return answerHistograms(answer, options, extras);
    case Picture::Timeline:
        if (extras.detailed || !extras.beside.empty()) {
            return answerHistograms(answer, options, extras);
        }
        return answerTimeline(answer, options);
    case Picture::Checkpoints:
    case Picture::Vacuums:
        return splitHistograms(*answer.cost, answer.stallTps, options);
    case Picture::Dispute:
        return disputePanel(answer, options);
    case Picture::History:
        return historyCharts(answer, options);
    case Picture::Rates:
        return rateCharts(answer, options);
    case Picture::Figures:
        break;
    }
    return runPanel(answer.design->points.front().repeats, answer.metric, options);
}

} // namespace

Asked askedIn(const ChartOptions& options) {
    return {.stallTps = options.stallTps, .budgetMs = options.budgetMs, .metric = options.metric};
}

Panel answerPanel(const Answer& answer, const ChartOptions& options, const CardExtras& extras) {
    ChartOptions own = options;
    own.fits = options.fits && extras.detailed;
    own.colourBy = options.colourBy.isEmpty() ? hueOf(answer) : options.colourBy;
    Panel panel = chartsFor(answer, own, extras);

    const Card card = cardOf(answer);
    panel.topic = card.topic;
    panel.title = card.headline;
    panel.why = card.why.isEmpty() ? QString() : fill(Tr::tr("Why: %1"), card.why);
    if (const FunctionCause* cause = answer.functionCause()) {
        panel.evidence = FlameChoice{cause->slowRun, cause->fastRun, cause->gap.name};
    }
    panel.caveat = shownCaveat(card);
    return panel;
}

bool sharesChart(const Answer& one, const Answer& other) {
    const auto chartOf = [](const Answer& answer) {
        const bool showsTimeline =
            answer.question == question::run && answer.runs.size() == 1 && !hasBars(*answer.runs.front());
        return showsTimeline ? Picture::Timeline : pictureFor(answer);
    };
    return one.design == other.design && one.x == other.x && chartOf(one) == chartOf(other);
}

} // namespace benchscope

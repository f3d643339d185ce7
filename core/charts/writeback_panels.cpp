#include "core/charts/writeback_panels.h"

#include "core/charts/axis_scale.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/row_chart.h"
#include "core/charts/sources.h"
#include "core/charts/timeline_panel.h"
#include "core/data/text.h"
#include "core/models/writeback_text.h"
#include "core/wording/cut_text.h"
#include "core/wording/dispute_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

constexpr double checkpointsInTimeline = 3;

Runs simulatedRuns(std::span<const WritebackResult> results) {
    Runs runs;
    for (const WritebackResult& result : results) {
        if (result.run) {
            runs.push_back(*result.run);
        }
    }
    return runs;
}

ChartSpec flushSizesChart(const WritebackResult& result) {
    const FlushStatistics& flushes = result.flushes;
    ChartSpec chart{.title = withBasis(describe(result.setup), result.flushBasis),
                    .x = {.title = Tr::tr("pages in a request")},
                    .y = {.title = Tr::tr("share of pages (%)"), .range = Range{0, 105}}};
    if (!flushes.meanPages()) {
        chart.emptyText = Tr::tr("The checkpointer makes no flush requests.");
        return chart;
    }

    ChartSeries bars{.origin = Origin::Modelled,
                     .mark = Mark::Bars,
                     .colour = static_cast<int>(result.setup.context),
                     .barWidth = 0.9};
    for (qint64 size = 0; const qint64 requests : flushes.requestsBySize) {
        if (const double share = static_cast<double>(size * requests) / static_cast<double>(flushes.pages); share > 0) {
            bars.points.push_back({.x = static_cast<double>(size),
                                   .y = 100 * share,
                                   .tooltip = fill(Tr::tr("Requests of size %1: %2, with %3 of the pages"), size,
                                                   requests, percentText(share))});
        }
        ++size;
    }

    chart.series = {std::move(bars)};
    chart.captions = {
        fill(Tr::tr("%1 pages in %2 requests, %3 on average"), flushes.pages, flushes.requests, *flushes.meanPages()),
        fill(Tr::tr("%1 changes of file"), flushes.fileChanges)};
    return chart;
}

using Drawing = std::function<Result<Figure>(const CalibrationTargets&, const Calibration&)>;

Result<Figure> drawCalibrated(std::span<const Run> runs, const Drawing& draw) {
    const CalibrationTargets targets = TRY(calibrationTargets(refsOf(runs)));
    const Calibration calibration = TRY(calibrate(targets.cases, targets.assumedModel()));

    Figure figure = TRY(draw(targets, calibration));
    figure.back().notes << calibrationNotes(calibration).first();
    if (const QString part = cutSentence(refsOf(runs)); !part.isEmpty()) {
        figure.back().notes << part;
    }
    return figure;
}

Figure calibratedFigure(std::span<const Run> runs, const Drawing& draw) {
    const auto figure = drawCalibrated(runs, draw);
    if (!figure) {
        return {blankPanel(Tr::tr("Writeback model"), figure.error().sentence())};
    }
    return *figure;
}

} // namespace

Panel flushSizesPanel(std::span<const WritebackResult> results) {
    Panel panel{.title = Tr::tr("Flush requests")};
    std::size_t sizes = 4;
    for (const WritebackResult& result : results) {
        panel.charts.push_back(flushSizesChart(result));
        sizes = std::max(sizes, result.flushes.requestsBySize.size());
    }

    // Round numbers alone would put a tick at 2.5 pages.
    const auto step = static_cast<std::size_t>(roundStep(std::max(static_cast<double>(sizes) / 6, 1.0)));
    for (ChartSpec& chart : panel.charts) {
        chart.x.range = Range{0, static_cast<double>(sizes)};
        for (std::size_t size = 0; size <= sizes; size += step) {
            chart.x.ticks.push_back({static_cast<double>(size), QString::number(size)});
        }
    }

    panel.notes = {
        results.front().drawn
            ? Tr::tr("Model output, for one checkpoint of generated dirty pages. A faster load dirties more of them.")
            : Tr::tr("Model output, for one checkpoint of real dirty pages.")};
    return panel;
}

Panel simulatedTpsPanel(std::span<const WritebackResult> results, const Runs& measured, const ChartOptions& options) {
    Focus focus;
    for (const WritebackResult& result : results) {
        const Run& run = *result.run;
        focus.groups.push_back({run.params, run.origin, run.name, {&run}});
    }
    for (Series& group : repeatGroups(measured)) {
        if (group.origin == Origin::Measured && !group.label.isEmpty()) {
            group.label = fill(Tr::tr("%1 (measured)"), group.label);
        }
        focus.groups.push_back(std::move(group));
    }

    // Measured runs bring their own threshold, under which the model is then judged too.
    const RunRefs judged = measured.empty() ? focus.groups.front().runs : refsOf(measured);
    const std::optional<double> stallTps = options.stallTps ? options.stallTps : defaultStallTps(judged);
    Panel panel = histogramsOf(focus, [&](const Run&) { return stallTps; }, options);
    for (std::size_t place = 0; place < panel.charts.size(); ++place) {
        for (ChartSeries& series : panel.charts[place].series) {
            series.colour = place < results.size() ? static_cast<int>(results[place].setup.context) : greyColour;
        }
    }
    panel.notes << basisNotes();
    return panel;
}

Panel simulatedTimelinePanel(std::span<const WritebackResult> results, const WritebackConstants& constants,
                             const ChartOptions& options) {
    Runs runs = simulatedRuns(results);
    for (Run& run : runs) {
        Track& tps = run.timeline->tps;
        tps.resize(std::min(tps.size(), static_cast<std::size_t>(checkpointsInTimeline * constants.intervalS)));
    }
    Panel panel = timelinePanel(runs, options);
    panel.notes << basisNotes();
    return panel;
}

Panel modelBesideRuns(const Calibration& calibration, const Runs& measured) {
    const auto stalledText = [](const TpsSummary& rates) {
        return rates.stallShare > 0 ? fill(Tr::tr("%1 stalled"), shareText(*rates.stallShare)) : QString();
    };
    const QString ofModel = withBasis(Tr::tr("the model"), calibration.basis());

    std::vector<TpsBar> bars;
    for (int colour = 0; const auto& [target, modelled] : calibration.cases) {
        bars.push_back({describeStorage(target.setup),
                        target.origin,
                        colour,
                        {},
                        target.measured.mean,
                        stalledText(target.measured)});
        bars.push_back({ofModel, Origin::Modelled, colour++, {}, modelled.mean, stalledText(modelled)});
    }

    const std::vector<Series> groups = repeatGroups(measured);
    return {.title = Tr::tr("Model and measurement"),
            .charts = {tpsBarChart(bars)},
            .notes = sourceNotes(groups),
            .subtitle = subtitleOf(groups)};
}

Panel disputePanel(const Answer& answer, const ChartOptions& options) {
    const auto barOf = [](const Arrangement& arrangement, int colour) -> TpsBar {
        const QString name = arrangementName(arrangement);
        if (arrangement.point) {
            return {name, arrangement.point->origin, colour, arrangement.point->repeats};
        }
        return {
            legendLabel({.origin = Origin::Modelled, .label = name}), Origin::Modelled, colour, {}, arrangement.tps};
    };

    const Dispute& dispute = *answer.dispute;
    const QString proposal = Tr::tr("a context each (modelled)");
    const int colourOfFew = options.styles.colourOf(*dispute.few.point->repeats.front()).value_or(greyColour);
    const int colour = options.styles.colourOf(*dispute.oneDisk.point->repeats.front()).value_or(0);
    std::vector bars{barOf(dispute.few, colourOfFew)};
    for (const Arrangement* many : {&dispute.oneDisk, &dispute.manyDisks}) {
        bars.push_back(barOf(*many, colour));
        bars.push_back({proposal, Origin::Modelled, colour, {}, many->tps * many->contextGain});
    }

    const std::vector<Series> groups = repeatGroups(answer.runs);
    Panel panel{.charts = {tpsBarChart(bars)}, .notes = sourceNotes(groups), .subtitle = subtitleOf(groups)};
    addToSubtitle(panel, Tr::tr("solid bars are measured"));
    panel.notes << Tr::tr("With a context each, the rate is that of the bar above, times the model's gain.");
    panel.notes << calibrationNotes(dispute.calibration);
    return panel;
}

ChartSpec contextGainChart(std::span<const ContextComparison> comparisons) {
    ChartSpec chart{
        .x = {.title = Tr::tr("tablespaces"), .scale = Scale::Log},
        .y = {.title = Tr::tr("gain in mean tps (%)")},
        .series = {{.label = withBasis(Tr::tr("all on one disk"), Basis::Predicted), .origin = Origin::Modelled},
                   {.label = withBasis(Tr::tr("a disk each"), Basis::Predicted),
                    .origin = Origin::Modelled,
                    .colour = 1,
                    .marker = 1}}};
    for (const ContextComparison& row : comparisons) {
        const auto count = static_cast<double>(row.tablespaces);
        const bool hasRange = row.gain.low < row.gain.high;
        chart.series[row.disks == 1 ? 0 : 1].points.push_back(
            {.x = count,
             .y = 100 * row.gain.value,
             .spread = hasRange ? std::optional(Range{100 * row.gain.low, 100 * row.gain.high}) : std::nullopt,
             .tooltip = fill(Tr::tr("Predicted: %1 tps with a shared context, %2 tps with separate ones"),
                             row.sharedTps.value, row.separateTps.value)});
        if (row.disks == 1) {
            chart.x.ticks.push_back({count, exactNumber(count)});
        }
    }
    return chart;
}

Figure writebackFigure(std::span<const Run> runs, const ChartOptions& options) {
    const auto draw = [&](const CalibrationTargets& targets, const Calibration& calibration) -> Result<Figure> {
        const auto results = TRY(simulateBothContexts(targets.cases.back().setup, calibration.model));
        // More histograms than those of one comparison would be too small to read.
        const bool hasFewCases = targets.cases.size() <= 2;
        return Figure{flushSizesPanel(results), hasFewCases ? simulatedTpsPanel(results, targets.runs, options)
                                                            : modelBesideRuns(calibration, targets.runs)};
    };
    return calibratedFigure(runs, draw);
}

Figure diskExperimentFigure(std::span<const Run> runs, const ChartOptions&) {
    const auto draw = [](const CalibrationTargets&, const Calibration& calibration) -> Result<Figure> {
        const DiskExperiment experiment = TRY(runDiskExperiment(calibration, usualTablespaceCounts, defaultFlushAfter));
        return Figure{{.title = withBasis(Tr::tr("What a flush context for each tablespace gains"), Basis::Predicted),
                       .charts = {contextGainChart(experiment.comparisons)},
                       .notes = experimentNotes(experiment) + basisNotes()}};
    };
    return calibratedFigure(runs, draw);
}

} // namespace benchscope

#include "core/charts/writeback_card.h"

#include "core/charts/writeback_panels.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

#include <set>

namespace benchscope {
namespace {

/// A smaller gain changes its sign with the seed.
constexpr double leastContextGain = 0.01;

Prediction withoutRange(double value) {
    return {value, value, value};
}

Panel gainsPanel(const WritebackQuestion& question) {
    if (question.dirtyPages) {
        return blankPanel({}, Tr::tr("Real dirty pages fix the number of tablespaces. Choose another picture."));
    }

    std::set<int> counts(usualTablespaceCounts.begin(), usualTablespaceCounts.end());
    counts.insert(std::max(question.setup.tablespaces, 2));
    std::vector<ContextComparison> rows;
    for (const int count : counts) {
        for (const int disks : {1, count}) {
            const WritebackCase setup{.tablespaces = count, .disks = disks, .flushAfter = question.setup.flushAfter};
            const ContextRates rates = ratesOfContexts(setup, question.model);
            rows.push_back({count, disks, withoutRange(rates.sharedTps), withoutRange(rates.separateTps),
                            withoutRange(rates.gain())});
        }
    }

    ChartSpec chart = contextGainChart(rows);
    for (ChartSeries& line : chart.series) {
        line.end.value = percentText(line.points.back().y / 100, 0);
    }
    return Panel{.charts = {std::move(chart)}};
}

Panel writebackPicture(const WritebackQuestion& question, std::span<const WritebackResult> both, ChartOptions options) {
    if (!options.stallTps) {
        options.stallTps = question.model.stallTps;
    }

    // Where no commit waits, there is no rate to draw.
    switch (question.setup.walOnOwnDisk ? WritebackPicture::FlushSizes : question.picture) {
    case WritebackPicture::Histograms:
        return simulatedTpsPanel(both, question.measured ? question.measured->runs : Runs(), options);
    case WritebackPicture::Gains:
        return gainsPanel(question);
    case WritebackPicture::Timeline:
        return simulatedTimelinePanel(both, question.model.constants, options);
    case WritebackPicture::BesideRuns:
        if (!question.measured) {
            return blankPanel({}, Tr::tr("Tick Calibrate on my runs to see the model beside them."));
        }
        return modelBesideRuns(setAgainst(question.measured->cases, question.model), question.measured->runs);
    case WritebackPicture::FlushSizes:
        break;
    }
    return flushSizesPanel(both);
}

QString writebackHeadline(std::span<const WritebackResult> both) {
    const WritebackCase& setup = both.front().setup;
    if (setup.walOnOwnDisk) {
        return Tr::tr("With the WAL on a disk of its own, no commit waits for a checkpoint either way");
    }

    const QString tablespaces =
        setup.tablespaces == 1 ? Tr::tr("1 tablespace") : fill(Tr::tr("%1 tablespaces"), setup.tablespaces);
    const QString disks = setup.disks == 1 ? Tr::tr("one disk") : fill(Tr::tr("%1 disks"), setup.disks);
    const double gain = ContextRates{*both.front().run->tps, *both.back().run->tps}.gain();
    if (std::abs(gain) < leastContextGain) {
        return fill(Tr::tr("With %1 on %2, separate flushing would change nothing"), tablespaces, disks);
    }
    return fill(gain > 0 ? Tr::tr("With %1 on %2, separate flushing would give %3 more tps")
                         : Tr::tr("With %1 on %2, separate flushing would give %3 less tps"),
                tablespaces, disks, percentText(std::abs(gain), 0));
}

KeyFigure contextFigure(const WritebackResult& result) {
    const QString name =
        withBasis(result.setup.context == FlushContext::Shared ? Tr::tr("shared context, as PostgreSQL has")
                                                               : Tr::tr("separate contexts, as proposed"),
                  result.diskBasis);
    if (result.run) {
        return {metricText(*result.run->tps, "tps"), name};
    }
    if (result.utilisation > 1) {
        return {fill(Tr::tr("checkpoint %1 late"), secondsText(result.overrunS)), name};
    }
    return {fill(Tr::tr("disk %1 busy"), percentText(result.utilisation, 0)), name};
}

QString writebackReason(std::span<const WritebackResult> both) {
    const FlushStatistics& shared = both.front().flushes;
    const FlushStatistics& separate = both.back().flushes;
    if (shared.requests == 0) {
        return Tr::tr("The checkpointer makes no flush requests.");
    }
    return fill(
        Tr::tr("A checkpoint gathers written pages in a list, its context, before it flushes them to disk. With one "
               "list for all tablespaces it jumps between files %1 times; with one for each, %2 times."),
        figureText(static_cast<double>(shared.fileChanges)), figureText(static_cast<double>(separate.fileChanges)));
}

} // namespace

Result<Panel> writebackCard(const WritebackQuestion& question, const ChartOptions& options) {
    const auto both = TRY(simulateBothContexts(question.setup, question.model, question.dirtyPages.get()));
    Panel panel = writebackPicture(question, both, options);

    panel.topic = Tr::tr("Would it help to flush each tablespace separately?");
    panel.title = writebackHeadline(both);
    if (panel.subtitle.isEmpty()) {
        panel.subtitle = Tr::tr("modelled");
    }
    panel.figures = {contextFigure(both.front()), contextFigure(both.back())};
    panel.why = writebackReason(both);
    panel.caveat =
        joinedSentences({Tr::tr("A model, not a measurement: no server has separate contexts."), question.source});
    panel.notes.clear();
    return panel;
}

} // namespace benchscope

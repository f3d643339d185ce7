#include "core/analysis/run_facts.h"
#include "core/data/text.h"
#include "core/design/stall_thresholds.h"
#include "core/findings/finder.h"
#include "core/wording/stall_text.h"

namespace benchscope {
namespace {

constexpr double leastShare = 0.01;
/// A shorter timeline is mostly start-up.
constexpr std::size_t fewestIntervals = 10;

/// The common threshold, unless the run never gets far above it: a slow run is not a stalled one.
double thresholdFor(const Run& run, std::optional<double> common) {
    std::vector<double> tps = run.timeline->steadyTps();
    std::ranges::sort(tps);
    if (common && !tps.empty() && quantile(tps, 0.9) >= 1.8 * *common) {
        return *common;
    }
    return defaultStallTps({&run}).value_or(0);
}

std::optional<Weighed> fromTimelines(const Series& repeats, double stallTps) {
    const Run& first = *repeats.runs.front();
    const auto stalls = findStalls(repeats.runs, stallTps);
    const auto summary = perSecond(first, stallTps);
    // At a low fixed rate, the schedule itself leaves seconds nearly empty.
    if (!stalls || !summary || stalls->all.intervals < fewestIntervals || summary->max < 30 ||
        stalls->all.stalled == stalls->all.intervals) {
        return {};
    }

    QStringList sentences = describeStalls(*stalls);
    const bool stallsMatter = stalls->all.share() >= leastShare;
    if (!stallsMatter && !stalls->modes) {
        return {};
    }

    Finding finding{.kind = "stalls",
                    .sentence = about(repeats.label, stallsMatter ? sentences.takeFirst() : sentences.takeLast()),
                    .runIds = idsOf(repeats.runs),
                    .chart = "histogram",
                    .marked = std::pair(0.0, stallTps)};
    sentences << fill(repeats.runs.size() == 1 ? Tr::tr("Per second: %1.") : Tr::tr("Per second, first repeat: %1."),
                      summaryLine(*summary));
    finding.evidence = sentences.join(u' ');
    if (repeats.runs.size() == 1 && stallsMatter) {
        finding.chart = "timeline";
        finding.marked = {stalls->longestAtS, stalls->longestAtS + stalls->longestS};
    }
    return Weighed{stalls->all.share(), finding};
}

std::optional<Weighed> fromStatedSummary(const Series& repeats) {
    const auto& summary = repeats.runs.front()->statedSummary;
    if (!summary || !summary->stallTps || !(summary->stallShare >= leastShare)) {
        return {};
    }

    const QString sentence = fill(Tr::tr("%1 of the time is stalled at or under %2 tps."),
                                  percentText(*summary->stallShare), *summary->stallTps);
    return Weighed{*summary->stallShare,
                   {.kind = "stalls",
                    .sentence = about(repeats.label, sentence),
                    .evidence = fill(Tr::tr("Per second, as stated: %1."), summaryLine(*summary)),
                    .runIds = {repeats.runs.front()->id},
                    .chart = "histogram",
                    .marked = std::pair(0.0, *summary->stallTps)}};
}

} // namespace

std::vector<Finding> stallFindings(const FinderInput& input) {
    const StallThresholds common(input.runs, {});
    std::vector<Weighed> ranked;
    for (const Series& repeats : repeatGroups(input.runs)) {
        const Run& first = *repeats.runs.front();
        const auto found = first.timeline
                               ? fromTimelines(repeats, input.stallTps.value_or(thresholdFor(first, common.of(first))))
                               : fromStatedSummary(repeats);
        if (found) {
            ranked.push_back(*found);
        }
    }
    return heaviestFirst(std::move(ranked));
}

} // namespace benchscope

#include "core/wording/stall_text.h"

#include "core/analysis/spell_cost.h"
#include "core/analysis/spells.h"
#include "core/data/text.h"
#include "core/wording/cost_text.h"
#include "core/wording/phrases.h"
#include "core/wording/suspect_text.h"

namespace benchscope {
namespace {

QString episodeSentence(const Stalls& stalls) {
    if (stalls.episodes.empty()) {
        return fill(Tr::tr("The rate never fell to %1 tps."), stalls.stallTps);
    }
    if (stalls.all.stalled == stalls.all.intervals) {
        return fill(Tr::tr("The rate never rose above %1 tps."), stalls.stallTps);
    }
    return fill(Tr::tr("%1 of the time is stalled at or under %2 tps, in %n episode(s) of up to %3 s.", nullptr,
                       pluralCount(stalls.episodes.size())),
                percentText(stalls.all.share()), stalls.stallTps, stalls.longest().lengthS);
}

QStringList suspectSentences(const Run& run, std::optional<double> stallTps) {
    constexpr std::size_t mostIncidents = 8;
    const std::vector<Incident> incidents = findIncidents(run, stallTps, mostIncidents);
    return !incidents.empty() && incidents.front().suspects.wasWatched ? incidentSentences(incidents) : QStringList();
}

/// The intervals that have their middle in those seconds.
Stretch stretchOf(const Timeline& timeline, double fromS, double toS) {
    const auto count = static_cast<double>(timeline.tps.size());
    const auto placeOf = [&](double seconds) { return (seconds - timeline.offsetS) / timeline.intervalS - 0.5; };
    const double begin = std::clamp(std::ceil(placeOf(fromS)), 0.0, count);
    const double end = std::clamp(std::floor(placeOf(toS)) + 1, begin, count);
    return {static_cast<std::size_t>(begin), static_cast<std::size_t>(end)};
}

QString waitsWithin(const RunDetail& detail, Stretch stretch) {
    constexpr std::size_t mostWaits = 3;
    std::multimap<double, QString, std::greater<>> waits;
    for (const auto& [state, track] : detail.waits) {
        if (const auto backends = meanIn(track, stretch); backends >= 0.05) {
            waits.emplace(*backends, state);
        }
    }

    QStringList parts;
    for (const auto& [backends, state] : waits | std::views::take(mostWaits)) {
        parts << fill(Tr::tr("%1 in %2"), roundedNumber(backends, 2), state);
    }
    return parts.isEmpty() ? QString() : fill(Tr::tr("Backends: %1."), listText(parts));
}

/// Empty unless the checkpoints have a clock.
QString checkpointsWithin(const Run& run, Stretch stretch) {
    const std::vector<bool> mask = spellMask(run, Logged::Checkpoint);
    Track inside;
    std::ranges::transform(mask, std::back_inserter(inside), [](bool isInside) { return isInside ? 1.0 : 0.0; });
    const auto share = meanIn(inside, stretch);
    if (!share) {
        return {};
    }
    return *share > 0 ? fill(Tr::tr("A checkpoint ran for %1 of this time."), percentText(*share, 0))
                      : Tr::tr("No checkpoint ran.");
}

/// All but the waits and checkpoints, which have their own sentences.
QString otherSuspectsWithin(const Run& run, const RunDetail& detail, Stretch stretch) {
    Suspects suspects = suspectsIn(run, stretch);
    suspects.waits.clear();
    std::erase_if(suspects.spells, [](const Spell& spell) { return spell.kind == Logged::Checkpoint; });
    if (suspects.isEmpty()) {
        return detail.lanes.empty() ? QString() : Tr::tr("No lane moved with it.");
    }

    const QString text =
        suspectsText(suspects, run.timeline->secondsAt(stretch.begin), run.timeline->secondsAt(stretch.end));
    return fill(Tr::tr("It coincides with %1."), text);
}

} // namespace

QString checkpointSentence(const Stalls& stalls) {
    const auto begun = std::ranges::count(stalls.episodes, true, &Episode::startsInCheckpoint);
    return fill(
        Tr::tr("%1 of %2 stalls begin in a checkpoint: %3 of the time is stalled in checkpoints, and %4 outside."),
        begun, stalls.episodes.size(), shareText(stalls.inCheckpoints.share()),
        shareText(stalls.outsideCheckpoints.share()));
}

QString modesSentence(const Modes& modes) {
    return fill(Tr::tr("The rate has two modes, near %1 tps (%2 of the time) and %3 tps, so its average "
                       "describes neither."),
                modes.lowTps, percentText(modes.lowShare, 0), modes.highTps);
}

QStringList describeStalls(const Run& run, std::optional<double> stallTps) {
    QStringList sentences;
    if (const auto stalls = findStalls(run, stallTps)) {
        sentences << episodeSentence(*stalls) << suspectSentences(run, stallTps);
        if (stalls->modes) {
            sentences << modesSentence(*stalls->modes);
        }
    }
    for (const Logged kind : {Logged::Checkpoint, Logged::Vacuum}) {
        if (const auto cost = costOf({&run}, kind)) {
            sentences << asSentence(costHeadline(*cost));
        }
    }
    if (const auto tail = findTail(std::array{&run})) {
        sentences << percentileSentence(*tail);
        if (tail->fixedRateP99Ms) {
            sentences << hiddenTailSentence(*tail);
        }
    }
    return sentences;
}

QString describeSeconds(const Run& run, double fromS, double toS) {
    const Stretch stretch = stretchOf(*run.timeline, fromS, toS);
    const auto tps = meanIn(run.timeline->tps, stretch);
    if (!tps) {
        return {};
    }

    const std::shared_ptr<const RunDetail> detail = detailOrEmpty(run);
    const QString rate = fill(Tr::tr("%1, against a median of %2."), metricText(*tps, "tps"),
                              figureText(medianRate(run.timeline->steadyTps())));
    return joinedSentences({rate, waitsWithin(*detail, stretch), checkpointsWithin(run, stretch),
                            otherSuspectsWithin(run, *detail, stretch)});
}

QString percentileSentence(const Tail& tail) {
    const auto count = tail.latency.moments().count;
    QStringList figures;
    for (const auto& [percent, fewest] : {std::pair{50.0, 1U}, {90, 10}, {99, 100}, {99.9, 1000}, {99.99, 10'000}}) {
        if (count >= fewest) {
            figures << fill("p%1 %2", exactNumber(percent), durationText(*tail.latency.percentileMs(percent)));
        }
    }
    return fill(Tr::tr("Latency of %1 transactions: %2, maximum %3."), count, listText(figures),
                durationText(static_cast<double>(tail.latency.moments().maxUs) / 1000));
}

QString hiddenTailSentence(const Tail& tail) {
    return fill(Tr::tr("This closed-loop run hides its tail: p99 is %1, but clients send nothing during a pause, and "
                       "at a fixed rate it would be an estimated %2 or more."),
                durationText(*tail.latency.percentileMs(99)), durationText(*tail.fixedRateP99Ms));
}

} // namespace benchscope

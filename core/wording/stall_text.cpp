#include "core/wording/stall_text.h"

#include "core/analysis/spells.h"
#include "core/analysis/statistics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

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

QStringList describeStalls(const Stalls& stalls) {
    QStringList sentences{episodeSentence(stalls)};
    if (stalls.gathersInCheckpoints()) {
        sentences << checkpointSentence(stalls);
    }
    if (stalls.modes) {
        sentences << modesSentence(*stalls.modes);
    }
    return sentences;
}

/// Of the known values whose intervals have their middle in those seconds.
std::optional<double> meanWithin(const Timeline& timeline, const Track& track, double fromS, double toS) {
    std::vector<double> values;
    for (std::size_t interval = 0; interval < track.size(); ++interval) {
        const double middle = timeline.secondsAt(interval) + timeline.intervalS / 2;
        if (track[interval] && middle >= fromS && middle <= toS) {
            values.push_back(*track[interval]);
        }
    }
    return values.empty() ? std::nullopt : std::optional(sampleOf(values).mean);
}

QString waitsWithin(const Run& run, double fromS, double toS) {
    constexpr std::size_t mostWaits = 3;
    std::multimap<double, QString, std::greater<>> waits;
    if (run.detail) {
        for (const auto& [state, track] : run.detail->waits) {
            if (const auto backends = meanWithin(*run.timeline, track, fromS, toS); backends >= 0.05) {
                waits.emplace(*backends, state);
            }
        }
    }

    QStringList parts;
    for (const auto& [backends, state] : waits | std::views::take(mostWaits)) {
        parts << fill(Tr::tr("%1 in %2"), roundedNumber(backends, 2), state);
    }
    return parts.isEmpty() ? QString() : fill(Tr::tr("Backends: %1."), listText(parts));
}

/// Empty unless the checkpoints have a clock.
QString checkpointsWithin(const Run& run, double fromS, double toS) {
    const std::vector<bool> mask = spellMask(run, Logged::Checkpoint);
    Track inside;
    std::ranges::transform(mask, std::back_inserter(inside), [](bool isInside) { return isInside ? 1.0 : 0.0; });
    const auto share = meanWithin(*run.timeline, inside, fromS, toS);
    if (!share) {
        return {};
    }
    return *share > 0 ? fill(Tr::tr("A checkpoint ran for %1 of this time."), percentText(*share, 0))
                      : Tr::tr("No checkpoint ran.");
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
        sentences << describeStalls(*stalls);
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
    const auto tps = meanWithin(*run.timeline, run.timeline->tps, fromS, toS);
    const QString rate = tps ? fill(Tr::tr("%1, against a median of %2."), metricText(*tps, "tps"),
                                    figureText(medianRate(run.timeline->steadyTps())))
                             : QString();
    return joinedSentences({rate, waitsWithin(run, fromS, toS), checkpointsWithin(run, fromS, toS)});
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

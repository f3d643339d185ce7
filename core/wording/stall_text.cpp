#include "core/wording/stall_text.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

QString episodeSentence(const Stalls& stalls) {
    if (stalls.episodes == 0) {
        return fill(Tr::tr("The rate never fell to %1 tps."), stalls.stallTps);
    }
    if (stalls.all.stalled == stalls.all.intervals) {
        return fill(Tr::tr("The rate never rose above %1 tps."), stalls.stallTps);
    }
    return fill(Tr::tr("%1 of the time is stalled at or under %2 tps, in %n episode(s) of up to %3 s.", nullptr,
                       pluralCount(stalls.episodes)),
                percentText(stalls.all.share()), stalls.stallTps, stalls.longestS);
}

QString checkpointSentence(const Stalls& stalls) {
    const QString inside = percentText(stalls.inCheckpoints.share());
    const QString outside = percentText(stalls.outsideCheckpoints.share());
    const auto ratio = stalls.checkpointRatio();
    if (!ratio) {
        return fill(Tr::tr("Every stall falls inside a checkpoint, where %1 of the time is stalled."), inside);
    }
    if (*ratio < 1.5) {
        return fill(Tr::tr("Stalls do not gather in checkpoints: %1 of the time inside them, %2 outside."), inside,
                    outside);
    }
    return fill(Tr::tr("A stall is %1 times as likely inside a checkpoint (%2 of the time) as outside (%3)."),
                roundedNumber(*ratio, 2), inside, outside);
}

} // namespace

QStringList describeStalls(const Stalls& stalls) {
    QStringList sentences{episodeSentence(stalls)};
    if (stalls.comparesCheckpoints() && stalls.all.stalled < stalls.all.intervals) {
        sentences << checkpointSentence(stalls);
    }
    if (const auto& modes = stalls.modes) {
        sentences << fill(Tr::tr("The rate has two modes, near %1 tps (%2 of the time) and %3 tps, so its average "
                                 "describes neither."),
                          modes->lowTps, percentText(modes->lowShare, 0), modes->highTps);
    }
    return sentences;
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
                       "at a fixed rate it would be an estimated %2 or more. Run with a rate (-R) to measure it."),
                durationText(*tail.latency.percentileMs(99)), durationText(*tail.fixedRateP99Ms));
}

} // namespace benchscope

#include "core/answers/questions.h"
#include "core/data/quantity.h"

namespace benchscope {
namespace {

/// A shorter timeline is mostly start-up, and counts only if it all but stops.
constexpr std::size_t fewestIntervals = 10;
constexpr std::size_t fewestToStop = 5;
/// At a lower rate, the schedule itself leaves seconds nearly empty.
constexpr double lowestPeakTps = 30;
constexpr double leastStallWeight = 0.05;

std::optional<PointStalls> fromTimelines(const DesignPoint& point, std::optional<double> common, bool isChosen) {
    std::vector<double> tps;
    for (const Run* run : point.repeats) {
        if (run->timeline) {
            std::ranges::copy(run->timeline->steadyTps(), std::back_inserter(tps));
        }
    }
    std::ranges::sort(tps);
    if (tps.size() < fewestToStop * point.repeats.size() || tps.back() < lowestPeakTps) {
        return {};
    }
    if (tps.size() < fewestIntervals * point.repeats.size() && tps.front() > 0.1 * quantile(tps, 0.5)) {
        return {};
    }

    // A run that never gets far above the common threshold is slow, not stalled.
    const bool isCommon = isChosen || (common && quantile(tps, 0.9) >= 1.8 * *common);
    const double stallTps = (isCommon ? common : defaultStallTps(point.repeats)).value_or(0);
    const Stalls stalls = findStalls(point.repeats, stallTps).value_or(Stalls());
    return PointStalls{&point, stalls.all.share(), quantile(tps, 0.5), tps.front(), stalls};
}

std::optional<PointStalls> fromSummaries(const DesignPoint& point) {
    const auto stallTps = point.repeats.front()->statedSummary.value_or(TpsSummary()).stallTps;
    std::vector<double> shares;
    std::vector<double> medians;
    double lowestTps = HUGE_VAL;
    for (const Run* run : point.repeats) {
        if (const auto& summary = run->statedSummary; summary && summary->stallShare && summary->stallTps == stallTps) {
            shares.push_back(*summary->stallShare);
            medians.push_back(summary->median);
            lowestTps = std::min(lowestTps, summary->min);
        }
    }
    if (!stallTps || shares.empty()) {
        return {};
    }
    return PointStalls{&point, sampleOf(shares).mean, medianRate(medians), lowestTps, {.stallTps = *stallTps}};
}

/// One short dip in a long run is chance. A stall that comes back, lasts, or adds up is not.
bool matters(const PointStalls& point) {
    constexpr double leastShare = 0.01;
    constexpr double leastLengthS = 3;
    return point.share >= leastShare || point.stalls.rhythm() || point.stalls.longest().lengthS >= leastLengthS;
}

/// Between several points, it is their difference in stalls that weighs.
double stallWeight(const std::vector<PointStalls>& points) {
    constexpr double ordinaryShare = 0.02;
    if (!matters(points.front())) {
        return 0;
    }
    return leastStallWeight + std::log((points.front().share + ordinaryShare) /
                                       ((points.size() > 1 ? points.back().share : 0) + ordinaryShare));
}

std::vector<Cause> stallCauses(const PointStalls& worst) {
    std::vector<Cause> causes;
    if (worst.stalls.comparesCheckpoints() && effectOnTps(worst.point->repeats, Logged::Checkpoint).isCost) {
        causes.push_back({worst.point->params, worst.stalls});
    }

    const auto rhythm = worst.stalls.rhythm();
    const auto timeout = secondsIn(settingOf(*worst.point->repeats.front(), "checkpoint_timeout"));
    if (rhythm && timeout && std::abs(rhythm->periodS / *timeout - 1) < 0.03) {
        causes.push_back({worst.point->params, *rhythm});
    }
    return causes;
}

/// Where several points are compared and none stalls, no single run is worth reading.
std::vector<Incident> incidentsOf(const Answer& answer) {
    constexpr std::size_t mostIncidents = 8;
    const PointStalls& worst = answer.stalls.front();
    const Run* run = worst.stalls.longest().run;
    if (run == nullptr && answer.runs.size() == 1) {
        run = answer.runs.front();
    }
    return run ? findIncidents(*run, worst.stalls.stallTps, mostIncidents) : std::vector<Incident>();
}

} // namespace

const Incident* Answer::leadingDip() const {
    const Incident* leading = nullptr;
    for (const Incident& incident : incidents) {
        const bool lasts = incident.toS - incident.fromS > 1.5 * incident.run->timeline->intervalS;
        const bool isHeaviest = leading == nullptr || incident.weight > leading->weight;
        if (incident.kind == Incident::Kind::Dip && lasts && isHeaviest) {
            leading = &incident;
        }
    }
    return leading != nullptr && stalls.front().share == 0 ? leading : nullptr;
}

std::optional<Answer> stallsAnswer(Answer answer, const StallThresholds& thresholds, bool isChosen) {
    answer.runs.clear();
    for (const DesignPoint& point : answer.design->points) {
        if (point.repeats.empty()) {
            continue;
        }

        const Run& first = *point.repeats.front();
        if (auto found = first.timeline ? fromTimelines(point, thresholds.of(first), isChosen) : fromSummaries(point)) {
            answer.stalls.push_back(std::move(*found));
            std::ranges::copy(point.repeats, std::back_inserter(answer.runs));
        }
    }
    if (answer.stalls.empty()) {
        return {};
    }

    std::ranges::stable_sort(answer.stalls, std::greater(), &PointStalls::share);
    answer.question = question::stalls;
    answer.incidents = incidentsOf(answer);
    answer.weight = answer.leadingDip() ? leastStallWeight : stallWeight(answer.stalls);
    answer.causes = stallCauses(answer.stalls.front());
    return answer;
}

} // namespace benchscope

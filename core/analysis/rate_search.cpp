#include "core/analysis/rate_search.h"

#include "core/analysis/validity.h"
#include "core/data/grouping.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

namespace benchscope {
namespace {

RateTrial trialOf(const DesignPoint& point, double rate, const LatencyLimit& limit) {
    const auto keptUp = [](const Run* run) {
        return !hasWarning(allWarnings(*run), codeOf(Reason::RateMissed)) && lostShare(*run) < notableLoss;
    };
    RateTrial trial{.rate = rate, .point = point};
    trial.keptUp = point.failed.empty() && std::ranges::all_of(point.repeats, keptUp);

    if (const std::vector<double> latencies = metricValues(point.repeats, limit.metric); !latencies.empty()) {
        trial.worstMs = std::ranges::max(latencies);
        trial.holds = trial.keptUp && *trial.worstMs <= limit.ms;
    }
    return trial;
}

double roundRate(double rate) {
    return significant(rate, 3);
}

bool wasTried(const RateCurve& curve, double rate) {
    return std::ranges::count(curve.trials, rate, &RateTrial::rate) > 0;
}

/// These give the curve its shape. One disturbed run does not end the climb, as it would end a bisection.
std::optional<double> nextRung(const RateCurve& curve, double capacity, double lowestRate) {
    int missesInARow = 0;
    for (const double share : {0.25, 0.5, 0.75, 0.9}) {
        const double rate = roundRate(share * capacity);
        const auto trial = std::ranges::find(curve.trials, rate, &RateTrial::rate);
        if (trial != curve.trials.end()) {
            missesInARow = trial->holds ? 0 : missesInARow + 1;
        } else if (rate >= lowestRate && missesInARow < 2) {
            return rate;
        }
    }
    return std::nullopt;
}

} // namespace

const RateTrial* RateCurve::highest() const {
    const auto found = std::find_if(trials.rbegin(), trials.rend(), [](const RateTrial& trial) { return trial.holds; });
    return found == trials.rend() ? nullptr : &*found;
}

const RateTrial* RateCurve::firstMiss() const {
    const double held = highest() ? highest()->rate : 0;
    const auto found = std::ranges::upper_bound(trials, held, {}, &RateTrial::rate);
    return found == trials.end() ? nullptr : &*found;
}

std::vector<RateCurve> rateCurves(const RunRefs& runs, const LatencyLimit& limit) {
    const auto withoutRate = [](const DesignPoint& point) {
        Params params = point.params;
        params.erase(param::rate);
        return params;
    };

    std::vector<RateCurve> curves;
    for (const std::vector<DesignPoint>& points : groupedBy(designPoints(runs), withoutRate)) {
        RateCurve& curve = curves.emplace_back(RateCurve{withoutRate(points.front())});
        for (const DesignPoint& point : points) {
            if (const auto rate = numberParam(point.params, param::rate); rate > 0) {
                curve.trials.push_back(trialOf(point, *rate, limit));
            } else {
                curve.unthrottled = point;
            }
        }
        std::ranges::sort(curve.trials, {}, &RateTrial::rate);
    }
    return curves;
}

std::optional<double> nextRate(const RateCurve& curve, double seconds, int confirmations) {
    std::size_t runs = 1;
    for (const RateTrial& trial : curve.trials) {
        runs += trial.point.allRuns().size();
    }
    const auto capacity = curve.unthrottled.mean("tps");
    if (!(capacity > 0) || std::cmp_greater_equal(runs, runsOfSearch + confirmations)) {
        return std::nullopt;
    }

    // At random intervals, a run of fewer transactions may have none.
    constexpr double fewestTransactions = 10;
    const double lowestRate = std::max(fewestTransactions / seconds, *capacity / 300);
    if (const auto rung = nextRung(curve, *capacity, lowestRate)) {
        return rung;
    }

    const RateTrial* held = curve.highest();
    if (held == nullptr) {
        const double lower = curve.trials.empty() ? 0 : roundRate(curve.trials.front().rate / 4);
        return lower >= lowestRate ? std::optional(lower) : std::nullopt;
    }

    constexpr double closeEnough = 1.04;
    const double missed = curve.firstMiss() ? curve.firstMiss()->rate : 1.2 * std::max(*capacity, held->rate);
    const double middle = roundRate(std::sqrt(held->rate * missed));
    // The last runs are kept for confirming, unless a rate that failed that has left a wide gap.
    const bool hasRunsToSpare = runs < runsOfSearch - 1 || (missed > 1.25 * held->rate && runs <= runsOfSearch);
    if (missed > closeEnough * held->rate && hasRunsToSpare && !wasTried(curve, middle)) {
        return middle;
    }
    return std::ssize(held->point.repeats) < confirmations ? std::optional(held->rate) : std::nullopt;
}

} // namespace benchscope

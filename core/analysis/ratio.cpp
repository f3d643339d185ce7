#include "core/analysis/ratio.h"

#include "core/data/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace benchscope {
namespace {

struct Logs {
    std::vector<double> baseline;
    std::vector<double> candidate;
};

std::vector<double> logsOf(std::span<const Observation> side) {
    std::vector<double> logs;
    std::ranges::transform(side, std::back_inserter(logs), [](const Observation& run) { return std::log(run.value); });
    return logs;
}

/// A pair's name comes twice where an experiment was run again into the same study: those are matched in order.
Logs pairedLogs(std::span<const Observation> baseline, std::span<const Observation> candidate) {
    std::multimap<QString, double> waiting;
    for (const Observation& run : baseline) {
        if (!run.pair.isEmpty()) {
            waiting.emplace(run.pair, run.value);
        }
    }

    Logs logs;
    for (const Observation& run : candidate) {
        const auto partner = waiting.lower_bound(run.pair);
        if (partner != waiting.end() && partner->first == run.pair) {
            logs.baseline.push_back(std::log(partner->second));
            logs.candidate.push_back(std::log(run.value));
            waiting.erase(partner);
        }
    }
    return logs;
}

Estimate pairedEstimate(const Logs& logs) {
    std::vector<double> differences;
    std::ranges::transform(logs.candidate, logs.baseline, std::back_inserter(differences), std::minus());
    const Sample sample = sampleOf(differences);
    return {sample.mean, std::sqrt(sample.variance / sample.count), sample.count - 1};
}

Estimate welchEstimate(const Sample& baseline, const Sample& candidate) {
    const double first = baseline.variance / baseline.count;
    const double second = candidate.variance / candidate.count;
    const double spread = first * first / (baseline.count - 1) + second * second / (candidate.count - 1);
    const double freedom = spread > 0 ? std::pow(first + second, 2) / spread : baseline.count + candidate.count - 2;
    return {candidate.mean - baseline.mean, std::sqrt(first + second), freedom};
}

/// The standard error that rounding to the last printed digit alone gives the ratio's logarithm.
double roundingError(std::span<const Observation> baseline, std::span<const Observation> candidate) {
    qsizetype decimals = 0;
    for (const auto side : {baseline, candidate}) {
        for (const Observation& run : side) {
            decimals = std::max(decimals, exactNumber(run.value).section(u'.', 1).size());
        }
    }
    const double step = std::pow(10.0, -static_cast<double>(decimals));
    return step / std::sqrt(12) * std::hypot(1 / baseline.front().value, 1 / candidate.front().value);
}

/// Without the last digits, which the way through a logarithm spoils: the mean of 8890 alone is not 8889.999999999995.
double fromLog(double logarithm) {
    return significant(std::exp(logarithm), 13);
}

} // namespace

std::optional<Interval> Ratio::interval95() const {
    const Interval logs = logEstimate ? logEstimate->interval95() : Interval{-HUGE_VAL, HUGE_VAL};
    return std::isinf(logs.high) ? std::nullopt : std::optional(Interval{fromLog(logs.low), fromLog(logs.high)});
}

Ratio estimateRatio(std::span<const Observation> baseline, std::span<const Observation> candidate,
                    Precision precision) {
    const std::size_t smallerSide = std::min(baseline.size(), candidate.size());
    Logs logs = pairedLogs(baseline, candidate);
    const std::size_t pairs = logs.baseline.size();
    const bool paired = 2 * pairs > smallerSide;
    if (!paired) {
        logs = {logsOf(baseline), logsOf(candidate)};
    }

    const Sample before = sampleOf(logs.baseline);
    const Sample after = sampleOf(logs.candidate);
    Ratio ratio{.value = fromLog(after.mean - before.mean),
                .baselineMean = fromLog(before.mean),
                .candidateMean = fromLog(after.mean),
                .pairs = paired ? std::optional(pairs) : std::nullopt,
                .repeats = paired ? pairs : smallerSide};
    if (ratio.repeats >= 2) {
        ratio.logEstimate = paired ? pairedEstimate(logs) : welchEstimate(before, after);
        ratio.logEstimate->isSequential = std::ranges::any_of(baseline, &Observation::sequential) ||
                                          std::ranges::any_of(candidate, &Observation::sequential);

        // pgbench prints a statement's latency in whole microseconds, so equal repeats are no proof of no noise.
        constexpr double noError = 1e-17;
        if (ratio.logEstimate->standardError < 1e-12) {
            ratio.logEstimate->standardError =
                precision == Precision::Exact ? noError : roundingError(baseline, candidate);
        }
    }
    return ratio;
}

std::vector<double> holmAdjusted(std::span<const double> pValues) {
    std::vector<std::size_t> order(pValues.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t index) { return pValues[index]; });

    std::vector<double> adjusted(pValues.size());
    double highest = 0;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        highest = std::max(highest, pValues[order[rank]] * static_cast<double>(order.size() - rank));
        adjusted[order[rank]] = std::min(1.0, highest);
    }
    return adjusted;
}

double moreRepeatsNeeded(const Ratio& ratio, double margin, std::size_t tests) {
    const auto have = static_cast<double>(ratio.repeats);
    const double deviation = ratio.logEstimate->standardError * std::sqrt(have);
    const auto needed = [&](double gap, double alpha) {
        constexpr double mostCounted = 1000;
        const double forPower = normalQuantile(0.8);
        double count = have + 1;
        while (count < mostCounted && gap * std::sqrt(count) < (sequentialBound(count, alpha) + forPower) * deviation) {
            ++count;
        }
        return count;
    };

    const double effect = ratio.logEstimate->value;
    const double toDiffer = needed(std::abs(effect), 0.05 / static_cast<double>(tests));
    const double toMatch = needed(std::min(std::log1p(margin) - effect, effect - std::log1p(-margin)), 0.05);
    return std::min(toDiffer, toMatch) - have;
}

} // namespace benchscope

#include "core/analysis/levels.h"

#include "core/data/tps_summary.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace benchscope {
namespace {

/// From the steps between neighbours, whose median neither a change nor a bad night moves.
double noiseOfLogs(std::span<const double> logs) {
    constexpr double deviationsInMedian = 1.4826;
    constexpr double leastNoise = 0.002;
    std::vector<double> steps;
    for (std::size_t place = 1; place < logs.size(); ++place) {
        steps.push_back(std::abs(logs[place] - logs[place - 1]));
    }

    // One bad night spoils two steps, so of two in the middle the lower is taken. The median of a few is often far
    // too small, which the allowance makes up for.
    std::ranges::sort(steps);
    const double allowance = 1 + 4 / static_cast<double>(logs.size());
    const double noise = steps.empty() ? 0 : deviationsInMedian * steps[(steps.size() - 1) / 2] / std::numbers::sqrt2;
    return std::max(noise * allowance, leastNoise);
}

/// The values themselves, but none closer to the last than a quarter of the noise.
std::vector<double> candidateLevels(std::span<const double> logs, double noise) {
    std::vector<double> sorted(logs.begin(), logs.end());
    std::ranges::sort(sorted);
    std::vector<double> levels;
    for (const double value : sorted) {
        if (levels.empty() || value - levels.back() >= noise / 4) {
            levels.push_back(value);
        }
    }
    return levels;
}

/// The cheapest way to explain the values so far, and where its last level begins.
struct Partition {
    double cost = HUGE_VAL;
    std::size_t lastBegin = 0;
};

/// Where the levels begin. For each candidate, the last level either goes on or has just become long enough.
std::vector<std::size_t> cheapestBeginnings(std::span<const double> logs, double noise) {
    constexpr double fewestCounted = 30;
    const double penalty = 4 * std::log(std::max(static_cast<double>(logs.size()), fewestCounted));
    const std::vector<double> candidates = candidateLevels(logs, noise);
    const auto loss = [&](std::size_t place, double level) {
        return std::min(std::pow((logs[place] - level) / noise, 2), strayDistance * strayDistance);
    };

    std::vector<Partition> best(logs.size() + 1);
    std::vector<Partition> endingAt(candidates.size());
    best.front().cost = 0;
    for (std::size_t end = shortestLevel; end <= logs.size(); ++end) {
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const double level = candidates[index];
            Partition fresh{best[end - shortestLevel].cost + penalty, end - shortestLevel};
            for (std::size_t place = fresh.lastBegin; place < end; ++place) {
                fresh.cost += loss(place, level);
            }

            Partition& own = endingAt[index];
            own.cost += loss(end - 1, level);
            own = std::ranges::min(own, fresh, {}, &Partition::cost);
            best[end] = std::ranges::min(best[end], own, {}, &Partition::cost);
        }
    }

    std::vector<std::size_t> beginnings;
    for (std::size_t end = logs.size(); end > 0; end = best[end].lastBegin) {
        beginnings.insert(beginnings.begin(), best[end].lastBegin);
    }
    return beginnings;
}

/// Its value is the mean of those near the median.
Level levelOver(std::span<const double> logs, std::size_t begin, std::size_t end, double noise) {
    const std::span<const double> own = logs.subspan(begin, end - begin);
    const double middle = medianRate({own.begin(), own.end()});
    double sum = 0;
    double count = 0;
    for (const double value : own) {
        if (std::abs(value - middle) <= strayDistance * noise) {
            sum += value;
            ++count;
        }
    }
    return {begin, end, std::exp(count > 0 ? sum / count : middle)};
}

} // namespace

Levels levelsOf(std::span<const double> values, double leastStep) {
    std::vector<double> logs;
    std::ranges::transform(values, std::back_inserter(logs), [](double value) { return std::log(value); });
    const double noise = noiseOfLogs(logs);

    std::vector<std::size_t> bounds = cheapestBeginnings(logs, noise);
    bounds.push_back(logs.size());
    std::vector<Level> levels;
    for (std::size_t place = 1; place < bounds.size(); ++place) {
        levels.push_back(levelOver(logs, bounds[place - 1], bounds[place], noise));
    }

    const auto stepTo = [&](std::size_t place) {
        return std::abs(std::log(levels[place].value / levels[place - 1].value));
    };
    while (levels.size() > 1) {
        const std::size_t smallest = std::ranges::min(std::views::iota(std::size_t{1}, levels.size()), {}, stepTo);
        if (stepTo(smallest) >= std::log1p(leastStep)) {
            break;
        }
        levels[smallest - 1] = levelOver(logs, levels[smallest - 1].begin, levels[smallest].end, noise);
        levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(smallest));
    }
    return {levels, noise};
}

} // namespace benchscope

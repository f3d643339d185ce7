#include "core/analysis/function_growth.h"

#include <cmath>

namespace benchscope {

Result<std::vector<ProfiledSweep>> profiledSweeps(const RunRefs& runs, const QString& x) {
    RunRefs profiled = runs;
    std::erase_if(profiled, [](const Run* run) { return !profiledCost({run}); });

    std::vector<ProfiledSweep> sweeps;
    for (const Series& series : seriesAlong(profiled, x)) {
        std::map<double, RunRefs> bySize;
        for (const Run* run : series.runs) {
            if (const auto size = series.axis.positionOf(run->params); size > 0) {
                bySize[*size].push_back(run);
            }
        }
        if (bySize.size() < 2) {
            continue;
        }

        ProfiledSweep sweep{.series = series};
        std::vector<RunRefs> points;
        for (const auto& [size, repeats] : bySize) {
            sweep.xs.push_back(size);
            points.push_back(repeats);
        }
        sweep.profiles = TRY(loadProfiles(points));
        for (const PointProfile& profile : sweep.profiles) {
            sweep.costs.emplace_back(profile);
        }
        if (sweep.profiles.front().isPerTransaction()) {
            sweeps.push_back(std::move(sweep));
        }
    }
    return sweeps;
}

FunctionGrowth growthOf(const ProfiledSweep& sweep, const QString& function) {
    // Half a sample stands in where there is none, which has no logarithm.
    constexpr double leastSamples = 0.5;
    FunctionGrowth growth{.name = function,
                          .firstCost = sweep.costs.front().of(function).total.mean,
                          .lastCost = sweep.costs.back().of(function).total.mean};

    double weights = 0;
    double sumX = 0;
    double sumY = 0;
    double sumXX = 0;
    double sumXY = 0;
    for (std::size_t place = 0; place < sweep.xs.size(); ++place) {
        const FunctionCost cost = sweep.costs[place].of(function);
        const double weight = std::max(cost.samples(), leastSamples);
        const double x = std::log(sweep.xs[place]);
        const double y = std::log(weight / cost.total.exposure);
        growth.samples += cost.samples();
        weights += weight;
        sumX += weight * x;
        sumY += weight * y;
        sumXX += weight * x * x;
        sumXY += weight * x * y;
    }

    const double spread = sumXX - sumX * sumX / weights;
    growth.exponent = (sumXY - sumX * sumY / weights) / spread;
    growth.standardError = 1 / std::sqrt(spread);
    return growth;
}

std::vector<FunctionGrowth> growingFunctions(const ProfiledSweep& sweep) {
    constexpr double leastShare = 0.02;
    const FunctionCosts& first = sweep.costs.front();
    const FunctionCosts& last = sweep.costs.back();

    std::vector<FunctionGrowth> growing;
    for (const QString& name : last.names()) {
        const Tally from = first.of(name).total;
        const Tally to = last.of(name).total;
        const bool grows = to.mean > from.mean && to.distanceFrom(from) >= clearDistance;
        if (grows && to.mean >= leastShare * last.total() && !(first.isTrunk(name) && last.isTrunk(name))) {
            growing.push_back(growthOf(sweep, name));
        }
    }

    std::ranges::sort(growing, {}, [](const FunctionGrowth& growth) {
        return std::pair(2 * growth.standardError - growth.exponent, growth.name);
    });
    return growing;
}

} // namespace benchscope

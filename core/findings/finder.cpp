#include "core/findings/finder.h"

#include <set>

namespace benchscope {

std::vector<Series> sweepsOfThree(std::span<const Run> runs, const QString& x) {
    std::vector<Series> sweeps = seriesAlong(runs, x);
    std::erase_if(sweeps, [&](const Series& series) {
        std::set<std::optional<double>> sizes;
        for (const Run* run : series.runs) {
            sizes.insert(series.axis.positionOf(run->params));
        }
        return sizes.size() < 3;
    });
    labelSeries(sweeps);
    return sweeps;
}

std::vector<Finding> heaviestFirst(std::vector<Weighed> found) {
    std::ranges::stable_sort(found, std::greater(), &Weighed::weight);
    std::vector<Finding> ranked;
    std::ranges::transform(found, std::back_inserter(ranked), &Weighed::finding);
    return ranked;
}

} // namespace benchscope

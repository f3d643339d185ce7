#include "core/charts/extremes.h"

#include "core/data/metrics.h"
#include "core/data/text.h"

#include <numeric>

namespace benchscope {

std::set<std::size_t> extremePlaces(std::span<const double> scores, std::size_t count, std::set<std::size_t> kept) {
    std::vector<std::size_t> rising(scores.size());
    std::iota(rising.begin(), rising.end(), 0);
    std::ranges::stable_sort(rising, {}, [&](std::size_t place) { return scores[place]; });

    for (std::size_t turn = 0; turn < rising.size() && kept.size() < count; ++turn) {
        kept.insert(rising[turn % 2 == 0 ? rising.size() - 1 - turn / 2 : turn / 2]);
    }
    return kept;
}

QString extremesNote(std::size_t shown, std::size_t total) {
    return fill(Tr::tr("Shows %1 of %2 series; the other %3 lie between the highest and the lowest."), shown, total,
                total - shown);
}

QString keepExtremes(std::vector<Series>& series, const QString& metric, std::size_t count, const RunRefs& featured) {
    std::set<std::size_t> kept;
    std::vector<double> means;
    for (const Series& one : series) {
        if (std::ranges::find_first_of(one.runs, featured) != one.runs.end()) {
            kept.insert(means.size());
        }
        means.push_back(pointMean(metricValues(one.runs, metric)));
    }

    std::vector<Series> few;
    for (const std::size_t place : extremePlaces(means, count, kept)) {
        few.push_back(series[place]);
    }
    series = std::move(few);
    return extremesNote(series.size(), means.size());
}

} // namespace benchscope

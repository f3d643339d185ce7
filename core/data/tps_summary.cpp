#include "core/data/tps_summary.h"

#include "core/data/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace benchscope {

double quantile(std::span<const double> sorted, double fraction) {
    const double position = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     position - static_cast<double>(below));
}

double medianRate(std::vector<double> tps) {
    if (tps.empty()) {
        return 0;
    }

    const auto middle = tps.begin() + std::ssize(tps) / 2;
    std::ranges::nth_element(tps, middle);
    return tps.size() % 2 == 1 ? *middle : std::midpoint(*std::max_element(tps.begin(), middle), *middle);
}

std::optional<TpsSummary> summarise(std::vector<double> tps, std::optional<double> stallTps) {
    if (tps.empty()) {
        return std::nullopt;
    }

    std::ranges::sort(tps);
    const auto count = static_cast<double>(tps.size());
    const double mean = std::accumulate(tps.begin(), tps.end(), 0.0) / count;
    double squares = 0;
    for (const double rate : tps) {
        squares += (rate - mean) * (rate - mean);
    }

    TpsSummary summary{.mean = mean,
                       .stddev = std::sqrt(squares / count),
                       .min = tps.front(),
                       .q1 = quantile(tps, 0.25),
                       .median = quantile(tps, 0.5),
                       .q3 = quantile(tps, 0.75),
                       .max = tps.back(),
                       .stallTps = stallTps};
    if (stallTps) {
        summary.stallShare = static_cast<double>(std::ranges::upper_bound(tps, *stallTps) - tps.begin()) / count;
    }
    return summary;
}

QString summaryLine(const TpsSummary& summary) {
    const auto rate = [](double tps) { return QString::number(tps, 'f', 1); };
    const QString line =
        fill("%1 ± %2 [%3, %4, %5, %6, %7]", rate(summary.mean), rate(summary.stddev), rate(summary.min),
             rate(summary.q1), rate(summary.median), rate(summary.q3), rate(summary.max));
    return summary.stallShare ? line + u' ' + percentText(*summary.stallShare) : line;
}

} // namespace benchscope

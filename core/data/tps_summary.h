#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace benchscope {

/// The distribution of tps over the intervals of a run.
struct TpsSummary {
    double mean = 0;
    double stddev = 0;
    double min = 0;
    double q1 = 0;
    double median = 0;
    double q3 = 0;
    double max = 0;
    std::optional<double> stallTps;
    /// The share of intervals, from 0 to 1, at or under `stallTps`.
    std::optional<double> stallShare;

    bool operator==(const TpsSummary&) const = default;
};

/// Linear interpolation between the values of `sorted`, which must not be empty.
[[nodiscard]] double quantile(std::span<const double> sorted, double fraction);

/// Quicker than a whole summary. 0 if `tps` is empty.
[[nodiscard]] double medianRate(std::vector<double> tps);

/// Nothing if `tps` is empty. The standard deviation is the population's.
[[nodiscard]] std::optional<TpsSummary> summarise(std::vector<double> tps, std::optional<double> stallTps);

/// "679.6 ± 750.4 [0.0, 317.0, 371.0, 438.5, 2724.0] 19.5%"
[[nodiscard]] QString summaryLine(const TpsSummary& summary);

} // namespace benchscope

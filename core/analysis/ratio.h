#pragma once

#include "core/analysis/statistics.h"

#include <QString>

#include <vector>

namespace benchscope {

/// One run's value of a metric, above 0, and the pair that it was interleaved in, if any.
struct Observation {
    double value = 0;
    QString pair;
    /// See `Run::sequential`.
    bool sequential = false;
};

/// Candidate over baseline, as a ratio of geometric means.
struct Ratio {
    double value = 1;
    double baselineMean = 0;
    double candidateMean = 0;
    /// Of the ratio's logarithm. Nothing unless each side has two runs.
    std::optional<Estimate> logEstimate;
    /// How many pairs were used; nothing if the sides were taken as independent.
    std::optional<std::size_t> pairs;
    /// The pairs, or the runs of the smaller side.
    std::size_t repeats = 0;

    /// Nothing without an estimate, or if it has no bounds.
    [[nodiscard]] std::optional<Interval> interval95() const;
};

/// A rounded figure hides noise under its last digit, and a count hides none.
enum class Precision { Rounded, Exact };

/// A t interval on the paired log-ratios where most runs were interleaved, and Welch's on the logarithms otherwise.
/// Neither side is empty.
[[nodiscard]] Ratio estimateRatio(std::span<const Observation> baseline, std::span<const Observation> candidate,
                                  Precision precision = Precision::Rounded);

/// Holm's step-down adjustment (1979), in the order given.
[[nodiscard]] std::vector<double> holmAdjusted(std::span<const double> pValues);

/// About how many more repeats would give a verdict four times in five, if the ratio and the noise stay as they are.
/// Repeats that are added make it sequential. `ratio` has an estimate; `tests` is the size of the family that Holm's
/// correction covers.
[[nodiscard]] double moreRepeatsNeeded(const Ratio& ratio, double margin, std::size_t tests);

} // namespace benchscope

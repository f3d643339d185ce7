#pragma once

#include <optional>
#include <span>

namespace benchscope {

struct Interval {
    double low = 0;
    double high = 0;
};

struct Sample {
    double count = 0;
    double mean = 0;
    /// With n - 1 in the divisor; 0 for a single value.
    double variance = 0;
};

/// `values` must not be empty.
[[nodiscard]] Sample sampleOf(std::span<const double> values);

/// An estimate whose error follows Student's t distribution.
struct Estimate {
    double value = 0;
    double standardError = 0;
    double degreesOfFreedom = 1;
    /// Values were added after a look at the earlier ones. Interval and p-value then hold at every look at once, by the
    /// mixture t test of Wang and Ramdas (2023).
    bool isSequential = false;

    /// It excludes 0 just where `pValue` is under `alpha`. It has no bounds if it is sequential and rests on too few
    /// values: under four, at 95%.
    [[nodiscard]] Interval interval(double alpha) const;
    [[nodiscard]] Interval interval95() const { return interval(0.05); }
    /// Two-sided, against a true value of 0.
    [[nodiscard]] double pValue() const;
};

/// How many standard errors the mean of `count` values must lie from 0 for a sequential p-value of `alpha`. Infinite
/// if they are too few.
[[nodiscard]] double sequentialBound(double count, double alpha);

/// The value that a standard normal variable stays under with this probability.
[[nodiscard]] double normalQuantile(double probability);

} // namespace benchscope

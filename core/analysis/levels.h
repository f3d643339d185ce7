#pragma once

#include <span>
#include <vector>

namespace benchscope {

/// A stretch of a history over which a figure stays the same, but for noise and single bad values.
struct Level {
    std::size_t begin = 0;
    std::size_t end = 0;
    double value = 0;
};

struct Levels {
    /// They follow each other, and cover all values.
    std::vector<Level> stretches;
    /// The standard deviation of a value's logarithm. It errs high where there are few.
    double noise = 0;
};

/// A level holds at least so many values, so that one or two bad ones are none.
inline constexpr std::size_t shortestLevel = 3;
/// A value that lies so many standard deviations from its level does not belong to it.
inline constexpr double strayDistance = 3;

/// Optimal partitioning of the logarithms with a capped loss (Fearnhead and Rigaill, 2019). Steps under `leastStep`,
/// a share, are merged. There is at least one value, and all are above 0.
[[nodiscard]] Levels levelsOf(std::span<const double> values, double leastStep);

} // namespace benchscope

#pragma once

#include "core/analysis/point_profile.h"
#include "core/design/series.h"

namespace benchscope {

/// The profiles along one line of a sweep.
struct ProfiledSweep {
    Series series;
    /// Rising, and above 0. There are two or more, with a profile and its costs for each.
    std::vector<double> xs;
    std::vector<PointProfile> profiles;
    std::vector<FunctionCosts> costs;
};

/// Of runs from `withProfiledAsRepeats`: those lines along `x` that have profiles at two sizes, and transactions.
[[nodiscard]] Result<std::vector<ProfiledSweep>> profiledSweeps(const RunRefs& runs, const QString& x);

struct FunctionGrowth {
    QString name;
    /// The slope of the logarithm of its cost on that of x, where each size weighs as much as its samples.
    double exponent = 0;
    /// As far as the counting of samples explains it.
    double standardError = 0;
    double samples = 0;
    /// At the smallest x, and at the largest.
    double firstCost = 0;
    double lastCost = 0;
};

[[nodiscard]] FunctionGrowth growthOf(const ProfiledSweep& sweep, const QString& function);

/// Those that clearly grow and matter at the end, by the exponent that their samples make sure of.
[[nodiscard]] std::vector<FunctionGrowth> growingFunctions(const ProfiledSweep& sweep);

} // namespace benchscope

#pragma once

#include "core/data/metrics.h"
#include "core/design/design.h"

namespace benchscope {

/// The runs at one fixed rate.
struct RateTrial {
    double rate = 0;
    DesignPoint point;
    /// Of the repeat that did worst.
    std::optional<double> worstMs;
    /// Every repeat made about as many transactions as were asked for, and lost next to none.
    bool keptUp = false;
    /// It kept up, and every repeat stayed within the limit.
    bool holds = false;
};

/// The points that differ only in their rate. It points into the runs that it was made from.
struct RateCurve {
    /// Without the rate.
    Params params;
    /// The runs with no fixed rate; it may have none.
    DesignPoint unthrottled;
    /// In rising order.
    std::vector<RateTrial> trials;

    /// The highest that holds, and the one after it. Either may be null.
    [[nodiscard]] const RateTrial* highest() const;
    [[nodiscard]] const RateTrial* firstMiss() const;
};

[[nodiscard]] std::vector<RateCurve> rateCurves(const RunRefs& runs, const LatencyLimit& limit);

/// About how many runs a search takes.
inline constexpr int runsOfSearch = 12;

/// The rate to run next, for runs of `seconds` each; nothing once the search is over. The answer gets `confirmations`
/// runs.
[[nodiscard]] std::optional<double> nextRate(const RateCurve& curve, double seconds, int confirmations);

} // namespace benchscope

#pragma once

#include "core/design/design.h"

namespace benchscope {

/// The points that have one level of the compared parameter.
using Side = std::vector<const DesignPoint*>;

/// The repeats of both sides at one point of a sweep.
struct Match {
    Params at;
    RunRefs baseline;
    RunRefs candidate;
};

struct Matching {
    /// Every point of the baseline, in order of their parameters. The candidate may have no run at one.
    std::vector<Match> matches;
    /// Points at which only the candidate ran.
    std::vector<Params> unmatched;

    [[nodiscard]] bool sidesMeet() const;
};

/// Sets side by side the points of one origin whose parameters agree, apart from `by` and each side's own builds. If
/// none do, it passes over what merely comes with a side, such as its threads, but never a difference in the load.
[[nodiscard]] Matching matchSides(const Side& baseline, const Side& candidate, const QString& by);

/// A parameter, server setting, fact or script that is not the same on both sides. A value is empty if it is not set.
struct Difference {
    QString name;
    QString baseline;
    QString candidate;
    bool operator==(const Difference&) const = default;
};

[[nodiscard]] std::vector<Difference> differences(std::span<const Match> matches);

} // namespace benchscope

#pragma once

#include "core/data/run.h"

namespace benchscope {

using RunList = std::vector<const Run*>;

/// The repeats of both sides at one point of a sweep.
struct Match {
    Params at;
    RunList baseline;
    RunList candidate;
};

struct Matching {
    /// In order of their parameters, numbers rising.
    std::vector<Match> matches;
    /// Points at which only one side ran.
    std::vector<Params> unmatched;
};

/// Sets side by side the runs of one origin whose parameters agree, apart from `by`. If none do, it passes over what
/// merely comes with a side, such as its threads, but never a difference in the load itself.
[[nodiscard]] Matching matchRuns(const RunList& baseline, const RunList& candidate, const QString& by);

/// A parameter, server setting, fact or script that is not the same on both sides. A value is empty if it is not set.
struct Difference {
    QString name;
    QString baseline;
    QString candidate;
    bool operator==(const Difference&) const = default;
};

[[nodiscard]] std::vector<Difference> differences(std::span<const Match> matches);

} // namespace benchscope

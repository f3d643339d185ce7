#pragma once

#include "core/analysis/comparison.h"
#include "core/analysis/levels.h"
#include "core/design/history_lines.h"

namespace benchscope {

/// A night against the level before it.
struct Step {
    Night night;
    /// The commit of the night before; empty if it is not known.
    QString previousCommit;
    double before = 0;
    /// 0 for a night without a result.
    double after = 0;
    Verdict verdict = Verdict::Unknown;

    [[nodiscard]] double ratio() const { return after / before; }
    /// In either direction, as a logarithm.
    [[nodiscard]] double magnitude() const;
};

/// How a metric went along one line.
struct History {
    /// With only the nights that have a result.
    HistoryLine line;
    /// Of each of those.
    std::vector<double> values;
    std::vector<Level> levels;
    /// The first night of each level but the first, with that level's value.
    std::vector<Step> changes;
    /// Nights that lie far from their level.
    std::size_t strays = 0;
    /// The last night, with or without a result. Nothing if too few come before it, or if the line has ended.
    std::optional<Step> newest;
    /// The newest lies outside the noise of the nights before it, and by more than the margin.
    bool newestStandsOut = false;

    /// Null if the level never changed.
    [[nodiscard]] const Step* largestChange() const;
};

/// The newest night is judged if so many come before it.
inline constexpr std::size_t fewestEarlierNights = 4;

/// One for each line of an experiment's runs. Those with the largest change come first, and then the current ones.
[[nodiscard]] std::vector<History> historiesOf(const RunRefs& runs, const QString& along, const Metric& metric);

} // namespace benchscope

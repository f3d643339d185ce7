#pragma once

#include "core/analysis/point_profile.h"
#include "core/design/matching.h"

namespace benchscope {

/// Something that costs a transaction clearly more on one side than on the other.
struct Gap {
    enum class Kind { Function, Wait, Counter, Statement };

    Kind kind = Kind::Function;
    QString name;
    QString unit;
    double baseline = 0;
    double candidate = 0;

    [[nodiscard]] double size() const { return std::abs(candidate - baseline); }
};

/// "function", "wait", "counter" or "statement", as JSON spells it.
[[nodiscard]] QString gapKindKey(Gap::Kind kind);

/// The largest first. A caller whose gap is nearly all one callee's is left out, so the list starts where the sides
/// part ways.
[[nodiscard]] std::vector<Gap> functionGaps(const PointProfile& baseline, const PointProfile& candidate);

/// A candidate and the baseline at one point. It points into the runs that it was made from.
struct SidePair {
    QString by;
    QString baseline;
    QString candidate;
    Match match;
};

/// Of runs from `withProfiledAsRepeats`. Without a `baseline`, it is the known one or else the first level.
[[nodiscard]] Result<std::vector<SidePair>> sidePairs(const RunRefs& runs, const QString& by,
                                                      const QString& baseline = {});

struct SideGaps {
    SidePair sides;
    /// By kind, and then the largest first.
    std::vector<Gap> gaps;
    /// The kinds that both sides have figures of.
    std::vector<Gap::Kind> compared;
    /// The baseline's and the candidate's, if both have one.
    std::vector<PointProfile> profiles;
};

[[nodiscard]] Result<SideGaps> gapsBetween(const SidePair& sides);

} // namespace benchscope

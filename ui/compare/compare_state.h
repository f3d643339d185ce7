#pragma once

#include "core/report/table.h"
#include "ui/controls.h"
#include "ui/document/snapshot.h"

namespace benchscope {

/// What the user picked in the Compare view. A pick that the runs do not offer gives way to the default.
struct ComparePicks {
    /// An `experimentKey`, or `allExperiments`.
    QString experiment;
    QString by;
    QString baseline;
    QString metric;
    double margin = 0.03;
    /// The row of the verdicts whose metrics are shown; by default that of the widest gap.
    std::optional<std::size_t> row;
};

struct Offer {
    LabelledKeys items;
    QString current;
};

/// All that the Compare view shows, worked out away from the window's thread.
struct CompareState {
    Offer experiments;
    Offer parameters;
    Offer baselines;
    Offer metrics;
    std::optional<Better> better;
    /// The verdict, over the changes of all metrics at one point.
    Figure figure;
    /// One metric at all points; empty if there is only one.
    Figure ratios;
    Table verdicts;
    /// The runs behind each row of `verdicts`.
    std::vector<std::vector<qint64>> rowRuns;
    Table differences;
    /// How the verdicts were reached, and what the card has no room for.
    QStringList remarks;
};

inline const QString allExperiments = QStringLiteral("all");

[[nodiscard]] QString experimentKey(const Run& run);

[[nodiscard]] CompareState compareState(const Snapshot& snapshot, const ComparePicks& picks);

} // namespace benchscope

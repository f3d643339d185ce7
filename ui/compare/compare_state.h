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
    Figure figure;
    Table verdicts;
    /// The runs behind each row of `verdicts`.
    std::vector<std::vector<qint64>> rowRuns;
    Table differences;
    QStringList remarks;
};

inline const QString allExperiments = QStringLiteral("all");

[[nodiscard]] QString experimentKey(const Run& run);

[[nodiscard]] CompareState compareState(const Snapshot& snapshot, const ComparePicks& picks);

} // namespace benchscope

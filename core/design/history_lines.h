#pragma once

#include "core/design/series.h"

namespace benchscope {

/// In place of a parameter: the dates of the runs.
inline const QString alongDate = QStringLiteral("date");

/// The runs of one day, or of one value, and of one commit.
struct Night {
    QString at;
    /// Empty if it is not known.
    QString commit;
    /// In days; along anything but dates, its place in the line.
    double position = 0;
    /// Failed ones too. None if the line has missed the newest night.
    RunRefs runs;
};

/// One set-up through time. The build may change along it, but neither the machine nor the settings.
struct HistoryLine {
    /// Its parameters include the facts and settings that tell it from the other lines.
    Series series;
    QString along;
    bool isDated = false;
    /// From the oldest; never empty.
    std::vector<Night> nights;
    /// It does not reach the newest night of its experiment.
    bool hasEnded = false;
};

/// A parameter whose values are all dates, or else `alongDate`.
[[nodiscard]] QString usualAlong(const RunRefs& runs);

/// Of one experiment's runs. Those that have no date, or no value of `along`, are left out.
[[nodiscard]] std::vector<HistoryLine> historyLines(const RunRefs& runs, const QString& along);

} // namespace benchscope

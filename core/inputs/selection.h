#pragma once

#include "core/data/result.h"
#include "core/data/run.h"

namespace benchscope {

/// What the user says about the runs that were read. A name may be typed as a table heads its column.
struct Selection {
    /// `KEY=VALUE` items. A run must have one of the values that are given for each key; an empty one means none.
    QStringList where;
    /// Parameters to forget, so that the runs which differ only in them are repeats.
    QStringList dropped;
    /// Where several parameters are compared, all of them.
    QStringList compared;
    Roles roles;
};

/// The runs that are kept, with their factors named and their roles corrected. A column that was read as a figure
/// becomes a parameter if it is used as one. An error says what the runs do have.
[[nodiscard]] Result<Runs> selectRuns(Runs runs, const Selection& selection);

/// The runs' parameter that `typed` names.
[[nodiscard]] Result<QString> paramCalled(const Runs& runs, const QString& typed);

/// The runs' metric that `typed` names; `typed` itself if there is none.
[[nodiscard]] QString metricCalled(std::span<const Run> runs, const QString& typed);

/// Fails unless the runs' declared baseline is a level of what they compare.
[[nodiscard]] Result<void> checkDeclaredBaseline(std::span<const Run> runs);

} // namespace benchscope

#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Labels with their values, under a heading.
struct FieldGroup {
    QString heading;
    std::vector<std::pair<QString, QString>> fields;
};

/// One run's remarks, figures, parameters and source. A group may be empty, and so may a label.
[[nodiscard]] std::vector<FieldGroup> runFields(const Run& run, std::optional<double> stallTps);

/// Its name and those fields, in lines of plain text.
[[nodiscard]] QString describeRun(const Run& run, std::optional<double> stallTps);

/// Its command line, scripts and set-up; empty if none is known.
[[nodiscard]] QString describeCommands(const Run& run);

} // namespace benchscope

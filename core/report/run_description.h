#pragma once

#include "core/data/run.h"

namespace benchscope {

/// One run in lines of plain text: name, warnings, figures and where it comes from.
[[nodiscard]] QString describeRun(const Run& run, std::optional<double> stallTps);

/// Its command line, scripts and set-up; empty if none is known.
[[nodiscard]] QString describeCommands(const Run& run);

} // namespace benchscope

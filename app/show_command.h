#pragma once

#include "app/command.h"
#include "app/console.h"
#include "core/data/run.h"

namespace benchscope {

[[nodiscard]] Command showCommand();

/// Prints runs with their findings, as `show` does.
[[nodiscard]] Result<void> printRuns(const Runs& runs, Format format, std::optional<double> stallTps = {});

} // namespace benchscope

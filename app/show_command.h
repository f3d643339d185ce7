#pragma once

#include "app/command.h"
#include "app/console.h"
#include "core/data/run.h"

namespace benchscope {

[[nodiscard]] Command showCommand();

/// `--stall-tps`, for the commands that count stalls.
[[nodiscard]] QCommandLineOption stallOption();
[[nodiscard]] Result<std::optional<double>> chosenStallTps(const QCommandLineParser& arguments);

/// Prints runs with their findings, as `show` does.
[[nodiscard]] Result<void> printRuns(const Runs& runs, Format format, std::optional<double> stallTps = {});

} // namespace benchscope

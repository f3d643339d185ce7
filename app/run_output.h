#pragma once

#include "app/console.h"
#include "core/data/run.h"

// What several commands print about runs.
namespace benchscope {

/// `--runs`, for the commands that call `printRuns`.
[[nodiscard]] QCommandLineOption runsOption();

/// Prints what the runs answer, as `show` does.
[[nodiscard]] Result<void> printRuns(const Runs& runs, const QCommandLineParser& arguments,
                                     std::optional<double> stallTps = {}, std::span<const Error> leftOut = {});

/// Names on standard error each kind of reason to doubt the runs, once. `readRuns` has named the inputs' own.
void printValidityWarnings(std::span<const Run> runs, const QString& exceptCode = {});

/// Whose figures these are, for runs that were not measured by the user.
[[nodiscard]] QStringList sourceRemarks(std::span<const Run> runs);

} // namespace benchscope

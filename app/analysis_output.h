#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Names on standard error each kind of reason to doubt the runs, once. `readRuns` has named the inputs' own.
void printValidityWarnings(std::span<const Run> runs);

/// Whose figures these are, for runs that were not measured by the user.
[[nodiscard]] QStringList sourceRemarks(std::span<const Run> runs);

} // namespace benchscope

#pragma once

#include "core/data/cut.h"

namespace benchscope {

/// That part of a run, with its figures worked out anew from the intervals that lie within it. Figures that only the
/// whole run has are dropped. Its timeline keeps the run's own seconds, and its parameters say which part it is.
[[nodiscard]] Result<Run> cutRun(const Run& run, const Cut& cut);

/// The same for each. Those that have no such part are added to `leftOut`; it is an error if none has.
[[nodiscard]] Result<Runs> cutRuns(Runs runs, const Cut& cut, std::vector<Error>& leftOut);

/// The run as analyses take it: its figures leave out its `declaredWarmupS`, and its timeline marks that.
[[nodiscard]] Result<Run> withoutWarmup(Run run);

/// The same for each. One for which that fails has no result, so that its study still opens and can be mended.
void leaveOutWarmups(std::span<Run> runs);

} // namespace benchscope

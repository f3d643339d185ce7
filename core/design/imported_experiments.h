#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Sorts runs that name no experiment into those that they show. Runs are of one experiment if they have the same
/// parameters, come from one file, or sweep the same thing; all that sweep nothing are one more.
[[nodiscard]] std::vector<RunRefs> importedExperiments(const RunRefs& runs);

/// A name for one of those: its file or folder, or else what it sweeps.
[[nodiscard]] QString importedExperimentName(const RunRefs& runs);

} // namespace benchscope

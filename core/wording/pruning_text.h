#pragma once

#include "core/models/pruning_trial.h"

namespace benchscope {

/// "The query touches 2 of 48 partitions, and holds 7 locks"
[[nodiscard]] QString pruningHeadline(const PruningTrial& trial, const PruningTrial::Execution& execution);

/// How the prepared plans were had, or why they were not.
[[nodiscard]] QString preparedSentence(const PruningTrial& trial);

/// That a real server was asked, which, and on what.
[[nodiscard]] QString trialSource(const PruningTrial& trial);

} // namespace benchscope

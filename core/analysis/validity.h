#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The run's own warnings, then reasons to doubt its figures.
[[nodiscard]] std::vector<Warning> allWarnings(const Run& run);

} // namespace benchscope

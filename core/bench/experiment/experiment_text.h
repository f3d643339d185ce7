#pragma once

#include "core/bench/experiment/experiment.h"

namespace benchscope::bench {

/// A file that needs no other, and gives the same runs. It is fit for a public list: where a secret had to be blanked,
/// it says so, and cannot be run as it is.
[[nodiscard]] QString experimentText(const Experiment& experiment);

} // namespace benchscope::bench

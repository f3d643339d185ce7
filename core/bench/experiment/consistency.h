#pragma once

#include "core/bench/experiment/keys.h"

namespace benchscope::bench {

/// Notes the keys that are each valid, but contradict each other or have no effect.
void checkConsistency(const Draft& draft, Mistakes& mistakes);

} // namespace benchscope::bench

#pragma once

#include "core/analysis/bottleneck.h"

namespace benchscope {

/// "Past 16 clients the limit is a lock: the added backends wait for LWLock:LockManager."
[[nodiscard]] QString bottleneckSentence(const Bottleneck& bottleneck);

[[nodiscard]] QString bottleneckEvidence(const Bottleneck& bottleneck);

} // namespace benchscope

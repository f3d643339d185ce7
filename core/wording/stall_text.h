#pragma once

#include "core/analysis/stalls.h"
#include "core/analysis/tails.h"

namespace benchscope {

/// The episodes first, then the modes and the checkpoints, where there is something to say.
[[nodiscard]] QStringList describeStalls(const Stalls& stalls);

/// All that is known of a run's stalls and tail, a sentence to an item.
[[nodiscard]] QStringList describeStalls(const Run& run, std::optional<double> stallTps);

/// Up to p99.99, as far as there are transactions enough to tell a percentile from the maximum.
[[nodiscard]] QString percentileSentence(const Tail& tail);

/// `tail` has a `fixedRateP99Ms`.
[[nodiscard]] QString hiddenTailSentence(const Tail& tail);

} // namespace benchscope

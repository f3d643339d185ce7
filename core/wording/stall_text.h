#pragma once

#include "core/analysis/stalls.h"
#include "core/analysis/tails.h"

namespace benchscope {

/// For stalls that gather in checkpoints.
[[nodiscard]] QString checkpointSentence(const Stalls& stalls);

[[nodiscard]] QString modesSentence(const Modes& modes);

/// All that is known of a run's stalls and tail, a sentence to an item.
[[nodiscard]] QStringList describeStalls(const Run& run, std::optional<double> stallTps);

/// What is known of those seconds of a run with a timeline: its rate, the commonest waits, and a checkpoint.
[[nodiscard]] QString describeSeconds(const Run& run, double fromS, double toS);

/// Up to p99.99, as far as there are transactions enough to tell a percentile from the maximum.
[[nodiscard]] QString percentileSentence(const Tail& tail);

/// `tail` has a `fixedRateP99Ms`.
[[nodiscard]] QString hiddenTailSentence(const Tail& tail);

} // namespace benchscope

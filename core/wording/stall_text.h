#pragma once

#include "core/analysis/stalls.h"
#include "core/analysis/tails.h"

namespace benchscope {

/// For the stalls of runs whose checkpoints cost tps.
[[nodiscard]] QString checkpointSentence(const Stalls& stalls);

[[nodiscard]] QString modesSentence(const Modes& modes);

/// All that is known of a run's stalls, their suspects, its checkpoints and its tail, a sentence to an item.
[[nodiscard]] QStringList describeStalls(const Run& run, std::optional<double> stallTps);

/// What is known of those seconds of a run with a timeline: its rate, the commonest waits, and their suspects.
[[nodiscard]] QString describeSeconds(const Run& run, double fromS, double toS);

/// Up to p99.99, as far as there are transactions enough to tell a percentile from the maximum.
[[nodiscard]] QString percentileSentence(const Tail& tail);

/// `tail` has a `fixedRateP99Ms`.
[[nodiscard]] QString hiddenTailSentence(const Tail& tail);

} // namespace benchscope

#pragma once

#include "core/analysis/spell_cost.h"
#include "core/charts/focus.h"

namespace benchscope {

using ThresholdOf = std::function<std::optional<double>(const Run&)>;

/// A histogram of per-second tps for each group, stacked on one axis and on the same bins. The groups are not none.
/// Repeats are pooled. Where only the five-number summary is known, it is drawn as a box.
[[nodiscard]] Panel histogramsOf(const Focus& focus, const ThresholdOf& thresholdOf, const ChartOptions& options);

/// The same for the set-ups in focus, with one stall threshold.
[[nodiscard]] Panel histogramPanel(std::span<const Run> runs, const ChartOptions& options);

/// One for the time inside checkpoints or autovacuums, above one for the time outside.
[[nodiscard]] Panel splitHistograms(const SpellCost& cost, std::optional<double> stallTps, const ChartOptions& options);

/// Whether it has a whole interval past the warm-up, or a stated summary.
[[nodiscard]] bool hasRates(const Run& run);

/// "stalled: at or under 300 tps"
[[nodiscard]] QString stalledText(double stallTps);

} // namespace benchscope

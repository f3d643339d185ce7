#pragma once

#include "core/analysis/comparison.h"
#include "core/charts/chart_spec.h"

namespace benchscope {

/// Writes each ratio at the point of its candidate: at the end of a row, or under the x axis of a sweep, unless the
/// sweep would need too many lines of them. Returns whether any was written.
bool markRatios(Panel& panel, std::span<const Comparison> contrasts);

/// Notes at the point of these repeats that it is the best.
void markBest(Panel& panel, const RunRefs& best, const QString& metric);

/// Draws a bracket from the candidate's point to the baseline's value, with their ratio. A row ends with the ratio.
void markReach(Panel& panel, const Comparison& reach);

} // namespace benchscope

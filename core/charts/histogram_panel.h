#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// A histogram of per-second tps for each set-up, on the same bins and with one stall threshold. Repeats are
/// pooled. Where only the five-number summary is known, it is drawn as a box.
[[nodiscard]] Panel histogramPanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

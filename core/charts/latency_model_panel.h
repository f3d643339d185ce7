#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// A chart for each statement: the measured latencies, the model fitted to them, and the largest partition count as
/// the others predict it. `version` serves runs that name none.
[[nodiscard]] Panel latencyModelPanel(std::span<const Run> runs, const ChartOptions& options,
                                      std::optional<int> version);

[[nodiscard]] Figure latencyModelFigure(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// A chart for each statement: the measured latencies, the model fitted to them, and the largest partition count as
/// the others predict it.
[[nodiscard]] Figure latencyModelFigure(std::span<const Run> runs, const ChartOptions& options);

/// The same as a card about the statement that slows down most. Nothing if the model fits no series.
[[nodiscard]] std::optional<Panel> latencyModelCard(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

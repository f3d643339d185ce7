#pragma once

#include "core/charts/chart_options.h"
#include "core/charts/focus.h"

namespace benchscope {

/// The runs that a timeline shows, one to a group. Their detail need not be loaded to find them.
[[nodiscard]] Focus timelineFocus(std::span<const Run> runs);

/// On one time axis: tps, latency, a heat map, waits and resources, as far as they were recorded.
[[nodiscard]] Panel timelinePanel(std::span<const Run> runs, const ChartOptions& options);

/// Just the tps of a run that has a timeline, with its stalls shaded. It has no title.
[[nodiscard]] Panel stallTimelinePanel(const Run& run, std::optional<double> stallTps, const ChartOptions& options);

/// A latency heat map for each run with a per-transaction log.
[[nodiscard]] Panel heatMapPanel(std::span<const Run> runs, const ChartOptions& options);

/// The stretches of time in which the run's rate was from `tps.from` to under `tps.to`.
[[nodiscard]] std::vector<Range> secondsWithin(const Timeline& timeline, Range tps);

} // namespace benchscope

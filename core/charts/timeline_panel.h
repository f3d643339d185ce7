#pragma once

#include "core/analysis/stalls.h"
#include "core/charts/chart_options.h"
#include "core/charts/focus.h"
#include "core/design/stall_thresholds.h"

namespace benchscope {

/// The runs that a timeline shows, one to a group. Their detail need not be loaded to find them.
[[nodiscard]] Focus timelineFocus(std::span<const Run> runs, const ChartOptions& options);

/// Of the runs of a `timelineFocus`, in order of time.
[[nodiscard]] std::vector<Episode> stallsInSight(const RunRefs& inSight, const StallThresholds& thresholds);

/// On one time axis: tps with its stalls, waits, latency, lanes, a heat map and scripts, as far as they were recorded.
[[nodiscard]] Panel timelinePanel(std::span<const Run> runs, const ChartOptions& options);

/// Just the tps of a run that has a timeline, with its stalls shaded. It has no title.
[[nodiscard]] Panel stallTimelinePanel(const Run& run, std::optional<double> stallTps, const ChartOptions& options);

/// A latency heat map for each run with a per-transaction log.
[[nodiscard]] Panel heatMapPanel(std::span<const Run> runs, const ChartOptions& options);

/// The stretches of time in which the run's rate was from `tps.from` to under `tps.to`.
[[nodiscard]] std::vector<Range> secondsWithin(const Timeline& timeline, Range tps);

} // namespace benchscope

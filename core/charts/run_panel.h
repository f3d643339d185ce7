#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// `metric`, tps, latencies and the share of transactions that were lost, as far as they are known.
[[nodiscard]] std::vector<KeyFigure> keyFigures(const RunRefs& repeats, const QString& metric);

/// Whether it has several scripts or statements to draw. One bar alone would only repeat the latency.
[[nodiscard]] bool hasBars(const Run& run);

/// The figures of one point in large type, over its scripts, its statements, its repeats or its timeline, as far as
/// they are known. It has no title.
[[nodiscard]] Panel runPanel(const RunRefs& repeats, const QString& metric, const ChartOptions& options);

} // namespace benchscope

#pragma once

#include "core/charts/chart_spec.h"
#include "core/design/series.h"

namespace benchscope {

/// Adds each series' law as a dashed curve in its colour, over the measured range only. `chart` has its x axis, and
/// one line for each of `series`, in order.
void addFitCurves(ChartSpec& chart, std::span<const Series> series, const QString& x, const QString& metric);

} // namespace benchscope

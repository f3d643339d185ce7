#pragma once

#include "core/charts/chart_spec.h"
#include "core/design/series.h"

namespace benchscope {

/// Notes the peak, the knee or the cliffs of `series` on its line, which has that place in `chart`. `withCurve` also
/// adds its law as a dashed curve over the measured range, if it fits well.
void markFit(ChartSpec& chart, std::size_t line, const Series& series, const QString& metric, bool withCurve);

} // namespace benchscope

#pragma once

#include "core/analysis/comparison.h"
#include "core/charts/chart_options.h"

namespace benchscope {

/// Each candidate over the baseline, with 95% intervals as error bars and the margin marked.
[[nodiscard]] ChartSpec ratioChart(const Comparisons& all, std::span<const Run> runs, const ChartOptions& options);

/// What the error bars mean, and where the compared `runs` come from.
[[nodiscard]] QStringList ratioNotes(std::span<const Comparisons> all, std::span<const Run> runs);

/// A ratio chart by `ChartOptions::colourBy` against `ChartOptions::baseline`; with neither, one for each
/// comparison that the runs were made for.
[[nodiscard]] Panel comparePanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// The parameters of the runs, those that take several values first.
[[nodiscard]] QStringList parameterChoices(std::span<const Run> runs);

/// Any metric against any parameter, as the options choose; a parameter of words gets a place for each.
[[nodiscard]] Panel explorePanel(std::span<const Run> runs, const ChartOptions& options);

/// The labels that `ChartOptions::baseline` can name under the other options.
[[nodiscard]] QStringList baselineChoices(std::span<const Run> runs, ChartOptions options);

} // namespace benchscope

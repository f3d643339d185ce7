#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// The parameters of the runs, the declared x first, and then those with the most values.
[[nodiscard]] QStringList parameterChoices(std::span<const Run> runs);

/// Any metric against any parameter, as the options choose; a parameter of words gets a place for each.
[[nodiscard]] Panel explorePanel(std::span<const Run> runs, const ChartOptions& options);

/// What `ChartOptions::baseline` can be under the other options, each with its label.
[[nodiscard]] std::vector<std::pair<QString, QString>> baselineChoices(std::span<const Run> runs,
                                                                       const ChartOptions& options);

} // namespace benchscope

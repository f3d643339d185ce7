#pragma once

#include "core/answers/answer.h"
#include "core/charts/chart_options.h"

namespace benchscope {

/// The two plans of the query that changes most, side by side; where nothing is compared, that of the slowest.
[[nodiscard]] Panel plansOf(const Answer& ofQueries);

/// The same for the first answer on queries.
[[nodiscard]] Panel planPanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

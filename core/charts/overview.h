#pragma once

#include "core/answers/answer.h"
#include "core/charts/chart_options.h"

namespace benchscope {

/// Up to three cards: latency by partitions, tps by clients and per-second tps, as far as the runs answer those
/// questions. The most important answer is always among them, and other answers take the free places.
[[nodiscard]] Figure overviewFigure(std::span<const Run> runs, const ChartOptions& options);

/// Without those that would show the chart of an earlier one again.
[[nodiscard]] std::vector<Answer> chartedAnswers(std::vector<Answer> answers);

// Each of these is a card if one answer covers all that it draws, and has a plain title otherwise.
[[nodiscard]] Panel partitionsPanel(std::span<const Run> runs, const ChartOptions& options);
[[nodiscard]] Panel clientsPanel(std::span<const Run> runs, const ChartOptions& options);
[[nodiscard]] Panel ratesPanel(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

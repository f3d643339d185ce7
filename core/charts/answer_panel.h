#pragma once

#include "core/answers/answer.h"
#include "core/charts/chart_options.h"

namespace benchscope {

[[nodiscard]] Asked askedIn(const ChartOptions& options);

/// What a card shows beyond its answer.
struct CardExtras {
    /// Fitted laws, and a chart for each statement.
    bool detailed = false;
    /// Runs that are drawn along with the answer's own, such as published figures.
    RunRefs beside;
};

/// The answer's card, around the chart that suits its question.
[[nodiscard]] Panel answerPanel(const Answer& answer, const ChartOptions& options, const CardExtras& extras = {});

/// Whether both would be shown by the same chart.
[[nodiscard]] bool sharesChart(const Answer& one, const Answer& other);

} // namespace benchscope

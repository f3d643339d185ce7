#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// The pictures of a report. None is blank.
struct ReportFigures {
    /// Of the answers, the most important first. There may be more of them than of cards.
    QStringList headlines;
    std::vector<Panel> cards;
    /// Timeline, percentiles, waits and ratios, as far as the runs have them.
    std::vector<Panel> further;
};

[[nodiscard]] ReportFigures reportFigures(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

#pragma once

#include "core/charts/report_figures.h"
#include "core/data/task.h"
#include "ui/render/theme.h"

namespace benchscope {

/// The cards, and then further charts, tables, set-up and commands folded, in one page that loads nothing from
/// elsewhere.
[[nodiscard]] QByteArray htmlReport(std::span<const Run> runs, const ReportFigures& figures,
                                    const ChartOptions& options, const Theme& theme, const Task& task);

/// The same on A4 pages, with the charts as vectors.
[[nodiscard]] QByteArray pdfReport(std::span<const Run> runs, const ReportFigures& figures, const ChartOptions& options,
                                   const Theme& theme, const Task& task);

} // namespace benchscope

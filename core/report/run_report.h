#pragma once

#include "core/charts/chart_options.h"
#include "core/findings/findings.h"
#include "core/report/document.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchscope {

/// `{"runs": [...], "findings": [...], "left_out": [...]}`, with the points and designs.
[[nodiscard]] QJsonObject jsonReport(std::span<const Run> runs, std::optional<double> stallTps,
                                     std::span<const Error> leftOut = {});

[[nodiscard]] QJsonArray leftOutJson(std::span<const Error> leftOut);

/// The tables of the runs, their per-second lines, and the points that failed.
[[nodiscard]] Document resultBlocks(std::span<const Run> runs, std::optional<double> stallTps);

/// A bullet for each under `heading`; empty if there are none.
[[nodiscard]] Document findingSection(const QString& heading, const std::vector<Finding>& found);

/// Empty if there is nothing to say.
[[nodiscard]] Document findingBlocks(std::span<const Run> runs, std::optional<double> stallTps);

/// What `show` prints: results, then findings.
[[nodiscard]] Document shortReport(std::span<const Run> runs, std::optional<double> stallTps);

/// How many partitions fit the latency budget in `options`; empty if there is none.
[[nodiscard]] Document budgetBlocks(std::span<const Run> runs, const ChartOptions& options);

} // namespace benchscope

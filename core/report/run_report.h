#pragma once

#include "core/report/document.h"

#include <QJsonArray>
#include <QJsonObject>

namespace benchscope {

/// `{"answers": [...], "runs": [...], "findings": [...], "left_out": [...]}`, with the points and designs.
[[nodiscard]] QJsonObject jsonReport(std::span<const Run> runs, std::optional<double> stallTps,
                                     std::span<const Error> leftOut = {});

[[nodiscard]] QJsonArray leftOutJson(std::span<const Error> leftOut);

/// The tables of the runs, their per-second lines, and the points that failed.
[[nodiscard]] Document resultBlocks(std::span<const Run> runs, std::optional<double> stallTps);

} // namespace benchscope

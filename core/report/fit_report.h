#pragma once

#include "core/analysis/sweep_fit.h"
#include "core/report/table.h"

#include <QJsonObject>

namespace benchscope {

/// `{"fits": [...]}`
[[nodiscard]] QJsonObject fitJson(std::span<const SweepFit> fits, std::optional<double> budgetMs);

/// A row for each piece of a growth fit, or for each scalability fit.
[[nodiscard]] Table fitTable(std::span<const SweepFit> fits, std::optional<double> budgetMs);

/// A paragraph for each series: the answer, its limits and the budget.
[[nodiscard]] QStringList fitRemarks(std::span<const SweepFit> fits, std::optional<double> budgetMs);

} // namespace benchscope

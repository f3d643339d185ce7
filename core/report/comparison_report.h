#pragma once

#include "core/analysis/comparison.h"
#include "core/report/table.h"

#include <QJsonObject>

namespace benchscope {

/// `{"comparisons": [...], "differences": [...], ...}`
[[nodiscard]] QJsonObject comparisonJson(const Comparisons& all);

/// A row for each comparison, with the same columns whatever they hold.
[[nodiscard]] Table fullComparisonTable(const Comparisons& all);

/// For reading: the sides' names head their columns, and empty columns are left out.
[[nodiscard]] Table comparisonTable(const Comparisons& all);

/// The settings, versions and scripts that are not the same on both sides.
[[nodiscard]] Table differenceTable(const Comparisons& all);

/// The answers, how they were reached, and what was left out.
[[nodiscard]] QStringList comparisonRemarks(const Comparisons& all);

/// A sentence for each candidate that differs in more than the compared parameter.
[[nodiscard]] QStringList differenceRemarks(const Comparisons& all);

} // namespace benchscope

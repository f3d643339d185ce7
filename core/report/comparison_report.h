#pragma once

#include "core/analysis/comparison.h"
#include "core/report/table.h"

#include <QJsonObject>

namespace benchscope {

/// `{"comparisons": [...], "differences": [...], ...}`. `together` is not empty.
[[nodiscard]] QJsonObject comparisonJson(std::span<const Comparisons> together);

/// A row for each comparison, with the same columns whatever they hold.
[[nodiscard]] Table fullComparisonTable(std::span<const Comparisons> together);

/// For reading: the sides' names head their columns, and empty columns are left out.
[[nodiscard]] Table comparisonTable(const Comparisons& all);

/// The settings, versions and scripts that are not the same on both sides.
[[nodiscard]] Table differenceTable(const Comparisons& all);

} // namespace benchscope

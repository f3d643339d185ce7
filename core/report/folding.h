#pragma once

#include "core/report/table.h"

namespace benchscope {

/// Tables that hold all of `table`, each at most `width` columns wide as text, and each with its first column.
[[nodiscard]] std::vector<Table> foldedParts(const Table& table, int width);

/// Within `width` columns. Its dispensable columns go first; then a first column of names moves into lines of its own;
/// and what is still too wide is folded, with a text too long for any row in a note below.
[[nodiscard]] QString fittedText(Table table, int width);

} // namespace benchscope

#pragma once

#include "core/data/table.h"

namespace benchscope {

/// Aligned as psql prints a result.
[[nodiscard]] QString toText(const Table& table);
[[nodiscard]] QString toMarkdown(const Table& table);
[[nodiscard]] QString toHtml(const Table& table);
/// Text that a spreadsheet would run as a formula (it starts with = + - @, a tab or a return) gets a leading '.
[[nodiscard]] QString toCsv(const Table& table);
/// One row of that, with its line end.
[[nodiscard]] QString csvLine(const std::vector<Cell>& row);

/// Text that Markdown shows as it is.
[[nodiscard]] QString escapeMarkdown(const QString& text);

} // namespace benchscope

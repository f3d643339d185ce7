#pragma once

#include "core/import/table/columns.h"

namespace benchscope::reading {

/// Why a table gives no run, with the option that would have it read. The option is filled in only as far as the
/// table, or the text in `nearby`, shows what its figures are.
[[nodiscard]] QString refusalOf(const ResultTable& table, const Grid& grid, const QStringList& nearby);

} // namespace benchscope::reading

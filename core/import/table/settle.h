#pragma once

#include "core/import/table/columns.h"

namespace benchscope::reading {

/// Settles what the headings alone leave open, by the cells, the other columns and the text above, and gives the
/// table its standing. `turned` tells that the columns were written as rows.
void settleColumns(ResultTable& table, bool turned, const QStringList& nearby);

} // namespace benchscope::reading

#pragma once

#include "core/import/table/columns.h"

namespace benchscope::reading {

/// Makes the first column that dates the rows their remark `run_at`, in ISO's spelling. Dates such as 03/04/26 are left
/// out, unless some row shows whether the day or the month comes first.
void findRowDates(ResultTable& table);

} // namespace benchscope::reading

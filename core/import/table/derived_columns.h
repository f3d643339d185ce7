#pragma once

#include "core/import/table/columns.h"

namespace benchscope::reading {

/// Leaves out each column whose values, as far as their digits go, are a ratio, a difference or an average of others.
/// Its heading only decides how many digits must agree.
void leaveOutDerivedColumns(std::vector<Column>& columns);

} // namespace benchscope::reading

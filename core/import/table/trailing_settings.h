#pragma once

#include "core/import/table/columns.h"

namespace benchscope::reading {

/// Makes a parameter of each column that was taken for a figure by its place, but is a setting by its heading or its
/// cells. As a figure it would leave different set-ups to be averaged as repeats.
void findTrailingSettings(std::vector<Column>& columns);

} // namespace benchscope::reading

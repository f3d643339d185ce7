#pragma once

#include "core/import/table/grid.h"

namespace benchscope::reading {

/// The first column becomes the header. A column of units goes into those headings.
[[nodiscard]] Grid transposed(const Grid& grid);

/// Splits columns such as "latency off/on", whose cells are like "3.9 / 4.0".
void splitSharedColumns(Grid& grid);

/// Splits rows such as "8 / 32 | 26200 / 31300", which hold several runs each.
void splitSharedRows(Grid& grid);

/// Tells apart headings that come several times, by the groups named above them or else by number.
void nameRepeatedHeadings(Grid& grid);

} // namespace benchscope::reading

#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/table/columns.h"

namespace benchscope::reading {

/// One run for each row, or for each variant or repeat that has columns of its own in a row; rows that are moments or
/// percentiles make one together. Each begins as a copy of `model`, which holds the source and the caption.
[[nodiscard]] Result<Evidence> tableRuns(const ResultTable& table, const Grid& grid, const Candidate& model,
                                         Meter& meter);

} // namespace benchscope::reading

#pragma once

#include "core/import/finds/finds.h"
#include "core/import/table/columns.h"

namespace benchscope::reading {

/// One run for each row, or for each variant or repeat that has columns of its own in a row.
/// Each begins as a copy of `model`, which holds the source and the caption.
[[nodiscard]] Result<std::vector<Found>> tableRuns(const ResultTable& table, Separator separator, const Found& model);

} // namespace benchscope::reading

#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/table/columns.h"

namespace benchscope::reading {

/// Finds out whether the rows are the moments or the percentiles of runs. If so, it gives them their positions, and
/// their column the role `Time` or `Rank`.
void findRowPositions(ResultTable& table);

/// A row of such a table, as if it were a run.
struct PositionedRow {
    Candidate candidate;
    double position = 0;
};

/// One run with the rows' tps as its timeline.
[[nodiscard]] Result<Candidate> runOfMoments(std::span<const PositionedRow> rows);
/// One run with a metric for each rank.
[[nodiscard]] Candidate runOfPercentiles(std::span<const PositionedRow> rows);

} // namespace benchscope::reading

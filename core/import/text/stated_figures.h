#pragma once

#include "core/import/finds/finds.h"
#include "core/import/words/lines.h"

namespace benchscope::reading {

/// Reads figures that people state in a line: "patched: 956.0 tps", and "mean ± stddev [min, q1, median, q3, max]".
/// The second kind goes to the run named before it, to the table row that "#3" names, or makes a run of its own.
void readStatedFigures(std::span<const Line> lines, const Source& source, std::vector<Found>& runs);

} // namespace benchscope::reading

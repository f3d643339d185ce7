#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/words/lines.h"

namespace benchscope::reading {

/// Reads figures that people state in a line: "patched: 956.0 tps"; "mean ± stddev [min, q1, median, q3, max]", which
/// goes to the run named before it or makes its own; and bare figures, one to a line, that their average, their caption
/// or the user explains. Each run begins as a copy of `model`.
[[nodiscard]] Evidence readStatedFigures(std::span<const Line> lines, const Candidate& model,
                                         const ImportOptions& options);

} // namespace benchscope::reading

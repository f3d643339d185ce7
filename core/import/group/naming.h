#pragma once

#include "core/import/finds.h"

namespace benchscope::reading {

/// Completes each run's parameters. Its content comes first, then what its path spells out (`c16`, `partitions=400`),
/// then `given`, then what captions and names merely suggest. Runs that only their captions or names tell apart get
/// those as their variant, so that they do not pass for repeats.
void nameRuns(std::vector<Found>& runs, const Params& given);

} // namespace benchscope::reading

#pragma once

#include "core/import/finds/finds.h"

namespace benchscope::reading {

/// A run's content comes first, then what its path spells out (`c16`, `partitions=400`), then `given`, then what
/// captions and names merely suggest.
void completeParams(std::vector<Found>& runs, const Params& given);

/// Runs that differ only in their captions, names, scripts, servers or options get those as a parameter, so that they
/// do not pass for repeats.
void tellRunsApart(std::vector<Found>& runs, const Params& given);

} // namespace benchscope::reading

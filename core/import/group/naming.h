#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/source/path_rules.h"

namespace benchscope::reading {

/// A run's content comes first, then what the layout finds in its path or the path spells out (`c16`,
/// `partitions=400`), then `given`, then what captions and names merely suggest.
void completeParams(std::vector<Candidate>& runs, const Params& given, const PathRules& rules);

/// Runs that differ only in their captions, names, scripts, servers or options get those as parameters, so that they do
/// not pass for repeats. Tells whether the paths gave several, or a bare number, which a layout would name better.
bool tellRunsApart(std::vector<Candidate>& runs, const Params& given, const PathRules& rules);

} // namespace benchscope::reading

#pragma once

#include "core/import/evidence/evidence.h"
#include "core/import/evidence/options.h"
#include "core/import/source/path_rules.h"

namespace benchscope::reading {

/// Makes runs of what the files hold: joins those of one run, and gives each run its parameters.
[[nodiscard]] Result<Imported> groupRuns(Evidence evidence, const ImportOptions& options, const PathRules& rules,
                                         const Task& task);

} // namespace benchscope::reading

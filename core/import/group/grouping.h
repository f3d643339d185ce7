#pragma once

#include "core/import/finds/finds.h"
#include "core/import/finds/options.h"

namespace benchscope::reading {

/// Makes runs of what the files hold: joins those of one run, and gives each run its parameters.
[[nodiscard]] Result<Imported> groupRuns(Finds finds, const ImportOptions& options, const Task& task);

} // namespace benchscope::reading

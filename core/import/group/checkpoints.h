#pragma once

#include "core/import/finds/finds.h"

namespace benchscope::reading {

/// Gives each run the checkpoints that overlap it. A server's log that fits no run is named among the skipped.
void attachCheckpoints(Finds& finds);

} // namespace benchscope::reading

#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// Gives each run the checkpoints that overlap it. A server's log that fits no run is named among the skipped.
void attachCheckpoints(Evidence& evidence);

} // namespace benchscope::reading

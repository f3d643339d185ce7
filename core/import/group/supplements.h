#pragma once

#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// Gives each result of HammerDB or BenchBase the finest timeline, and the statements, that lie beside it. A timeline
/// with no result beside it is a run of its own.
void joinSupplements(Evidence& evidence);

} // namespace benchscope::reading

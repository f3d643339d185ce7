#pragma once

#include "core/import/logs/log.h"

namespace benchscope::reading {

/// Gives `run` the log's timeline and latencies, and those totals that pgbench's summary has not given it.
/// A known sampling rate is taken from the run's metrics.
void applyLog(const Log& log, Run& run);

} // namespace benchscope::reading

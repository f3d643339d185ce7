#pragma once

#include "core/import/logs/transaction_log.h"

namespace benchscope::reading {

/// A log for each run in the file. pgbench writes a line for an empty interval too, so a long gap parts two runs.
[[nodiscard]] Result<std::vector<Log>> readAggregateLog(const LogInput& input);

} // namespace benchscope::reading

#pragma once

#include "core/import/logs/transaction_log.h"

namespace benchscope::reading {

[[nodiscard]] Result<Log> readAggregateLog(const LogInput& input);

} // namespace benchscope::reading

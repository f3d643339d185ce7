#pragma once

#include "core/bench/load/load.h"
#include "core/models/locks.h"

namespace benchscope::bench {

/// The pgbench script with a count of its locks just before its transaction ends, which it prints as an INFO message.
[[nodiscard]] QString withLockCount(const QString& script);

/// The relation locks that one transaction of the script with the most weight holds, once its plans have settled.
/// It runs that script a few times, so it changes the data.
[[nodiscard]] Result<LockCount> probeLocks(const LoadOrder& order, const std::stop_token& stop);

} // namespace benchscope::bench

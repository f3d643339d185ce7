#pragma once

#include "core/data/run.h"

namespace benchscope {

/// A POSIX shell script that repeats the runs with plain psql and pgbench, on the server that libpq's environment
/// names. Each run made here gets a scratch database; one that cannot be repeated is skipped, with the reason.
[[nodiscard]] QString repeatScript(std::span<const Run> runs);

} // namespace benchscope

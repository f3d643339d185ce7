#pragma once

#include "core/data/task.h"
#include "core/import/evidence/evidence.h"

namespace benchscope::reading {

/// Joins each log with the summary that it agrees with; the other logs become runs of their own.
/// With `merge`, logs that cover the same seconds, and their summaries, become one run.
/// Error output that then still has neither figures nor progress is named among the skipped.
[[nodiscard]] Result<void> joinLogs(Evidence& evidence, bool merge, std::optional<double> samplingRate,
                                    const Task& task);

} // namespace benchscope::reading

#pragma once

#include "core/answers/answer.h"
#include "core/data/table.h"
#include "core/models/locks.h"

namespace benchscope {

[[nodiscard]] QString queriesHeadline(const Answer& answer);

/// Where a query's time goes, or what the other side does differently.
[[nodiscard]] QString querySentences(const QueryCause& cause);

/// A row for each point of timed queries, with its planning, execution, buffers, locks and partitions.
[[nodiscard]] Table queryTable(const Answer& answer);

/// "unprepared", "generic, reused".
[[nodiscard]] QString planName(PlanKind plan);

} // namespace benchscope

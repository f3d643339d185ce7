#pragma once

#include "core/answers/answer.h"

// The headlines of sweeps over partitions and clients.
namespace benchscope {

/// What tells a line from the others of its sweep. Empty if it is the only one.
[[nodiscard]] QString lineLabel(const Answer& answer, const SweepFit& line);

/// What the far end of the sweep is set against: "a plain table", "50 partitions".
[[nodiscard]] QString referenceOf(const Answer& answer, const Sweep& sweep);

/// What partitions cost the costliest line, and then the cheapest that differs from it only in what is compared.
[[nodiscard]] QString costliestHeadline(const Answer& answer);

/// How many partitions fit the budget, if there is one, and else what they cost.
[[nodiscard]] QString partitionsHeadline(const Answer& answer);

/// What the headline of a sweep of clients would be, if it were the only one.
[[nodiscard]] QString sweepClause(const Answer& answer, const Sweep& sweep);

/// Where the first line stops scaling.
[[nodiscard]] QString scalingHeadline(const Answer& answer);

} // namespace benchscope

#pragma once

#include "core/answers/answer.h"
#include "core/data/table.h"

namespace benchscope {

// Each takes an answer that has `rates`.

[[nodiscard]] QString rateHeadline(const Answer& answer);

/// What happens at the highest rate, and at the next.
[[nodiscard]] QString rateReason(const Answer& answer, const RateCurve& curve);

/// A row for each rate.
[[nodiscard]] Table rateTable(const Answer& answer);

} // namespace benchscope

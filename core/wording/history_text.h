#pragma once

#include "core/wording/card.h"

namespace benchscope {

// Each takes an answer that has histories.

/// The largest change of level, and a newest night that stands out.
[[nodiscard]] QString historyHeadline(const Answer& answer);

/// The commits between which that lies; empty if they are not known.
[[nodiscard]] QString historyReason(const Answer& answer);

/// The other changes, the newest nights, the bad ones, and where a line ends.
[[nodiscard]] std::vector<Remark> historyDetails(const Answer& answer);

/// A row for each level.
[[nodiscard]] Table levelTable(const Answer& answer);

} // namespace benchscope

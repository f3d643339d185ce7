#pragma once

#include "core/answers/answer.h"

namespace benchscope {

/// What many tablespaces give on one disk, and on many.
[[nodiscard]] QString disputeHeadline(const Dispute& dispute);

/// What a writeback context is, what sharing one did to the disk, and what one for each tablespace would give.
[[nodiscard]] QString disputeReason(const Dispute& dispute);

/// "16 tablespaces on 1 disk".
[[nodiscard]] QString arrangementName(const Arrangement& arrangement);

} // namespace benchscope

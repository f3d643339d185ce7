#pragma once

#include "core/data/cut.h"

namespace benchscope {

/// "10 s to 40 s, script 2"; empty for a whole run.
[[nodiscard]] QString cutText(const Cut& cut);

/// Says which part of their runs these are; empty if all are whole.
[[nodiscard]] QString cutSentence(const RunRefs& runs);

} // namespace benchscope

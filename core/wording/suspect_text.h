#pragma once

#include "core/analysis/incidents.h"

namespace benchscope {

/// "4 logged waits for ..., vmstat.bo at 310,000 (usually 9000)", for those seconds. Of many lanes it names a few.
[[nodiscard]] QString suspectsText(const Suspects& suspects, double fromS, double toS);

/// When it was, and what coincides with it, or that nothing does.
[[nodiscard]] QString incidentSentence(const Incident& incident);

/// Follows the sentences that name suspects.
[[nodiscard]] QString noProofSentence();

} // namespace benchscope

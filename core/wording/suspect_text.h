#pragma once

#include "core/analysis/incidents.h"

namespace benchscope {

/// "4 logged waits for ..., vmstat.bo at 310,000 (usually 9000)", for those seconds. Of many lanes it names a few.
[[nodiscard]] QString suspectsText(const Suspects& suspects, double fromS, double toS);

/// When it was, and what coincides with it, or that nothing does.
[[nodiscard]] QString incidentSentence(const Incident& incident);

/// That of each, led by `label` if there is one, and then a warning that a suspect is not a proven cause.
[[nodiscard]] QStringList incidentSentences(std::span<const Incident> incidents, const QString& label = {});

} // namespace benchscope

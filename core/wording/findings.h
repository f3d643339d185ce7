#pragma once

#include "core/answers/answer.h"

namespace benchscope {

/// One thing that a card says, for a flat list.
struct Finding {
    /// A stable name for scripts: "growth", "scalability", "comparison", "stalls", "validity", ...
    QString kind;
    QString sentence;
    QString evidence;
    std::vector<qint64> runIds;
};

/// The headlines, and then whatever else the cards say, each once.
[[nodiscard]] std::vector<Finding> findingsOf(std::span<const Answer> answers);

} // namespace benchscope

#pragma once

#include "core/data/run.h"

#include <QJsonObject>

namespace benchscope {

/// `{"points": [...], "designs": [...]}`. A point names its runs, and a design its points, by their places in the
/// lists.
[[nodiscard]] QJsonObject designJson(std::span<const Run> runs);

} // namespace benchscope

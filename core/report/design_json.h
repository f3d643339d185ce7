#pragma once

#include "core/data/run.h"

#include <QJsonObject>

namespace benchscope {

/// The level of a parameter. A number stays a number, as it is in `params`.
[[nodiscard]] QJsonValue levelJson(const QString& key, const QString& level);

/// `{"points": [...], "designs": [...]}`. A point names its runs, and a design its points, by their places in the
/// lists.
[[nodiscard]] QJsonObject designJson(std::span<const Run> runs);

} // namespace benchscope

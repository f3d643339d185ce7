#pragma once

#include "core/data/run.h"

namespace benchscope {

/// "reference:clients", "reference:partitions" and "reference:tablespaces".
[[nodiscard]] QStringList referenceNames();

[[nodiscard]] bool isReference(const QString& path);

/// The built-in published figures of one of `referenceNames`.
[[nodiscard]] Result<Runs> publishedRuns(const QString& reference);

} // namespace benchscope

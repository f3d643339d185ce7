#pragma once

#include "core/data/result.h"

#include <QStringList>

#include <span>

namespace benchscope {

/// A line that counts what an import left out, and then one for each reason with its first place, up to `mostReasons`.
/// Empty if nothing was.
[[nodiscard]] QStringList leftOutLines(std::span<const Error> leftOut, qsizetype mostReasons);

[[nodiscard]] QString layoutAdvice(const QString& layout);

/// For a server's log or monitoring that came before any run with a clock.
[[nodiscard]] QString waitingText(const QString& file);

} // namespace benchscope

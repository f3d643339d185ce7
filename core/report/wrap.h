#pragma once

#include "core/data/task.h"

namespace benchscope {

inline constexpr int mailWidth = 72;

/// Japanese characters take two columns, and a line may break between them.
[[nodiscard]] bool isWide(QChar letter);

/// One paragraph as lines of at most `width` columns, each ending in a newline. A longer word is left whole.
[[nodiscard]] QString wrapped(const QString& text, int width, const QString& firstIndent = {},
                              const QString& indent = {});

/// With spaces for control characters, which could drive a terminal or start a line of their own.
[[nodiscard]] QString withoutControls(QString text);

/// "42%, 1:30 left: patched, 16 clients"
[[nodiscard]] QString progressLine(const Progress& progress);

} // namespace benchscope

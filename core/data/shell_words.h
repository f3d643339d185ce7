#pragma once

#include <QStringList>

namespace benchscope {

/// Quoted, where a POSIX shell would not take it as one word of plain text.
[[nodiscard]] QString shellWord(const QString& word);

[[nodiscard]] QString shellLine(const QStringList& words);

} // namespace benchscope

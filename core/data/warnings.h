#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The codes of warnings about input.
namespace code {
inline const QString aborted = QStringLiteral("aborted");
inline const QString truncated = QStringLiteral("truncated");
inline const QString unreadableLines = QStringLiteral("unreadable-lines");
inline const QString debugOutput = QStringLiteral("debug-output");
inline const QString sampled = QStringLiteral("sampled");
inline const QString ambiguous = QStringLiteral("ambiguous");
} // namespace code

/// Messages with one code are joined, as a run shows each code once.
void warn(std::vector<Warning>& warnings, const Warning& warning);
void warn(std::vector<Warning>& warnings, const std::vector<Warning>& more);
[[nodiscard]] bool hasWarning(const std::vector<Warning>& warnings, const QString& code);

} // namespace benchscope

#pragma once

#include "core/data/run.h"

namespace benchscope::reading {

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

/// Counts the lines of one file that could not be read.
struct UnreadableLines {
    qint64 count = 0;
    qint64 first = 0;

    void add(qint64 line);
    /// Does nothing if there were none.
    void report(std::vector<Warning>& warnings, const QString& file) const;
};

[[nodiscard]] Warning cutOffLine(const QString& file, qint64 line);
[[nodiscard]] Warning ambiguousNumber(const QString& text, double readAs, qint64 line);

} // namespace benchscope::reading

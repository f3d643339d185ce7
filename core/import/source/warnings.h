#pragma once

#include "core/data/warnings.h"

namespace benchscope::reading {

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

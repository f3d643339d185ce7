#pragma once

#include "core/data/result.h"
#include "core/data/warnings.h"

namespace benchscope::reading {

/// Counts the lines of one file that could not be read.
struct UnreadableLines {
    qint64 count = 0;
    /// The first of them, in order.
    std::vector<qint64> lines;

    void add(qint64 line);
    /// Adds lines that come later, whose numbers lack `offset`.
    void add(const UnreadableLines& later, qint64 offset = 0);
    /// Both do nothing if there were none.
    void report(std::vector<Warning>& warnings, const QString& file) const;
    void list(std::vector<Error>& leftOut, const QString& file) const;
};

[[nodiscard]] Warning cutOffLine(const QString& file, qint64 line);
[[nodiscard]] Warning ambiguousNumber(const QString& text, double readAs, qint64 line);

} // namespace benchscope::reading

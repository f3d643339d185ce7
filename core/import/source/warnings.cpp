#include "core/import/source/warnings.h"

#include "core/data/text.h"
#include "core/import/source/source.h"

namespace benchscope::reading {

void UnreadableLines::add(qint64 line) {
    constexpr std::size_t mostListed = 100;
    ++count;
    if (lines.size() < mostListed) {
        lines.insert(std::ranges::upper_bound(lines, line), line);
    }
}

void UnreadableLines::add(const UnreadableLines& later, qint64 offset) {
    for (const qint64 line : later.lines) {
        add(line + offset);
    }
    count += later.count - std::ssize(later.lines);
}

void UnreadableLines::list(std::vector<Error>& leftOut, const QString& file) const {
    for (const qint64 line : lines) {
        leftOut.push_back({.cause = Tr::tr("the line cannot be read"), .file = file, .line = line});
    }
    if (const qint64 more = count - std::ssize(lines); more > 0) {
        const QString cause = Tr::tr("%n further line(s) cannot be read", nullptr, static_cast<int>(more));
        leftOut.push_back({.cause = cause, .file = file});
    }
}

void UnreadableLines::report(std::vector<Warning>& warnings, const QString& file) const {
    if (count > 0) {
        warn(warnings, warningOf(Reason::UnreadableLines, count, fileName(file), lines.front()));
    }
}

Warning cutOffLine(const QString& file, qint64 line) {
    return warningOf(Reason::LineCutOff, fileName(file), line);
}

Warning ambiguousNumber(const QString& text, double readAs, qint64 line) {
    return warningOf(Reason::UnclearSeparator, text, line, readAs);
}

} // namespace benchscope::reading

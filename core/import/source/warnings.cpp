#include "core/import/source/warnings.h"

#include "core/import/source/source.h"

namespace benchscope::reading {

void UnreadableLines::add(qint64 line) {
    first = count == 0 ? line : std::min(first, line);
    ++count;
}

void UnreadableLines::report(std::vector<Warning>& warnings, const QString& file) const {
    if (count > 0) {
        warn(warnings, warningOf(Reason::UnreadableLines, count, fileName(file), first));
    }
}

Warning cutOffLine(const QString& file, qint64 line) {
    return warningOf(Reason::LineCutOff, fileName(file), line);
}

Warning ambiguousNumber(const QString& text, double readAs, qint64 line) {
    return warningOf(Reason::UnclearSeparator, text, line, readAs);
}

} // namespace benchscope::reading

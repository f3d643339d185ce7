#include "core/import/warnings.h"

#include "core/data/text.h"
#include "core/import/source/source.h"

namespace benchscope::reading {

void UnreadableLines::add(qint64 line) {
    first = count == 0 ? line : std::min(first, line);
    ++count;
}

void UnreadableLines::report(std::vector<Warning>& warnings, const QString& file) const {
    if (count == 0) {
        return;
    }
    const QString message = count == 1 ? fill(Tr::tr("1 line of %1 could not be read: line %2."), fileName(file), first)
                                       : fill(Tr::tr("%1 lines of %2 could not be read; the first is line %3."), count,
                                              fileName(file), first);
    warn(warnings, {code::unreadableLines, message});
}

Warning cutOffLine(const QString& file, qint64 line) {
    return {code::truncated,
            fill(Tr::tr("%1 ends in the middle of line %2; what is cut off was left out."), fileName(file), line)};
}

Warning ambiguousNumber(const QString& text, double readAs, qint64 line) {
    return {code::ambiguous, fill(Tr::tr("\"%1\" on line %2 could have a decimal or a thousands separator; it was read "
                                         "as %3. Write it without a thousands separator to be sure."),
                                  text, line, exactNumber(readAs))};
}

} // namespace benchscope::reading

#include "core/import/source/limits.h"

#include "core/data/text.h"

namespace benchscope::reading {

tl::unexpected<Error> lineTooLong(std::optional<qint64> line) {
    return badInput(fill(Tr::tr("a line is longer than the limit of %1 MB"), limit::lineBytes / limit::mebibyte), {},
                    line);
}

tl::unexpected<Error> spanTooLong(std::optional<qint64> line) {
    return badInput(
        fill(Tr::tr("a timestamp makes the run span more than the limit of %1 days; correct or remove its line"),
             limit::spanDays),
        {}, line);
}

tl::unexpected<Error> tooManyRuns() {
    return badInput(fill(Tr::tr("the input holds more than the limit of %1 runs"), limit::runs));
}

tl::unexpected<Error> tooManyFiles() {
    return badInput(fill(Tr::tr("the input holds more than the limit of %1 files"), limit::files));
}

tl::unexpected<Error> tooMuchText() {
    return badInput(fill(Tr::tr("the text is larger than the limit of %1 MB"), limit::heldBytes / limit::mebibyte));
}

} // namespace benchscope::reading

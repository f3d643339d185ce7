#include "core/data/result.h"

#include "core/data/text.h"

namespace benchscope {

QString Error::sentence() const {
    if (file.isEmpty()) {
        return line ? fill(Tr::tr("line %1: %2"), *line, cause) : cause;
    }
    return line ? fill("%1:%2: %3", file, *line, cause) : fill("%1: %2", file, cause);
}

tl::unexpected<Error> badInput(const QString& cause, const QString& file, std::optional<qint64> line) {
    return tl::unexpected(Error{.kind = ErrorKind::BadInput, .cause = cause, .file = file, .line = line});
}

tl::unexpected<Error> benchmarkFailed(const QString& cause) {
    return tl::unexpected(Error{.kind = ErrorKind::BenchmarkFailed, .cause = cause});
}

tl::unexpected<Error> cancelled() {
    return tl::unexpected(Error{.kind = ErrorKind::Cancelled, .cause = Tr::tr("interrupted")});
}

} // namespace benchscope

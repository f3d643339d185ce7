#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <optional>

namespace benchscope {

enum class ErrorKind { BadInput, BenchmarkFailed, Cancelled };

/// An expected failure, on its way to the user as one sentence.
struct Error {
    ErrorKind kind = ErrorKind::BadInput;
    QString cause;
    QString file;
    std::optional<qint64> line;

    /// "file:line: cause", without the parts that are not known.
    [[nodiscard]] QString sentence() const;
};

template <typename T>
using Result = tl::expected<T, Error>;

[[nodiscard]] tl::unexpected<Error> badInput(const QString& cause, const QString& file = {},
                                             std::optional<qint64> line = {});
[[nodiscard]] tl::unexpected<Error> benchmarkFailed(const QString& cause);
[[nodiscard]] tl::unexpected<Error> cancelled();

/// Hands the error of a failed result on to the caller: `if (!rows) { return failure(rows); }`.
template <typename T>
[[nodiscard]] tl::unexpected<Error> failure(const Result<T>& failed) {
    return tl::unexpected(failed.error());
}

} // namespace benchscope

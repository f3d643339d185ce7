#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <optional>

namespace benchscope {

enum class ErrorKind { BadInput, DamagedStudy, BenchmarkFailed, Cancelled };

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

namespace detail {
template <typename T>
T valueOf(Result<T> result) {
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}
} // namespace detail

} // namespace benchscope

/// The value of a `Result`. If it holds an error, the calling function returns that error instead.
/// Use it as a whole statement, or as the whole right side of one: `const Rows rows = TRY(session.query(sql));`.
#define TRY(...)                                                                                                       \
    __extension__({                                                                                                    \
        auto triedResult = (__VA_ARGS__);                                                                              \
        if (!triedResult) {                                                                                            \
            return tl::unexpected(std::move(triedResult.error()));                                                     \
        }                                                                                                              \
        ::benchscope::detail::valueOf(std::move(triedResult));                                                         \
    })

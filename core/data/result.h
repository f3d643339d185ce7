#pragma once

#include <QStringList>

#include <tl/expected.hpp>

#include <optional>
#include <vector>

namespace benchscope {

enum class ErrorKind { BadInput, DamagedStudy, BenchmarkFailed, Cancelled };

/// An expected failure, on its way to the user as one sentence.
struct Error {
    ErrorKind kind = ErrorKind::BadInput;
    QString cause;
    QString file;
    std::optional<qint64> line;
    /// Further mistakes in the same input.
    std::vector<Error> others;

    /// "file:line: cause", without the parts that are not known.
    [[nodiscard]] QString sentence() const;
    /// Its own, and those of the others.
    [[nodiscard]] QStringList sentences() const;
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

/// Collects errors, so that the user hears of all at once.
class Mistakes {
public:
    /// Tells whether there was none.
    template <typename T>
    bool check(const Result<T>& result) {
        if (!result) {
            add(result.error());
        }
        return result.has_value();
    }

    void add(Error error);
    void add(const tl::unexpected<Error>& refusal) { add(refusal.value()); }
    [[nodiscard]] bool any() const { return !m_errors.empty(); }

    /// The first by its line, with the rest as its `others`.
    [[nodiscard]] Result<void> outcome() const;

private:
    std::vector<Error> m_errors;
};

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

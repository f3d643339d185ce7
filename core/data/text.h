#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>

namespace benchscope {

/// The one translation context: every string that a user sees is written `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(benchscope)
};

/// The shortest spelling that reads back as the same number, with a point and, below 10¹⁸, no exponent.
[[nodiscard]] QString exactNumber(double value);

/// Rounded to `digits` significant digits: 71196 to three is 71200.
[[nodiscard]] double significant(double value, int digits);

/// Rounded to `digits` significant digits, but never within the whole part: 0.0123, 7.99, 71196.
[[nodiscard]] QString roundedNumber(double value, int digits = 3);

/// 0.195 as "19.5%".
[[nodiscard]] QString percentText(double share, int decimals = 1);

namespace detail {
inline QString fillText(const QString& text) {
    return text;
}
inline QString fillText(std::integral auto value) {
    return QString::number(value);
}
inline QString fillText(std::floating_point auto value) {
    return roundedNumber(value);
}
} // namespace detail

/// Replaces %1, %2, ... in one pass, so that a "%2" inside a user's text stays text.
template <typename... Values>
[[nodiscard]] QString fill(const QString& pattern, const Values&... values) {
    return pattern.arg(detail::fillText(values)...);
}

} // namespace benchscope

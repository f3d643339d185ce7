#pragma once

#include <QString>

#include <optional>

namespace benchscope::reading {

/// A date with a time, as seconds since 1970 by the clock that wrote it.
struct Stamp {
    /// The two differ only for a date such as 01/02/26. One is NaN if that order gives no date.
    double monthFirst = 0;
    double dayFirst = 0;
    /// Empty if it names none. One with a single meaning is already applied, and is then "UTC".
    QString zone;

    [[nodiscard]] Stamp inZone(const QString& name) const;
};

/// The whole of `text`, in ISO's spelling or as the locales write it for iostat, psql and date.
[[nodiscard]] std::optional<Stamp> stampIn(const QString& text);

/// Unix time in seconds or milliseconds; nothing for a number that is neither.
[[nodiscard]] std::optional<Stamp> stampOfEpoch(double number);

} // namespace benchscope::reading

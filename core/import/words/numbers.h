#pragma once

#include <QString>

#include <optional>
#include <span>

namespace benchscope::reading {

enum class DecimalMark { Point, Comma };

/// A regular expression for a number in any spelling: 1234.5, 1,234.5, 1 234,5, 1'234.5, 1.2e3. It captures nothing.
[[nodiscard]] QString numberPattern();

/// The mark that a number's spelling proves. Nothing for 1234, and for 1,234, which could be either.
[[nodiscard]] std::optional<DecimalMark> provenMark(QStringView number);
/// Whether it is spelled like 1,234 or 1.234.
[[nodiscard]] bool isAmbiguous(QStringView number);
/// `mark` decides only where the spelling does not.
[[nodiscard]] std::optional<double> parseNumber(QStringView number, DecimalMark mark = DecimalMark::Point);

/// The worth of the last digit of a figure as it would be written: 0.01 for 1.25, and 1 for 1200.
[[nodiscard]] double lastDigitOf(double figure);

/// The two averages that people state. `figures` must not be empty.
[[nodiscard]] double meanOfFigures(std::span<const double> figures);
[[nodiscard]] double medianOfSorted(std::span<const double> figures);

/// A cell that holds a number, such as "~1.2k tps (+5%)".
struct Quantity {
    QString number;
    /// 1000 after "k".
    double factor = 1;
    /// In lower case; may be empty.
    QString unit;
};

[[nodiscard]] std::optional<Quantity> quantityIn(const QString& cell);

} // namespace benchscope::reading

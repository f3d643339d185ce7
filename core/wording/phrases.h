#pragma once

#include <QStringList>

namespace benchscope {

/// A count as Qt's plurals take it.
[[nodiscard]] int pluralCount(double count);

/// For an axis: "partitions", "clients", "rate (tps)".
[[nodiscard]] QString parameterTitle(const QString& key);

/// "400 partitions", "1 client", "scale 400".
[[nodiscard]] QString sizeText(const QString& key, double size);

/// Names or figures, never clauses, with the separator of the user's language.
[[nodiscard]] QString listText(const QStringList& items);

/// In the unit that suits it: "5.8 µs", "2.45 ms", "1.2 s".
[[nodiscard]] QString durationText(double milliseconds);

/// A value of a metric with its unit, if it has one.
[[nodiscard]] QString quantityText(double value, const QString& unit);

/// A side of a comparison: "patched", "16 tablespaces", "work_mem=4MB".
[[nodiscard]] QString sideText(const QString& key, const QString& value);

/// `sentence`, led by the label of the series or experiment that it is about, if that has one.
[[nodiscard]] QString about(const QString& label, const QString& sentence);

} // namespace benchscope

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

/// The parts of one headline.
[[nodiscard]] QString joinedClauses(const QStringList& clauses);

/// A headline or another clause, with a full stop.
[[nodiscard]] QString asSentence(const QString& clause);

/// Those that are not empty, as one paragraph.
[[nodiscard]] QString joinedSentences(QStringList sentences);

/// A sentence of ours as the rest of another: "Each" becomes "each", and "UPDATE" stays.
[[nodiscard]] QString continuing(QString sentence);

/// In the unit that suits it: "5.8 µs", "2.45 ms", "1.2 s".
[[nodiscard]] QString durationText(double milliseconds);

/// A value of a metric with its unit, if it has one.
[[nodiscard]] QString quantityText(double value, const QString& unit);

/// For a sentence: three significant digits, and groups of thousands from 10,000 on.
[[nodiscard]] QString figureText(double value);

/// The same with the metric's unit, if it has one: "68,800 tps", "2.45 ms", "19.5%".
[[nodiscard]] QString metricText(double value, const QString& metric);

/// "19.5%", "0.04%", "0%".
[[nodiscard]] QString shareText(double share);

/// "3 s", "10 min", "2 h".
[[nodiscard]] QString secondsText(double seconds);

/// A moment of a run: "45 s", "1:05:00".
[[nodiscard]] QString momentText(double seconds);

/// A side of a comparison: "patched", "16 tablespaces", "work_mem=4MB".
[[nodiscard]] QString sideText(const QString& key, const QString& value);

/// "by_day (800 partitions)", or `text` alone if `context` is empty.
[[nodiscard]] QString withContext(const QString& text, const QString& context);

/// `sentence`, led by the label of the series or experiment that it is about, if that has one.
[[nodiscard]] QString about(const QString& label, const QString& sentence);

} // namespace benchscope

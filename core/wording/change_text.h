#pragma once

#include "core/analysis/comparison.h"

// A ratio as people say it: in per cent under 2×, and never as a fraction.
namespace benchscope {

/// The size of a change in either direction: "12.3%", "17.1×".
[[nodiscard]] QString amountText(double ratio);

/// With its direction, for a table or a chart: "+12.3%", "-8%", "17.1×", "23× less".
[[nodiscard]] QString changeText(double ratio);

/// "16.2× to 18×", "-3% to +9%".
[[nodiscard]] QString intervalText(const Interval& interval);

/// A point or a level, as a sentence names it.
struct Subject {
    QString name;
    bool isPlural = false;
};

[[nodiscard]] Subject subjectOf(const Params& params);

/// "patched gives 10.6 to 31.6× the tps of master", for ratios that lie between those bounds.
[[nodiscard]] QString changeClause(const Subject& subject, Interval ratios, const QString& metric,
                                   const QString& reference);

/// "patched gives the same tps as master".
[[nodiscard]] QString sameClause(const Subject& subject, const QString& metric, const QString& reference);

/// "578× slower", "12% faster", for the ratio of two times.
[[nodiscard]] QString speedText(double timeRatio);

} // namespace benchscope

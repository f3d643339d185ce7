#pragma once

#include "core/analysis/comparison.h"

namespace benchscope {

/// The verdict in the user's language.
[[nodiscard]] QString verdictName(Verdict verdict);

/// The same, but where there is none, why not: "not repeated", "too noisy".
[[nodiscard]] QString verdictText(const Comparison& comparison);

/// The clause on a contrast, with a word on noise or on missing repeats where it needs one.
[[nodiscard]] QString qualified(const QString& clause, const Comparison& contrast);

/// "17.1 (16.2 to 18)", or the ratio alone where there is no interval.
[[nodiscard]] QString ratioText(const Ratio& ratio);

/// Whether the compared points have just one value of `key` for each value of `leader`.
[[nodiscard]] bool follows(const Comparisons& all, const QString& key, const QString& leader);

/// The parameters that tell the compared points apart, in reading order.
[[nodiscard]] QStringList pointKeys(const Comparisons& all);

/// What tells a point from the others: "16 clients". Empty if there is only one.
[[nodiscard]] QString pointText(const Comparison& comparison, const QStringList& keys);

/// The answer for one candidate: "patched gives 10.6 to 31.6× the tps of master, at all 9 client counts".
[[nodiscard]] QString comparisonHeadline(const Comparisons& all, const Candidate& candidate);

/// The same for the first, and the first clause for each of the others.
[[nodiscard]] QString comparisonHeadline(const Comparisons& all, const std::vector<const Candidate*>& candidates);

/// How the answer was reached.
[[nodiscard]] QString comparisonEvidence(const Comparisons& all, const Candidate& candidate);

/// What was left out.
[[nodiscard]] QStringList comparisonNotes(std::span<const Comparisons> together);

} // namespace benchscope

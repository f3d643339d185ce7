#pragma once

#include "core/analysis/sweep_fit.h"

namespace benchscope {

/// What was fitted, for a sentence.
[[nodiscard]] QString fitSubject(const SweepFit& fit);

/// "UPDATE grows linearly to 400 partitions (6.1 µs each). From 800 to 6400 it grows quadratically."
[[nodiscard]] QString fitSentence(const SweepFit& fit);

/// The coefficients and errors behind it.
[[nodiscard]] QString fitEvidence(const SweepFit& fit);

/// What limits trust in it: too few points, laws that cannot be told apart, a bad fit.
[[nodiscard]] QStringList fitCaveats(const SweepFit& fit);

/// For a headline on partitions. Unlike the sentence, it claims nothing outside the counts that were run.
[[nodiscard]] QString budgetClause(const SweepFit& fit, double budgetMs, const BudgetLimit& limit);
[[nodiscard]] QString budgetSentence(const SweepFit& fit, double budgetMs, const BudgetLimit& limit);

} // namespace benchscope

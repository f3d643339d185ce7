#pragma once

#include "core/answers/answer.h"
#include "core/design/stall_thresholds.h"

namespace benchscope {

// Each is given an answer that has its design, runs and metric. It adds the effect and its causes, or gives nothing
// if the design cannot answer its question.

[[nodiscard]] std::optional<Answer> partitionsAnswer(Answer answer);

/// Its effect is that of `comparisons`, if it has any.
[[nodiscard]] std::optional<Answer> clientsAnswer(Answer answer);

[[nodiscard]] Answer comparisonAnswer(Answer answer, Comparisons comparisons);

[[nodiscard]] std::optional<Answer> rankingAnswer(Answer answer);

/// Only where nothing but tablespaces, emulated disks and flushing vary.
[[nodiscard]] std::optional<Answer> writebackAnswer(Answer answer);

[[nodiscard]] std::optional<Answer> stallsAnswer(Answer answer, const StallThresholds& thresholds, bool isChosen);

/// What checkpoints or autovacuums cost.
[[nodiscard]] std::optional<Answer> costAnswer(Answer answer, Logged kind, const StallThresholds& thresholds);

/// An empty `along` follows the data.
[[nodiscard]] std::optional<Answer> historyAnswer(Answer answer, const QString& along);

/// Adds the history of runs from enough days, in place of the answers that would average or rank those days.
void addHistory(std::vector<Answer>& answers, const Answer& blank);

/// A plain table has no partition count, or one of 0.
[[nodiscard]] bool isPlainTable(const Params& params);

} // namespace benchscope

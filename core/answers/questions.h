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

/// One for each of `factors` whose levels can be set against each other.
[[nodiscard]] std::vector<Answer> comparisonAnswers(const Answer& blank, const QStringList& factors);

[[nodiscard]] std::optional<Answer> rankingAnswer(Answer answer);

/// Only where nothing but tablespaces, emulated disks and flushing vary.
[[nodiscard]] std::optional<Answer> writebackAnswer(Answer answer);

[[nodiscard]] std::optional<Answer> stallsAnswer(Answer answer, const StallThresholds& thresholds, bool isChosen);

/// One that any design may answer, beside what it was made for. Its answer sets `question`. Unless `core/wording` knows
/// that, the card tells of its comparisons, its contrasts or its first point.
using FurtherQuestion = std::optional<Answer>(Answer answer, const StallThresholds& thresholds);

/// What checkpoints and autovacuums cost.
FurtherQuestion checkpointsAnswer;
FurtherQuestion vacuumsAnswer;

/// One for each thing that is compared, or else one on the slowest query. None unless all runs are timed queries.
[[nodiscard]] std::vector<Answer> queriesAnswers(const Answer& blank);

/// For a search of the rate, and for any sweep of rates that is given a budget.
[[nodiscard]] std::optional<Answer> rateAnswer(Answer answer, const Asked& asked);

/// An empty `along` follows the data.
[[nodiscard]] std::optional<Answer> historyAnswer(Answer answer, const QString& along);

/// Adds the history of runs from enough days, in place of the answers that would average or rank those days.
void addHistory(std::vector<Answer>& answers, const Answer& blank);

/// A plain table has no partition count, or one of 0.
[[nodiscard]] bool isPlainTable(const Params& params);

} // namespace benchscope

#pragma once

#include "core/answers/answer.h"
#include "core/report/document.h"

#include <QJsonArray>

namespace benchscope {

/// For a terminal: each design's first card with its table, and then all else that its cards say. Where there are
/// several designs, their headlines come before that.
[[nodiscard]] Document answerBlocks(std::span<const Answer> answers);

/// For each experiment: the answer, one table, the set-up and how to repeat it. It gives no advice, which is for the
/// sender.
[[nodiscard]] Document mailBlocks(std::span<const Run> runs, const Asked& asked);

/// What follows the cards of a report, folded: the points, the runs, the set-up and the commands.
[[nodiscard]] Document appendixBlocks(std::span<const Run> runs, const Asked& asked, int width);

/// An answer names its runs by their places in `runs`, if those are given.
[[nodiscard]] QJsonArray answersJson(std::span<const Answer> answers, std::span<const Run> runs = {});

} // namespace benchscope

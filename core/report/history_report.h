#pragma once

#include "core/answers/answer.h"
#include "core/data/table.h"

#include <QJsonObject>

namespace benchscope {

// Each takes answers that have histories.

/// `changes` and `newest`.
[[nodiscard]] QJsonObject historyJson(std::span<const Answer> answers);

/// The same, with a row for each.
[[nodiscard]] Table historyTable(std::span<const Answer> answers);

} // namespace benchscope

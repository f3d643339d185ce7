#pragma once

#include "core/data/table.h"
#include "ui/document/snapshot.h"

namespace benchscope {

/// One card of the Answers view, as plain values that were worked out away from the window's thread.
struct CardState {
    Figure figure;
    std::vector<qint64> runIds;
    /// More repeats would make its answer safer.
    bool wantsRepeats = false;
    /// Only of a card that is expanded.
    Table table;
    QStringList remarks;
};

struct CardStates {
    std::vector<CardState> cards;
    /// How many more answers have no card, as there are too many.
    std::size_t leftOut = 0;
    /// The runs that lack the part which was picked.
    std::vector<Error> uncut;
};

/// All cards, or just the `expanded` one with all its details. None if there is no such card.
[[nodiscard]] CardStates cardStates(const Snapshot& snapshot, std::optional<std::size_t> expanded, const Task& task);

} // namespace benchscope

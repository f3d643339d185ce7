#pragma once

#include "core/wording/card.h"

// The words for what checkpoints or autovacuums cost.
namespace benchscope {

/// "checkpoints" or "autovacuums".
[[nodiscard]] QString spellsName(Logged kind);

/// It is the same for any stall threshold.
[[nodiscard]] QString costHeadline(const SpellCost& cost);

/// When they ran, what the headline rests on, and where the slowest transactions ended.
[[nodiscard]] QString costEvidence(const SpellCost& cost);

/// The times of the spells if they are few, and the stalled shares.
[[nodiscard]] std::vector<Remark> costDetails(const SpellCost& cost, std::optional<double> stallTps);

/// For the kinds of which the run has only spells that are too brief for a card.
[[nodiscard]] std::vector<Remark> briefSpells(const Run& run);

/// A row for each spell.
[[nodiscard]] Table spellTable(const SpellCost& cost);

/// Explains why fewer spells are counted than there were. Empty if all are.
[[nodiscard]] QString touchingSentence(const SpellCost& cost);

} // namespace benchscope

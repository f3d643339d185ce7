#pragma once

#include "core/analysis/spells.h"
#include "core/analysis/statistics.h"

namespace benchscope {

/// With fewer checkpoints or autovacuums, one stall that has nothing to do with them would decide.
inline constexpr std::size_t fewestSpells = 3;

/// How a figure changes in spells, against the time around each. Seconds are not independent, so a spell gives one
/// value, however long it is; those that touch give one together.
struct SpellEffect {
    /// The rate and the latency are both tested, and share the usual 5%.
    static constexpr double alpha = 0.025;

    std::size_t spells = 0;
    /// Those in which the figure is worse.
    std::size_t worse = 0;
    /// Absent with too few spells.
    std::optional<Estimate> change;
    /// The figure is worse by more than chance, and by enough to matter.
    bool isCost = false;
};

/// The change is a share of the tps. It needs no run's detail, and no stall threshold.
[[nodiscard]] SpellEffect effectOnTps(const RunRefs& repeats, Logged kind);

/// All the time inside spells, or all the time outside.
struct SpellSide {
    ScriptFigures figures;
    /// Of its whole intervals.
    std::vector<double> rates;
};

/// The transactions that are slower than any which ended elsewhere.
struct SlowestTransactions {
    std::uint64_t count = 0;
    double longestMs = 0;
    /// When the slowest ended.
    double atS = 0;
    const Run* run = nullptr;
    /// Where they all ended; nothing if that is outside every spell.
    std::optional<Spell> spell;
};

/// What the checkpoints or the autovacuums of some repeats cost, past their warm-up.
struct SpellCost {
    Logged kind = Logged::Checkpoint;
    /// Those of the repeats that have such a spell.
    RunRefs runs;
    SpellSide inside;
    SpellSide outside;
    std::vector<std::pair<Spell, ScriptFigures>> spells;

    SpellEffect onTps;
    /// The change is the logarithm of a ratio: of each interval's p99, or with no log of its average latency.
    SpellEffect onLatency;
    std::optional<SlowestTransactions> slowest;

    [[nodiscard]] bool hasTooFew() const { return onTps.spells < fewestSpells; }
    [[nodiscard]] bool isCost() const { return onTps.isCost || onLatency.isCost; }
};

/// Nothing unless a whole interval lies in such a spell. It reads the detail of the runs.
[[nodiscard]] std::optional<SpellCost> costOf(const RunRefs& repeats, Logged kind);

} // namespace benchscope

#pragma once

#include "core/data/run.h"

namespace benchscope {

/// What a server's log says went on for a while.
enum class Logged { Checkpoint, Vacuum, LockWait };

/// "checkpoints", "vacuums" or "lock_waits", as JSON spells it.
[[nodiscard]] QString spellsKey(Logged kind);

/// One checkpoint, autovacuum or wait for a lock, on the time axis of its run.
struct Spell {
    Logged kind = Logged::Checkpoint;
    const Run* run = nullptr;
    double fromS = 0;
    /// The end of the timeline, if it is unfinished.
    double toS = 0;
    bool isFinished = true;
    /// The intervals whose middle it covers, up to one past the last; if it covers none, the one that it is mostly in.
    /// One that lasts under a tenth of an interval cannot show in any, and has none.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Null for the other kinds.
    const Checkpoint* checkpoint = nullptr;
    /// The table or the lock.
    QString subject;
};

/// Those that overlap the run's timeline, in order of their start. None if it or they have no clock.
[[nodiscard]] std::vector<Spell> spellsOf(const Run& run, Logged kind);

/// For each interval of the run's timeline, whether it lies in such a spell. Empty if there is none.
[[nodiscard]] std::vector<bool> spellMask(const Run& run, Logged kind);

} // namespace benchscope

#pragma once

#include "core/analysis/sweep_fit.h"

namespace benchscope {

enum class WaitClass { Cpu, Lock, Wal, Io, Pgbench, Other };

/// Of a state as `Run::waits` names it, in the spelling of any server from 10 on.
[[nodiscard]] WaitClass waitClassOf(const QString& state);

/// The mean backends in each state, over those of `runs` that were sampled.
[[nodiscard]] std::map<QString, double> meanWaits(std::span<const Run* const> runs);

/// What holds a series back past its knee.
struct Bottleneck {
    /// Nothing where no waits were sampled, and the sentence rests on what else is known.
    std::optional<WaitClass> cause;
    QString sentence;
    QString evidence;
};

/// Nothing for a series that still scales, or of which too little is known.
[[nodiscard]] std::optional<Bottleneck> findBottleneck(const SweepFit& fit);

} // namespace benchscope

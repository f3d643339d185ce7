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
    double kneeClients = 0;
    double mostClients = 0;
    /// Nothing where no waits were sampled, and there are only suspects.
    std::optional<WaitClass> cause;

    /// The state of that class which grew most, with its backends at the knee and with the most clients.
    QString state;
    double backendsBefore = 0;
    double backendsAfter = 0;
    /// The class's share of the rise in all states.
    double share = 0;
    std::optional<double> cpuPercent;
    /// The backends that seem to wait for pgbench wait for a core.
    bool sharesCpu = false;

    /// The suspects: threads that each drove many clients, debug output, and a knee near the number of cores.
    std::optional<double> fewThreads;
    bool hasDebugOutput = false;
    std::optional<double> fewCores;
};

/// Nothing for a series that still scales, or of which too little is known.
[[nodiscard]] std::optional<Bottleneck> findBottleneck(const SweepFit& fit);

} // namespace benchscope

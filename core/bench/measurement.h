#pragma once

#include "core/bench/failures.h"
#include "core/bench/plan/schedule.h"
#include "core/bench/probes/probe.h"

namespace benchscope::bench {

/// The parts that runs are made with. Tests put fakes in their place.
struct Rig {
    std::function<std::unique_ptr<Server>(const Plan&, std::size_t build, const std::stop_token&, const NoticeHandler&)>
        server = makeServer;
    std::function<Result<std::unique_ptr<Load>>(const LoadOrder&, const std::stop_token&)> load = makeLoad;
    std::function<Probes()> probes = standardProbes;
};

/// Told, about ten times a second while pgbench runs, how long it has run and the tps of each second so far.
using LoadWatcher = std::function<void(std::chrono::duration<double> elapsed, const std::vector<double>& rates)>;

/// Makes one run, from fresh data to its figures. A run that fails is a run too, with its `failure`;
/// the only error is that of being cancelled.
[[nodiscard]] Result<Attempt> measure(const Plan& plan, const Job& job, Server& server, FailedSetups& failedSetups,
                                      const Rig& rig, const LoadWatcher& watcher, const std::stop_token& stop);

} // namespace benchscope::bench

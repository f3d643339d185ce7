#pragma once

#include "core/bench/server/server.h"
#include "core/data/run.h"
#include "core/data/task.h"

namespace benchscope::bench {

/// Told, about ten times a second while pgbench runs, how long it has run and the tps of each second so far.
using LoadWatcher = std::function<void(std::chrono::duration<double> elapsed, const std::vector<double>& rates)>;

struct Attempt {
    Run run;
    /// Times with which the same run would give figures that this one had to withhold, or could not outgrow.
    std::optional<Timing> longer;
};

/// Makes one run, from fresh data to its figures. A run that fails is a run too, with its `failure`;
/// the only error is that of being cancelled.
[[nodiscard]] Result<Attempt> measure(const Plan& plan, const Job& job, Server& server, const LoadWatcher& watcher,
                                      const std::stop_token& stop);

} // namespace benchscope::bench

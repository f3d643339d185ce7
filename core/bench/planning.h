#pragma once

#include "core/bench/builds/build_cache.h"
#include "core/bench/plan/plan.h"

namespace benchscope::bench {

/// What the command line and the Run dialog ask for.
struct Request {
    std::vector<ExperimentSource> sources;
    Overrides overrides;
    /// In place of those that the experiments name.
    std::vector<NamedBuild> builds;
    /// An existing server, in place of throw-away clusters.
    std::optional<QString> dsn;
};

/// `Offline` contacts no existing server and no load host, and assumes that they have the version of pgbench.
enum class Reach { Offline, Online };

/// In bytes: the experiment's own limit, or else half of what is available.
[[nodiscard]] double memoryLimitOf(const Experiment& experiment);

/// Checks all that can be checked before anything starts. It changes nothing anywhere.
[[nodiscard]] Result<std::vector<Plan>> makePlans(const Request& request, Reach reach);

/// Gives the plan's builds from source their programs, and checks what could not be checked without them.
[[nodiscard]] Result<void> makeBuilds(Plan& plan, BuildCache& cache, const Task& task);

/// Reads `NAME=DIR` items. A bare folder is named after its version.
[[nodiscard]] Result<std::vector<NamedBuild>> parseBuilds(const QStringList& items);

} // namespace benchscope::bench

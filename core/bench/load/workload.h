#pragma once

#include "core/bench/plan/plan.h"
#include "core/data/run.h"

namespace benchscope::bench {

/// The part of a run's clients that one load host drives.
struct LoadShare {
    QString host;
    int clients = 0;
    /// How many clients the hosts before it drive.
    int firstClient = 0;
};

/// Empty without load hosts. Hosts beyond the number of clients get no share.
[[nodiscard]] std::vector<LoadShare> loadShares(const Plan& plan, const Job& job);

/// Whether the scripts get a copy to warm up on. If not, their statement latencies cover the warm-up too.
[[nodiscard]] bool warmsUpOnCopy(const Plan& plan);

/// Null unless the job times a query.
[[nodiscard]] const Query* queryOf(const Plan& plan, const Job& job);

/// The files that pgbench reads, as it gets them; or the job's query.
[[nodiscard]] std::vector<Script> scriptFiles(const Plan& plan, const Job& job);

/// `-D` and `-s` options for the variables of `point` that `script` mentions.
[[nodiscard]] QStringList variableOptions(const Point& point, const QString& script);

/// The command line, to be run in the folder of the script files. It names the program and those files without a path.
/// Empty for a query.
[[nodiscard]] QStringList pgbenchCommand(const Plan& plan, const Job& job, const QString& database,
                                         const std::optional<LoadShare>& share = {});

} // namespace benchscope::bench

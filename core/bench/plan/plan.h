#pragma once

#include "core/bench/installation.h"
#include "core/bench/plan/point.h"
#include "core/bench/server/address.h"
#include "core/data/params.h"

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

struct Build {
    /// The runs' variant.
    QString name;
    /// Without a path for an existing server.
    Program postgres;
    /// What its throw-away cluster has in every run, whichever of them are left to resume.
    TextMap clusterSettings;
};

/// One run to be made.
struct Job {
    std::size_t build = 0;
    Point point;
    /// From 0.
    int repeat = 0;
    /// The jobs of one round are all the variants of one point, run one after the other.
    int round = 0;
    Params params;
    /// The experiment's, unless the run had to be made longer.
    Timing timing;
    /// Stays the same as long as the run would be made in the same way.
    QString id;
};

/// The runs of one experiment, in order.
struct Plan {
    Experiment experiment;
    std::vector<Build> builds;
    /// One for all builds.
    Program pgbench;
    /// The one that makes the load: `pgbench`, or that of the load hosts.
    Program loadPgbench;
    std::optional<Address> existingServer;
    double memoryLimitBytes = 0;
    /// For each swept key that holds a password, the parameter that stands for each of its values.
    std::map<QString, TextMap> blankedVariables;
    std::vector<Job> jobs;
    /// What is left out or assumed, and why.
    QStringList notes;
};

/// `Offline` contacts no existing server and no load host, and assumes that they have the version of pgbench.
enum class Reach { Offline, Online };

/// Checks all that can be checked before anything starts. It changes nothing anywhere.
[[nodiscard]] Result<std::vector<Plan>> makePlans(const Request& request, Reach reach);

/// Reads `NAME=DIR` items. A bare folder is named after its version.
[[nodiscard]] Result<std::vector<NamedBuild>> parseBuilds(const QStringList& items);

/// The parameters that tell the job from the others of its experiment, for progress lines.
[[nodiscard]] QString jobLabel(const Plan& plan, const Job& job);

} // namespace benchscope::bench

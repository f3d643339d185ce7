#pragma once

#include "core/bench/builds/installation.h"
#include "core/bench/builds/perf.h"
#include "core/bench/builds/source_build.h"
#include "core/bench/plan/point.h"
#include "core/bench/session/address.h"
#include "core/data/params.h"

namespace benchscope::bench {

struct Build {
    /// The runs' variant.
    QString name;
    /// Without a path for an existing server, and without a version if that was not contacted.
    Program postgres;
    /// The `fileDigest` of its server binary, or the key of its source. Empty if the binary cannot be read.
    QString hash;
    /// What its throw-away cluster has in every run, whichever of them are left to resume.
    TextMap clusterSettings;
    /// If it is built from source. Its programs then exist only once the runner has begun.
    std::optional<SourceBuild> source;
};

/// One run to be made.
struct Job {
    std::size_t build = 0;
    Point point;
    /// From 0.
    int repeat = 0;
    /// It comes after the repeats of its point, and runs under perf.
    bool profiled = false;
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
    /// Only if the experiment asks for profiles.
    Perf perf;
    std::optional<Address> existingServer;
    double memoryLimitBytes = 0;
    /// For each swept key that holds a password, the parameter that stands for each of its values.
    std::map<QString, TextMap> blankedVariables;
    std::vector<Job> jobs;
    /// If it is adaptive: the first round of each point, from which further ones are made, and the runs that a
    /// study held already.
    std::vector<std::vector<Job>> firstRounds;
    Runs finished;
    /// What is left out or assumed, and why.
    QStringList notes;
};

} // namespace benchscope::bench

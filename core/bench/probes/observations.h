#pragma once

#include "core/import/words/server_log.h"
#include "core/platform/machine.h"

namespace benchscope::bench {

/// Running totals at one moment, scaled so that their growth per second is the figure to report.
struct Counters {
    double epoch = 0;
    std::optional<double> walBytes;
    std::optional<double> cpu;
    std::optional<double> pgbenchCpu;
    /// One for each device in use.
    std::vector<std::optional<DiskCounters>> disks;
};

/// The samples taken in one second of the clock.
struct SampledSecond {
    int samples = 0;
    /// Backends, summed over the samples.
    std::map<QString, int> states;
    std::optional<int> autovacuumWorkers;
    /// As of the first sample.
    Counters counters;
};

/// What was seen of the server during a run.
struct Observations {
    /// By Unix time.
    std::map<qint64, SampledSecond> seconds;
    std::vector<Checkpoint> checkpoints;
};

/// The name of a backend's state, in the spelling of PostgreSQL 17 and 18; "CPU" if it does not wait.
[[nodiscard]] QString stateName(const QString& waitType, const QString& waitEvent);

/// Where the log of a throw-away cluster, which keeps UTC, tells of checkpoints, its exact times and figures replace
/// those of the sampled ones. The run also gets the log's activities.
void addLoggedEvents(Run& run, std::span<const reading::ServerEvent> logged);

/// Adds tracks along the run's timeline to `detail`, and to the run their means over the time that counts.
void addObservations(Run& run, RunDetail& detail, const Observations& observations);

/// Gives the run the queue and the size of the writes of its first disk, from the tracks in `detail`.
void addDiskFigures(Run& run, const RunDetail& detail);

} // namespace benchscope::bench

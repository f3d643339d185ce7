#pragma once

#include "core/bench/load/load.h"
#include "core/bench/server/server.h"
#include "core/bench/session/connection.h"
#include "core/platform/machine.h"

namespace benchscope::bench {

/// One run in the making. The probes read it, and add to it.
struct Trial {
    /// Whose `cores` a probe may choose before the load starts.
    LoadOrder order;
    Server& server;
    std::stop_token stop;
    Dataset dataset;
    /// Those that hold the data, as far as they are known.
    std::vector<Volume> volumes;
    /// Null until it is about to start.
    std::unique_ptr<Load> load;
    /// When its warm-up ends, and when it is due to end itself.
    double measuredFromEpoch = 0;
    double endEpoch = 0;
    /// The processes that served the load at the last sample, if they are on this machine.
    std::vector<qint64> backends;
    qint64 transactionsWithWarmup = 0;

    /// It has its figures by the time of `Probe::after`.
    Run run;
    // These are kept for a run that fails, too.
    Provenance provenance;
    RunDetail detail;
    std::vector<Warning> blindSpots;

    /// See `Attempt::longer`.
    std::optional<Timing> longer;
};

/// Watches one run, and leaves metrics or an attachment. An error fails the run.
class Probe {
public:
    virtual ~Probe() = default;

    /// The data is ready.
    [[nodiscard]] virtual Result<void> before(Trial& /*trial*/) { return {}; }
    /// Every few milliseconds, while the load's clients connect.
    [[nodiscard]] virtual Result<void> whileStarting(Trial& /*trial*/) { return {}; }
    /// Ten times a second.
    [[nodiscard]] virtual Result<void> during(Trial& /*trial*/) { return {}; }
    /// The load has just ended.
    virtual void atEnd(Trial& /*trial*/) {}
    /// The run has its figures. A probe may change the data now.
    virtual void after(Trial& /*trial*/) {}
    /// The run gave none.
    virtual void afterFailure(Trial& /*trial*/) {}
};

/// A session that the sampler does not count, and that the timeouts under test do not cut short.
[[nodiscard]] Result<Connection> openOwnSession(const Trial& trial);

[[nodiscard]] std::unique_ptr<Probe> costProbe();
[[nodiscard]] std::unique_ptr<Probe> otherLoadProbe();
[[nodiscard]] std::unique_ptr<Probe> placementProbe();
[[nodiscard]] std::unique_ptr<Probe> profileProbe();

using Probes = std::vector<std::unique_ptr<Probe>>;

/// Those that every run gets, in the order in which they are called.
[[nodiscard]] Probes standardProbes();

} // namespace benchscope::bench

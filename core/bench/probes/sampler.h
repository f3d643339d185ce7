#pragma once

#include "core/bench/probes/observations.h"
#include "core/bench/session/connection.h"
#include "core/platform/machine.h"

namespace benchscope::bench {

/// Watches the sessions of one load through one more session, with one query for each sample.
class Sampler {
public:
    static constexpr std::chrono::milliseconds period{100};

    /// `load` is the address that pgbench uses, and `session` is none of its own. `volumes` hold the data of a local
    /// server.
    [[nodiscard]] static Result<Sampler> open(Connection session, const Address& load, std::vector<Volume> volumes);

    /// After a failure it takes no more samples, and says so among its blind spots.
    void sample(const std::function<std::optional<double>()>& pgbenchCpuSeconds);
    /// The private memory of the load's backends, at the start of this second; 0 for a server elsewhere.
    [[nodiscard]] double backendMemoryBytes() const { return m_backendMemoryBytes; }

    /// The load's processes at the last sample; none for a server elsewhere.
    [[nodiscard]] const std::vector<qint64>& backends() const { return m_backends; }

    /// With the checkpoint that is under way, if one is.
    [[nodiscard]] Observations observations() const;
    /// What could not be seen.
    [[nodiscard]] const std::vector<Warning>& blindSpots() const { return m_blindSpots; }

private:
    Sampler(Connection connection, std::vector<Volume> volumes);
    Result<void> prepare(const QString& loadName, bool isPooled);
    void readMachine(Counters& counters);
    void noteCheckpoint(const QString& position, double startEpoch, double now);

    Connection m_connection;
    QString m_query;
    std::vector<Volume> m_volumes;
    bool m_isLocal;
    /// The server's share of the machine, if that is this one.
    std::optional<CpuShare> m_cpu;
    bool m_seesBackground = false;
    bool m_hasFailed = false;
    std::vector<Warning> m_blindSpots;
    Observations m_observations;
    std::vector<qint64> m_backends;
    double m_backendMemoryBytes = 0;
    QString m_lastCheckpoint;
    std::optional<double> m_checkpointerBusySince;
    double m_lastSampleEpoch = 0;
};

[[nodiscard]] double epochNow();

} // namespace benchscope::bench

#include "core/bench/probes/sampler.h"

#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

namespace benchscope::bench {
namespace {

/// The parts of the query. Each row has a kind and three values.
const QString activityPart = QStringLiteral(
    "SELECT CASE application_name WHEN %1 THEN 'load' ELSE backend_type END, wait_event_type, wait_event, pid "
    "FROM pg_stat_get_activity(NULL) WHERE application_name = %1 OR backend_type IN ('checkpointer', 'autovacuum "
    "worker')");
const QString walPart = QStringLiteral("SELECT 'wal', (pg_current_wal_insert_lsn() - '0/0')::text, '', 0");
const QString checkpointPart =
    QStringLiteral("SELECT 'checkpoint', checkpoint_lsn::text, "
                   "extract(epoch FROM clock_timestamp() - checkpoint_time)::text, 0 FROM pg_control_checkpoint()");

std::optional<double> asPercent(std::optional<double> seconds) {
    return seconds ? std::optional(*seconds * 100) : std::nullopt;
}

} // namespace

double epochNow() {
    return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

Sampler::Sampler(Connection connection, std::vector<Volume> volumes)
    : m_connection(std::move(connection)), m_volumes(std::move(volumes)), m_isLocal(isLocal(m_connection)) {
    if (m_isLocal) {
        m_cpu.emplace(m_connection.backendPid());
    }
}

Result<Sampler> Sampler::open(Connection session, const Address& load, std::vector<Volume> volumes) {
    Sampler sampler(std::move(session), std::move(volumes));
    TRY(sampler.prepare(load.value("application_name"), load.isPooled));
    return sampler;
}

Result<void> Sampler::prepare(const QString& loadName, bool isPooled) {
    QStringList parts{fill(activityPart, quoteLiteral(loadName))};
    for (const auto& [part, reason] :
         {std::pair{walPart, Reason::WalUnseen}, {checkpointPart, Reason::CheckpointsUnseen}}) {
        if (const auto tried = m_connection.execute(part)) {
            parts << part;
        } else {
            warn(m_blindSpots, warningOf(reason, tried.error().cause));
        }
    }

    m_seesBackground = m_connection.value("SELECT pg_has_role('pg_read_all_stats', 'USAGE')") == QString("t");
    if (!m_seesBackground) {
        warn(m_blindSpots, warningOf(Reason::BackgroundUnseen));
    }
    if (!m_isLocal) {
        warn(m_blindSpots, warningOf(Reason::MachineUnseen));
    }
    for (const Volume& volume : m_volumes) {
        if (!volume.counters()) {
            warn(m_blindSpots, warningOf(Reason::DiskUnseen, volume.fileSystem));
        }
    }

    const QString query = parts.join(" UNION ALL ");
    m_query = isPooled ? query : "EXECUTE benchscope_sample";
    return isPooled ? Result<void>() : m_connection.execute("PREPARE benchscope_sample AS " + query);
}

void Sampler::sample(const std::function<std::optional<double>()>& pgbenchCpuSeconds) {
    if (m_hasFailed) {
        return;
    }

    const auto rows = m_connection.query(m_query, std::chrono::seconds(10));
    if (!rows) {
        m_hasFailed = true;
        warn(m_blindSpots, warningOf(Reason::WatchEndedEarly, rows.error().cause));
        return;
    }

    m_backends.clear();
    for (const QStringList& row : *rows) {
        if (m_isLocal && row[0] == "load") {
            m_backends.push_back(row[3].toLongLong());
        }
    }

    const double now = epochNow();
    m_lastSampleEpoch = now;
    SampledSecond& second = m_observations.seconds[static_cast<qint64>(now)];
    ++second.samples;
    if (second.samples == 1) {
        second.counters = {.epoch = now, .pgbenchCpu = asPercent(pgbenchCpuSeconds())};
        second.autovacuumWorkers = m_seesBackground ? std::optional(0) : std::nullopt;
        readMachine(second.counters);
    }

    bool checkpointerIsBusy = false;
    for (const QStringList& row : *rows) {
        if (row[0] == "load") {
            ++second.states[stateName(row[1], row[2])];
        } else if (row[0] == "autovacuum worker") {
            second.autovacuumWorkers = second.autovacuumWorkers.value_or(0) + 1;
        } else if (row[0] == "checkpointer") {
            checkpointerIsBusy = row[2] != "CheckpointerMain";
        } else if (row[0] == "checkpoint") {
            noteCheckpoint(row[1], now - row[2].toDouble(), now);
        } else if (row[0] == "wal" && second.samples == 1) {
            second.counters.walBytes = row[1].toDouble();
        }
    }

    if (!checkpointerIsBusy) {
        m_checkpointerBusySince.reset();
    } else if (!m_checkpointerBusySince) {
        m_checkpointerBusySince = now;
    }
}

void Sampler::readMachine(Counters& counters) {
    if (!m_isLocal) {
        return;
    }

    counters.cpu = asPercent(m_cpu->busySeconds());
    for (const Volume& volume : m_volumes) {
        counters.disks.push_back(volume.counters());
    }

    m_backendMemoryBytes = 0;
    for (const qint64 pid : m_backends) {
        m_backendMemoryBytes += privateMemoryBytes(pid);
    }
}

/// The control file names a checkpoint when it ends, with the whole second in which it began.
void Sampler::noteCheckpoint(const QString& position, double startEpoch, double now) {
    const QString before = std::exchange(m_lastCheckpoint, position);
    if (before.isEmpty() || before == position) {
        return;
    }
    const double seenSince = std::exchange(m_checkpointerBusySince, std::nullopt).value_or(now);
    const double start = m_seesBackground ? std::clamp(seenSince, startEpoch, startEpoch + 1) : startEpoch;
    m_observations.checkpoints.push_back({.startEpoch = std::min(start, now), .endEpoch = now});
}

Observations Sampler::observations() const {
    // The checkpointer also wakes for moments between checkpoints.
    constexpr double shortestCheckpointS = 0.5;
    Observations all = m_observations;
    if (m_checkpointerBusySince && m_lastSampleEpoch - *m_checkpointerBusySince >= shortestCheckpointS) {
        all.checkpoints.push_back({.startEpoch = m_checkpointerBusySince});
    }
    return all;
}

} // namespace benchscope::bench

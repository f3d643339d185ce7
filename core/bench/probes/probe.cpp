#include "core/bench/probes/probe.h"

#include "core/bench/load/cold_statements.h"
#include "core/bench/probes/lock_probe.h"
#include "core/bench/probes/sampler.h"
#include "core/bench/probes/server_facts.h"
#include "core/bench/server/cluster.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

namespace benchscope::bench {
namespace {

/// Checks and records the server's settings, its build and its machine.
class FactsProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        // This session is like pgbench's, so it has the settings that those will have.
        Connection session = TRY(Connection::open(trial.order.address, trial.stop));
        const TextMap intended = trial.server.intendedSettings(trial.order.job.point.settings());
        TRY(checkSettingsApplied(session, intended));
        trial.volumes = TRY(describeServer(session, intended, trial.dataset.tablespaces, trial.provenance));

        // An existing server may have been restarted from another binary since the last run.
        const QString hash = trial.order.plan.existingServer ? runningBuildHash(session) : QString();
        if (!hash.isEmpty()) {
            trial.provenance.facts[fact::build] = hash;
        }
        return {};
    }
};

/// Samples waits, WAL, checkpoints and the machine, and holds the backends to the memory limit.
class SamplingProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        Connection session = TRY(openOwnSession(trial));
        m_sampler = TRY(Sampler::open(std::move(session), trial.order.address, trial.volumes));
        return {};
    }

    Result<void> during(Trial& trial) override {
        m_sampler->sample([&] { return trial.load->cpuSeconds(); });
        trial.backends = m_sampler->backends();

        const double limitBytes = trial.order.plan.memoryLimitBytes;
        if (m_sampler->backendMemoryBytes() > limitBytes) {
            return benchmarkFailed(fill(Tr::tr("the backends took %1 MB, more than the memory limit of %2 MB"),
                                        m_sampler->backendMemoryBytes() / 0x1p20, limitBytes / 0x1p20));
        }
        return {};
    }

    /// The counters of the last whole second need a sample after it.
    void atEnd(Trial& /*trial*/) override {
        m_sampler->sample([] { return std::nullopt; });
    }

    void after(Trial& trial) override {
        addObservations(trial.run, trial.detail, m_sampler->observations());
        warn(trial.blindSpots, m_sampler->blindSpots());
    }

private:
    std::optional<Sampler> m_sampler;
};

/// Has each run start from a checkpoint, unless the server is to be left alone.
class CheckpointProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        if (trial.order.plan.experiment.isInPlace) {
            return {};
        }

        Connection session = TRY(openOwnSession(trial));
        if (const auto done = session.execute("CHECKPOINT"); !done) {
            warn(trial.blindSpots, warningOf(Reason::NoFirstCheckpoint, done.error().cause));
        }
        return {};
    }
};

/// Has emulated disks be slow for just as long as the load runs.
class EmulationProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        if (trial.dataset.disks == 0) {
            return {};
        }

        // Each run has other loop devices, which must not keep its repeats apart.
        trial.provenance.facts.erase(fact::tablespaceDevices);
        m_storage = &trial.server.cluster()->storage();
        return m_storage->slowDown();
    }

    void atEnd(Trial& /*trial*/) override {
        if (m_storage != nullptr) {
            m_storage->speedUp();
        }
    }

    void after(Trial& trial) override {
        if (m_storage != nullptr) {
            addDiskFigures(trial.run, trial.detail);
        }
    }

    void afterFailure(Trial& trial) override { atEnd(trial); }

private:
    Storage* m_storage = nullptr;
};

/// Takes checkpoints, autovacuums and lock waits from a throw-away cluster's log, and attaches the end of that log.
class ServerLogProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        if (Cluster* cluster = trial.server.cluster()) {
            cluster->skipLog();
            m_isWatching = true;
        }
        return {};
    }

    void after(Trial& trial) override {
        if (m_isWatching) {
            reading::ServerLogReader log;
            trial.server.cluster()->readLog([&](const QString& line) { log.read(line); });
            addLoggedEvents(trial.run, log.finish());
            attach(trial);
        }
    }

    void afterFailure(Trial& trial) override {
        if (m_isWatching) {
            attach(trial);
        }
    }

private:
    static void attach(Trial& trial) {
        constexpr qsizetype mostCharacters = 32'000;
        QString log = trial.server.cluster()->logTail();

        // An entry that is cut may hold a password that can no longer be recognised.
        if (log.size() > mostCharacters) {
            static const QRegularExpression startOfEntry(R"(\n(?=\S))");
            const qsizetype start = log.indexOf(startOfEntry, log.size() - mostCharacters);
            log = start < 0 ? QString() : log.mid(start + 1);
        }
        if (!log.isEmpty()) {
            trial.detail.attachments[attachment::serverLog] = log;
        }
    }

    bool m_isWatching = false;
};

class LocksProbe final : public Probe {
public:
    void after(Trial& trial) override {
        if (isTimedQuery(trial.run)) {
            return;
        }

        const auto locks = probeLocks(trial.order, trial.stop);
        if (!locks) {
            warn(trial.blindSpots, warningOf(Reason::LocksUnseen, locks.error().cause));
            return;
        }
        trial.run.metrics[metric::relationLocks] = static_cast<double>(locks->relation);
        trial.run.metrics[metric::fastpathLocks] = static_cast<double>(locks->fastpath);
    }
};

/// Times the first plannings of prepared statements, to keep them out of the statements' latencies.
class PlanningsProbe final : public Probe {
public:
    void after(Trial& trial) override {
        const LoadOrder& order = trial.order;
        // A client that reconnects plans in every transaction.
        if (!order.job.point.isPrepared() || order.job.point.reconnects() || isTimedQuery(trial.run)) {
            return;
        }

        const FirstPlannings plannings = probePlannings(order, trial.stop).value_or(unknownPlannings(trial.run));
        if (!order.job.timing.isOpenEnded()) {
            trial.longer = timingToOutweigh(plannings, trial.run, order.plan.experiment, order.job.timing);
        }
        withholdPlannedStatements(trial.run, plannings);
    }
};

} // namespace

Result<Connection> openOwnSession(const Trial& trial) {
    const Address& load = trial.order.address;
    const Address own = load.with("application_name", load.value("application_name") + "_watch");
    const int serverMajor = trial.order.plan.builds[trial.order.job.build].postgres.major;
    return Connection::open(own.withoutTimeouts(serverMajor), trial.stop);
}

Probes standardProbes() {
    Probes probes;
    probes.push_back(std::make_unique<FactsProbe>());
    probes.push_back(std::make_unique<SamplingProbe>());
    probes.push_back(std::make_unique<CheckpointProbe>());
    probes.push_back(std::make_unique<EmulationProbe>());
    probes.push_back(placementProbe());
    probes.push_back(costProbe());
    probes.push_back(otherLoadProbe());
    probes.push_back(std::make_unique<ServerLogProbe>());
    probes.push_back(std::make_unique<LocksProbe>());
    probes.push_back(std::make_unique<PlanningsProbe>());
    probes.push_back(profileProbe());
    return probes;
}

} // namespace benchscope::bench

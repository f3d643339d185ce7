#include "core/bench/probes/probe.h"
#include "core/bench/probes/sampler.h"
#include "core/data/keys.h"
#include "core/data/sql_script.h"

#include <QDeadlineTimer>
#include <QThread>

namespace benchscope::bench {
namespace {

/// Running totals, by the metric that they give.
using Totals = std::map<QString, double>;

void addCosts(Run& run, const Totals& from, const Totals& to, double transactions) {
    for (const auto& [metric, total] : to) {
        if (from.contains(metric) && total >= from.at(metric) && transactions > 0) {
            run.metrics[metric] = (total - from.at(metric)) / transactions;
        }
    }
}

/// What this version and this user get to see of the server's own statistics.
Totals serverTotals(Connection& session) {
    constexpr int firstWithWalStatistics = 14;
    std::vector<std::pair<QString, QStringList>> queries;
    queries.push_back({"SELECT blks_hit, blks_read FROM pg_stat_database WHERE datname = current_database()",
                       {cost::bufferHits, cost::bufferReads}});
    if (session.serverMajor() >= firstWithWalStatistics) {
        queries.push_back({"SELECT wal_records, wal_fpi FROM pg_stat_wal", {cost::walRecords, cost::pageImages}});
    }

    Totals totals;
    for (const auto& [sql, metrics] : queries) {
        for (const QStringList& row : session.query(sql).value_or(Rows())) {
            totals[metrics[0]] = row[0].toDouble();
            totals[metrics[1]] = row[1].toDouble();
        }
    }
    return totals;
}

/// A backend hands in the last of its counts as it ends.
bool awaitEndOfBackends(Connection& session, const QString& loadName) {
    const QString count = "SELECT count(*) FROM pg_stat_activity WHERE application_name = " + quoteLiteral(loadName);
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    while (session.value(count).value_or("0") != "0") {
        if (deadline.hasExpired()) {
            return false;
        }
        QThread::msleep(5);
    }
    return true;
}

/// Works out what a transaction costs. It reads each counter only at both ends of the run.
class CostProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        Connection session = TRY(openOwnSession(trial));
        m_serverBefore = serverTotals(session);
        // On an existing server, the children that end are other people's too.
        m_postmaster = trial.server.cluster() ? parentOf(session.backendPid()) : std::nullopt;
        constexpr int firstWithIoWorkers = 18;
        if (m_postmaster && session.serverMajor() >= firstWithIoWorkers) {
            m_session = std::move(session);
        }
        return {};
    }

    Result<void> during(Trial& trial) override {
        // A backend's counters go with it, so they are read just before the load ends.
        constexpr double lastMomentsS = 0.25;
        if (trial.order.job.timing.isOpenEnded() || trial.order.job.point.reconnects()) {
            return {};
        }

        const double now = epochNow();
        if (!m_first && now >= trial.measuredFromEpoch) {
            m_first = readBackends(trial);
        } else if (m_first && now >= trial.endEpoch - lastMomentsS && (!m_last || now < trial.endEpoch)) {
            if (const auto reading = readBackends(trial)) {
                m_last = reading;
            }
        }
        return {};
    }

    void after(Trial& trial) override {
        Run& run = trial.run;
        if (isTimedQuery(run)) {
            return;
        }

        if (m_first && m_last) {
            addCosts(run, m_first->totals, m_last->totals, run.tps.value_or(0) * (m_last->epoch - m_first->epoch));
        }
        if (const auto wal = run.metrics.find(metric::walBytes); wal != run.metrics.end() && run.transactions > 0) {
            run.metrics[cost::walBytes] = wal->second / static_cast<double>(*run.transactions);
        }

        // A database that is in use counts the work of others too.
        if (trial.order.plan.experiment.isInPlace) {
            run.metrics.erase(cost::walBytes);
            return;
        }

        // The server's statistics come late, and so cannot be cut at the end of the warm-up.
        auto session = openOwnSession(trial);
        if (session && awaitEndOfBackends(*session, trial.order.address.value("application_name"))) {
            addCosts(run, m_serverBefore, serverTotals(*session), static_cast<double>(trial.transactionsWithWarmup));
        }
    }

private:
    struct Reading {
        double epoch = 0;
        Totals totals;
    };

    /// Nothing unless all clients are there.
    [[nodiscard]] std::optional<Reading> readBackends(const Trial& trial) {
        Reading reading{epochNow()};
        int present = 0;
        for (const qint64 pid : trial.backends) {
            const Totals own = processCounters(pid);
            present += own.empty() ? 0 : 1;
            for (const auto& [metric, total] : own) {
                reading.totals[metric] += total;
            }
        }
        if (present < trial.order.job.point.whole(param::clients)) {
            return std::nullopt;
        }

        // From 18, other processes read for the backends.
        const QString ioWorkers = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'io worker'";
        const Rows workers = m_session ? m_session->query(ioWorkers).value_or(Rows()) : Rows();
        for (const QStringList& worker : workers) {
            for (const auto& [metric, total] : processCounters(worker.front().toLongLong())) {
                reading.totals[metric] += total;
            }
        }

        // Parallel workers come and go between the two readings.
        reading.totals[cost::cpuUs] += m_postmaster ? endedChildrenCpuSeconds(*m_postmaster) * 1e6 : 0;
        return reading;
    }

    /// Only where there can be I/O workers that serve nobody else.
    std::optional<Connection> m_session;
    Totals m_serverBefore;
    std::optional<qint64> m_postmaster;
    std::optional<Reading> m_first;
    std::optional<Reading> m_last;
};

} // namespace

std::unique_ptr<Probe> costProbe() {
    return std::make_unique<CostProbe>();
}

} // namespace benchscope::bench

#include "core/bench/probes/probe.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

#include <set>

namespace benchscope::bench {
namespace {

/// A client and its backend take turns. On different cores each turn wakes an idle one, which can take longer than the
/// statement. So pgbench and its backends share as many cores as there are clients.
class PlacementProbe final : public Probe {
public:
    Result<void> before(Trial& trial) override {
        LoadOrder& order = trial.order;
        if (order.plan.experiment.placement != Placement::Together) {
            return {};
        }

        m_session = TRY(openOwnSession(trial));
        const Cores allowed = allowedCores();
        const int clients = *order.job.point.whole(param::clients);
        if (clients < std::ssize(allowed)) {
            order.cores.assign(allowed.begin(), allowed.begin() + clients);
        }
        return {};
    }

    Result<void> whileStarting(Trial& trial) override { return placeBackends(trial.order); }
    Result<void> during(Trial& trial) override { return placeBackends(trial.order); }

private:
    /// Moves the backends that have connected since the last call. Parallel workers and background processes are
    /// children of the postmaster, and so stay free.
    Result<void> placeBackends(const LoadOrder& order) {
        // pgbench's first connection only looks around, and a client takes its place.
        std::erase_if(m_placed, [](qint64 pid) { return !isPostgresProcess(pid); });
        if (!m_session || m_placed.size() >= order.cores.size()) {
            return {};
        }

        // A parallel worker has its leader's application name.
        const Rows backends = TRY(m_session->query(
            "SELECT pid FROM pg_stat_get_activity(NULL) WHERE backend_type = 'client backend' AND application_name = " +
            quoteLiteral(order.address.value("application_name"))));

        for (const QStringList& backend : backends) {
            const qint64 pid = backend.front().toLongLong();
            if (m_placed.contains(pid)) {
                continue;
            }

            const bool isKept = keepOnCores(pid, order.cores);
            if (!isKept && isPostgresProcess(pid)) {
                return benchmarkFailed(Tr::tr("a backend cannot be kept on pgbench's cores; set placement = \"free\""));
            }
            m_placed.insert(pid);
        }
        return {};
    }

    std::optional<Connection> m_session;
    std::set<qint64> m_placed;
};

} // namespace

std::unique_ptr<Probe> placementProbe() {
    return std::make_unique<PlacementProbe>();
}

} // namespace benchscope::bench

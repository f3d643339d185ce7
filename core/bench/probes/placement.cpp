#include "core/bench/probes/placement.h"

#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/platform/machine.h"

namespace benchscope::bench {

CorePlacement::CorePlacement(Connection session, QString loadName, int clients)
    : m_session(std::move(session)), m_loadName(std::move(loadName)), m_cores(allowedCores()) {
    m_cores.resize(clients < std::ssize(m_cores) ? static_cast<std::size_t>(clients) : 0);
}

Result<void> CorePlacement::placeBackends() {
    // pgbench's first connection only looks around, and a client takes its place.
    std::erase_if(m_placed, [](qint64 pid) { return !isPostgresProcess(pid); });
    if (m_placed.size() >= m_cores.size()) {
        return {};
    }

    // A parallel worker has its leader's application name.
    const Rows backends = TRY(m_session.query(
        "SELECT pid FROM pg_stat_get_activity(NULL) WHERE backend_type = 'client backend' AND application_name = " +
        quoteLiteral(m_loadName)));

    for (const QStringList& backend : backends) {
        const qint64 pid = backend.front().toLongLong();
        if (!m_placed.contains(pid) && !keepOnCores(pid, m_cores) && isPostgresProcess(pid)) {
            return benchmarkFailed(Tr::tr("a backend cannot be kept on pgbench's cores; set placement = \"free\""));
        }
        m_placed.insert(pid);
    }
    return {};
}

} // namespace benchscope::bench

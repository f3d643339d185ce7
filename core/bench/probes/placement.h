#pragma once

#include "core/bench/session/connection.h"
#include "core/platform/cores.h"

#include <set>

namespace benchscope::bench {

/// A client and its backend take turns. On different cores each turn wakes an idle one, which can take longer than the
/// statement. So pgbench and its backends share as many cores as there are clients.
class CorePlacement {
public:
    /// `session` is a superuser's on this machine, and `loadName` the application name of pgbench's sessions.
    CorePlacement(Connection session, QString loadName, int clients);

    /// Empty if the clients fill all cores anyway.
    [[nodiscard]] const Cores& cores() const { return m_cores; }

    /// Moves the backends that have connected since the last call. Parallel workers and background processes are
    /// children of the postmaster, and so stay free.
    [[nodiscard]] Result<void> placeBackends();

private:
    Connection m_session;
    QString m_loadName;
    Cores m_cores;
    std::set<qint64> m_placed;
};

} // namespace benchscope::bench

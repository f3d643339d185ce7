#pragma once

#include "core/bench/plan/dataset.h"
#include "core/bench/session/connection.h"

namespace benchscope::bench {

/// The only place on a server where Benchscope makes and drops things: databases, or else one schema.
/// Their names, and the `application_name` of every session that works in them, begin with the workspace's name.
class Workspace {
public:
    /// Whether a database that has just been set up is all that the set-up made, so that copies of it will do.
    using CopyCheck = std::function<Result<bool>()>;

    /// Uses databases if the user may create them and connect to them.
    [[nodiscard]] static Result<Workspace> open(const Address& server, const QString& name, const Program& pgbench,
                                                const std::stop_token& stop);

    /// Why it uses a schema in the user's database; nothing if it has databases of its own.
    [[nodiscard]] const std::optional<QString>& reasonForSchema() const { return m_reasonForSchema; }

    /// Makes the data for one run. The address leads to it and to no other tables.
    [[nodiscard]] Result<Address> freshData(const Dataset& dataset, const CopyCheck& canCopy = [] { return true; });
    /// Ends the run's sessions and drops its data.
    [[nodiscard]] Result<void> discardData();
    /// Drops the master copy from which `freshData` takes that dataset.
    [[nodiscard]] Result<void> forget(const QByteArray& datasetKey);

private:
    Workspace(Address server, QString name, Program pgbench, std::stop_token stop);
    [[nodiscard]] Address forSetup(const Address& address) const;
    Result<void> populate(const Address& address, const Dataset& dataset) const;
    Result<void> setUpDatabase(Connection& control, const Dataset& dataset);
    Result<Address> freshDatabase(Connection& control, const Dataset& dataset, const CopyCheck& canCopy);
    Result<Address> freshSchema(Connection& control, const Dataset& dataset);

    Address m_server;
    QString m_name;
    Program m_pgbench;
    std::stop_token m_stop;
    int m_serverMajor = 0;
    std::optional<QString> m_reasonForSchema;
    std::map<QByteArray, QString> m_masters;
    int m_mastersMade = 0;
};

/// A name that no other workspace has.
[[nodiscard]] QString uniqueWorkspaceName();

/// Ends the sessions of the workspace `name`, and drops all that it made.
[[nodiscard]] Result<void> removeWorkspace(Connection& control, const QString& name);

/// The same for this user's workspaces whose program was killed: those with no session of exactly their name.
[[nodiscard]] Result<void> removeAbandonedWorkspaces(Connection& control);

} // namespace benchscope::bench

#include "core/bench/server/workspace.h"

#include "core/bench/server/dump.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/platform/process.h"

#include <QRandomGenerator>

namespace benchscope::bench {
namespace {

/// Only what carries this comment, or `markingLimit`, is ever taken for abandoned.
const QString marker = quoteLiteral("Scratch space of a Benchscope run; it is safe to drop once that run has ended.");
/// A database cannot get its comment in the transaction that creates it, but it can get a connection limit.
constexpr int markingLimit = 1'999'999'973;

Result<void> createDatabase(Connection& control, const QString& name, const QString& options = "TEMPLATE template0") {
    TRY(control.execute(
        fill("CREATE DATABASE %1 %2 CONNECTION LIMIT %3", quoteIdentifier(name), options, markingLimit)));
    return control.execute(fill("COMMENT ON DATABASE %1 IS %2", quoteIdentifier(name), marker));
}

Result<void> createSchema(Connection& control, const QString& name) {
    return control.execute(fill("CREATE SCHEMA %1; COMMENT ON SCHEMA %1 IS %2", quoteIdentifier(name), marker));
}

Result<void> dropDatabase(Connection& control, const QString& name) {
    return control.execute("DROP DATABASE IF EXISTS " + quoteIdentifier(name));
}

Result<void> endSessions(Connection& control, const QString& workspace) {
    return control.execute(fill("SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                                "WHERE application_name IN (%1, %2) AND pid <> pg_backend_pid()",
                                quoteLiteral(workspace + "_setup"), quoteLiteral(workspace + "_load")));
}

/// Plain tables go first and in batches: thousands of partitions in one transaction exhaust the lock table.
Result<void> dropSchema(Connection& control, const QString& name) {
    return control.runScript(fill("SELECT format('DROP TABLE IF EXISTS %I.%I CASCADE', nspname, relname) "
                                  "FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace "
                                  "WHERE nspname = %1 AND relkind = 'r' \\gexec\n"
                                  "DROP SCHEMA IF EXISTS %2 CASCADE",
                                  quoteLiteral(name), quoteIdentifier(name)));
}

} // namespace

Workspace::Workspace(Address server, QString name, Program pgbench, std::stop_token stop)
    : m_server(std::move(server)), m_name(std::move(name)), m_pgbench(std::move(pgbench)), m_stop(std::move(stop)) {}

Result<Workspace> Workspace::open(const Address& server, const QString& name, const Program& pgbench,
                                  const std::stop_token& stop) {
    Workspace workspace(server, name, pgbench, stop);
    const Connection first = TRY(Connection::open(server, stop));
    workspace.m_serverMajor = first.serverMajor();
    if (server.throwAway) {
        return workspace;
    }

    Connection control = TRY(Connection::open(workspace.forSetup(server), stop));
    auto usable = createDatabase(control, name);
    if (usable) {
        usable = Connection::open(workspace.forSetup(server).with("dbname", name)).map([](const Connection&) {});
        TRY(dropDatabase(control, name));
    }
    if (usable) {
        return workspace;
    }

    workspace.m_reasonForSchema = usable.error().cause;
    if (const auto made = createSchema(control, name); !made) {
        return benchmarkFailed(fill(Tr::tr("neither a database nor a schema can be created: %1"), made.error().cause));
    }
    return workspace;
}

/// Our own sessions are not to be cut short, slowed or refused by the settings under test.
Address Workspace::forSetup(const Address& address) const {
    TextMap settings{{"synchronous_commit", "off"}};
    if (address.throwAway) {
        settings["default_transaction_read_only"] = "off";
    }
    return address.with("application_name", m_name + "_setup").withoutTimeouts(m_serverMajor).withSettings(settings);
}

Result<void> Workspace::populate(const Address& address, const Dataset& dataset) const {
    // A throw-away cluster has been started with the settings.
    TextMap settings = address.throwAway ? TextMap() : dataset.settings;
    settings.erase("default_transaction_read_only");
    const Address setup = forSetup(address.withSettings(settings));

    if (!dataset.dump.isEmpty()) {
        TRY(restoreDump(dataset.dump, setup, m_stop));
    }
    if (!dataset.command.isEmpty()) {
        const QStringList command =
            QStringList{m_pgbench.path} + dataset.command.mid(1) + QStringList{setup.pgbenchArgument()};
        const auto finished = TRY(runProcess({.command = command, .environment = setup.pgbenchEnvironment()}, m_stop));
        if (finished.status != 0) {
            return badInput(fill(Tr::tr("pgbench -i failed: %1"), failureLine(finished.output)));
        }
    }

    Connection connection = TRY(Connection::open(setup, m_stop));
    // A dump has no statistics, and its rows are not yet marked as visible.
    return connection.runScript(dataset.dump.isEmpty() ? dataset.sql : "VACUUM ANALYZE; " + dataset.sql);
}

Result<void> Workspace::setUpDatabase(Connection& control, const Dataset& dataset) {
    const Address database = m_server.with("dbname", m_name);
    if (dataset.original.isEmpty()) {
        TRY(createDatabase(control, m_name));
    } else {
        TRY(createDatabase(control, m_name, "TEMPLATE " + quoteIdentifier(dataset.original)));
    }
    TRY(populate(database, dataset));

    // The catalogues are vacuumed once here, or else autovacuum would do it during the runs.
    return populate(database, {.sql = "SELECT 'VACUUM ANALYZE ' || oid::regclass FROM pg_class WHERE relkind = 'r' "
                                      "AND relnamespace = 'pg_catalog'::regnamespace AND NOT relisshared \\gexec"});
}

Result<Address> Workspace::freshDatabase(Connection& control, const Dataset& dataset, const CopyCheck& canCopy) {
    const Address database = m_server.with("dbname", m_name);
    if (!m_masters.contains(dataset.key())) {
        TRY(setUpDatabase(control, dataset));
        const bool copiesWillDo = TRY(canCopy());
        if (!copiesWillDo) {
            return database;
        }

        const QString master = fill("%1_%2", m_name, ++m_mastersMade);
        TRY(control.execute(fill("ALTER DATABASE %1 RENAME TO %2", quoteIdentifier(m_name), quoteIdentifier(master))));
        m_masters[dataset.key()] = master;
    }

    // From 15 the default copies through shared buffers, which would give newer builds a warmer start.
    const QString strategy = m_serverMajor >= 15 ? " STRATEGY FILE_COPY" : "";
    TRY(createDatabase(control, m_name, "TEMPLATE " + quoteIdentifier(m_masters.at(dataset.key())) + strategy));
    return database;
}

Result<Address> Workspace::freshSchema(Connection& control, const Dataset& dataset) {
    // A dump names its schemas, and so would write into the user's own.
    if (!dataset.original.isEmpty() || !dataset.dump.isEmpty()) {
        return benchmarkFailed(
            fill(Tr::tr("a template or a dump needs a database of its own: %1"), *m_reasonForSchema));
    }

    const Address address = m_server.withSettings({{"search_path", m_name}});
    TRY(dropSchema(control, m_name));
    TRY(createSchema(control, m_name));

    // pgbench -i drops tables by their bare names, so a pooler that ignores options must not go unnoticed.
    Connection session = TRY(Connection::open(forSetup(address), m_stop));
    const QString path = TRY(session.value("SELECT current_schemas(false)"));
    if (path != '{' + m_name + '}') {
        return benchmarkFailed(Tr::tr("the server ignores the search_path of a session; connect to it directly"));
    }

    TRY(populate(address, dataset));
    return address;
}

Result<Address> Workspace::freshData(const Dataset& dataset, const CopyCheck& canCopy) {
    Connection control = TRY(Connection::open(forSetup(m_server), m_stop));
    const Address data =
        TRY(m_reasonForSchema ? freshSchema(control, dataset) : freshDatabase(control, dataset, canCopy));
    return data.with("application_name", m_name + "_load");
}

Result<void> Workspace::discardData() {
    Connection control = TRY(Connection::open(forSetup(m_server), m_stop));
    TRY(endSessions(control, m_name));
    return m_reasonForSchema ? dropSchema(control, m_name) : dropDatabase(control, m_name);
}

Result<void> Workspace::forget(const QByteArray& datasetKey) {
    const auto master = m_masters.extract(datasetKey);
    if (!master) {
        return {};
    }

    Connection control = TRY(Connection::open(forSetup(m_server), m_stop));
    return dropDatabase(control, master.mapped());
}

QString uniqueWorkspaceName() {
    return "benchscope_" + QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, '0');
}

Result<void> removeWorkspace(Connection& control, const QString& name) {
    TRY(endSessions(control, name));
    TRY(control.runScript(fill("SELECT format('DROP DATABASE %I', datname) FROM pg_database WHERE datname ~ %1 \\gexec",
                               quoteLiteral('^' + name + "(_[0-9]+)?$"))));
    return dropSchema(control, name);
}

Result<void> removeAbandonedWorkspaces(Connection& control) {
    const auto names = TRY(control.query(fill(
        R"(SELECT DISTINCT workspace FROM (
             SELECT datname, datdba, shobj_description(oid, 'pg_database') = %1 OR datconnlimit = %2 FROM pg_database
             UNION ALL SELECT nspname, nspowner, obj_description(oid, 'pg_namespace') = %1 FROM pg_namespace
           ) AS made (name, owner, marked), substring(name::text FROM '^benchscope_[0-9a-f]{16}') AS workspace
           WHERE workspace IS NOT NULL AND marked AND pg_get_userbyid(owner) = current_user
             AND NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name = workspace))",
        marker, markingLimit)));
    for (const QStringList& row : names) {
        TRY(removeWorkspace(control, row.front()));
    }
    return {};
}

} // namespace benchscope::bench

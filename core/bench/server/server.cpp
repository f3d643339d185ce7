#include "core/bench/server/server.h"

#include "core/bench/builds/digest.h"
#include "core/bench/server/cluster.h"
#include "core/bench/server/workspace.h"
#include "core/data/text.h"

#include <QDeadlineTimer>
#include <QThread>

namespace benchscope::bench {
namespace {

Result<void> cleanUp(Workspace& workspace, const Dataset& dataset, bool lastUse) {
    TRY(workspace.discardData());
    return lastUse ? workspace.forget(dataset.key()) : Result<void>();
}

/// The address with what libpq found elsewhere and pgbench would otherwise lose: the options, to which ours are added,
/// what a service file says against the environment, since up to 13 pgbench prefers the environment, and the password,
/// which a password file may give for the user's own database only.
Address asResolved(Address address, const Connection& connection) {
    for (const auto& [keyword, variable] : {std::pair{"host", "PGHOST"}, {"port", "PGPORT"}, {"user", "PGUSER"}}) {
        const QString inEffect = connection.keywordValue(keyword);
        if (qEnvironmentVariable(variable, inEffect) != inEffect) {
            address = address.with(keyword, inEffect);
        }
    }
    if (!connection.password().isEmpty()) {
        address = address.with("password", connection.password());
    }
    const QString options = connection.keywordValue("options");
    return options.isEmpty() ? address : address.with("options", options);
}

PrivateNames namesOf(const Connection& connection) {
    const QString hosts = connection.keywordValue("host") + ',' + connection.keywordValue("hostaddr");
    return {.hosts = hosts.split(',', Qt::SkipEmptyParts), .accounts = {connection.keywordValue("user")}};
}

class ThrowAwayServer final : public Server {
public:
    ThrowAwayServer(const Plan& plan, std::size_t build, std::stop_token stop)
        : m_plan(plan), m_build(plan.builds[build]), m_stop(std::move(stop)) {}

    Result<void> ensureAvailable(const Dataset& dataset) override {
        // The next restart would take the new binary, in the middle of a sweep.
        if (!m_build.source && fileDigest(m_build.postgres.path) != m_build.hash) {
            return benchmarkFailed(fill(Tr::tr("the build %1 has changed since these runs began"), m_build.name));
        }

        if (m_cluster && m_cluster->isRunning()) {
            return {};
        }
        m_cluster.reset();

        const Experiment& experiment = m_plan.experiment;
        const StorageOrder storage{experiment.tablespaceDirs, dataset.disks, experiment.disk};
        m_cluster = TRY(Cluster::create(m_build.postgres, m_stop, experiment.dataChecksums, storage));
        TRY(m_cluster->runWith(m_build.clusterSettings, m_stop));
        m_stateWhenNew = TRY(m_cluster->sharedState(m_stop));
        m_workspace = TRY(Workspace::open(m_cluster->address(), Cluster::databaseName, m_plan.pgbench, m_stop));
        return {};
    }

    Result<Address> beginRun(const Dataset& dataset, const TextMap& settings) override {
        TRY(m_cluster->runWith(intendedSettings(settings), m_stop));
        TRY(m_cluster->ensureTablespaces(dataset.tablespaces));
        const Address data = TRY(m_workspace->freshData(dataset, [&] { return canServeAgain(dataset); }));

        // ALTER SYSTEM takes effect with a restart. That also draws new addresses, whose luck would otherwise stay with
        // one build, and become a verdict if pairs are added for long enough.
        if (!isAsNew() || m_plan.experiment.maxRepeats) {
            TRY(m_cluster->shutDown(m_stop));
            TRY(m_cluster->runWith(intendedSettings(settings), m_stop));
        }
        return data;
    }

    /// A cluster that has crashed, hangs or cannot serve again is not repaired: the next run gets a new one, and its
    /// own set-up.
    void endRun(const Dataset& dataset, bool lastUse) override {
        if (!m_cluster->isRunning() || !canServeAgain(dataset) || !cleanUp(*m_workspace, dataset, lastUse)) {
            m_cluster.reset();
        }
    }

    [[nodiscard]] TextMap intendedSettings(const TextMap& ofPoint) const override {
        TextMap settings = ofPoint;
        settings.insert(m_build.clusterSettings.begin(), m_build.clusterSettings.end());
        return settings;
    }

    [[nodiscard]] PrivateNames privateNames() const override { return {}; }
    Cluster* cluster() override { return m_cluster.get(); }

private:
    [[nodiscard]] bool isAsNew() const { return m_cluster->sharedState(m_stop) == m_stateWhenNew; }

    /// Where files lie decides the seeks of an emulated disk, so each run gets disks that no other has used.
    [[nodiscard]] bool canServeAgain(const Dataset& dataset) const { return dataset.disks == 0 && isAsNew(); }

    const Plan& m_plan;
    const Build& m_build;
    std::stop_token m_stop;
    std::unique_ptr<Cluster> m_cluster;
    QString m_stateWhenNew;
    std::optional<Workspace> m_workspace;
};

class ExistingServer final : public Server {
public:
    ExistingServer(const Plan& plan, std::stop_token stop, NoticeHandler onNotice)
        : m_address(*plan.existingServer), m_pgbench(plan.pgbench), m_stop(std::move(stop)),
          m_onNotice(std::move(onNotice)) {}

    ~ExistingServer() override {
        if (!m_presence) {
            return;
        }
        const auto removed = connect().and_then([&](Connection control) { return removeWorkspace(control, m_name); });
        if (!removed) {
            m_onNotice(fill(Tr::tr("%1 could not be dropped (%2). The next run on this server will drop it."), m_name,
                            removed.error().cause));
        }
    }

    Result<void> ensureAvailable(const Dataset& /*dataset*/) override {
        if (m_workspace && m_presence->execute("SELECT")) {
            return m_isClean ? Result<void>() : m_workspace->discardData();
        }

        auto presence = TRY(m_workspace ? reconnect() : connect());
        m_presence = std::move(presence);
        if (m_workspace) {
            return m_workspace->discardData();
        }

        m_address = asResolved(m_address, *m_presence);
        if (const auto removed = removeAbandonedWorkspaces(*m_presence); !removed) {
            m_onNotice(
                fill(Tr::tr("What an earlier run left on the server cannot be dropped: %1."), removed.error().cause));
        }

        m_workspace = TRY(Workspace::open(m_address, m_name, m_pgbench, m_stop));
        if (const auto& reason = m_workspace->reasonForSchema()) {
            m_onNotice(fill(Tr::tr("The runs take place in the schema %1 of your database %2, as they cannot have a "
                                   "database of their own: %3. What your SQL does outside that schema stays."),
                            m_name, m_presence->keywordValue("dbname"), *reason));
        }
        return {};
    }

    Result<Address> beginRun(const Dataset& dataset, const TextMap& settings) override {
        if (settings.contains("search_path")) {
            return benchmarkFailed(Tr::tr("on an existing server, Benchscope sets search_path itself"));
        }
        const Address data = TRY(m_workspace->freshData(dataset));
        return data.withSettings(settings);
    }

    void endRun(const Dataset& dataset, bool lastUse) override {
        m_isClean = cleanUp(*m_workspace, dataset, lastUse).has_value();
    }

    [[nodiscard]] TextMap intendedSettings(const TextMap& ofPoint) const override { return ofPoint; }
    [[nodiscard]] PrivateNames privateNames() const override { return namesOf(*m_presence); }
    Cluster* cluster() override { return nullptr; }

private:
    /// Such a session is not cut short by Ctrl-C, because it cleans up after one.
    [[nodiscard]] Result<Connection> connect() const {
        Connection connection = TRY(Connection::open(m_address.with("application_name", m_name)));
        std::ignore =
            connection.execute("SELECT set_config(name, '0', false) FROM pg_settings "
                               "WHERE name IN ('statement_timeout', 'idle_session_timeout', 'transaction_timeout')");
        return connection;
    }

    /// Gives a server that has crashed the time to recover.
    [[nodiscard]] Result<Connection> reconnect() const {
        const QDeadlineTimer deadline(std::chrono::seconds(15));
        auto connection = connect();
        while (!connection && !deadline.hasExpired() && !m_stop.stop_requested()) {
            QThread::msleep(200);
            connection = connect();
        }
        return connection;
    }

    Address m_address;
    Program m_pgbench;
    std::stop_token m_stop;
    NoticeHandler m_onNotice;
    QString m_name = uniqueWorkspaceName();
    /// Shows other Benchscope programs that the workspace is in use.
    std::optional<Connection> m_presence;
    std::optional<Workspace> m_workspace;
    bool m_isClean = true;
};

/// The user's own database, in which nothing is made or dropped.
class InPlaceServer final : public Server {
public:
    InPlaceServer(const Plan& plan, std::stop_token stop) : m_address(*plan.existingServer), m_stop(std::move(stop)) {}

    Result<void> ensureAvailable(const Dataset& /*dataset*/) override {
        const Connection connection = TRY(Connection::open(m_address, m_stop));
        m_address = asResolved(m_address, connection).with("dbname", connection.keywordValue("dbname"));
        m_names = namesOf(connection);
        return {};
    }

    Result<Address> beginRun(const Dataset& /*dataset*/, const TextMap& settings) override {
        return m_address.with("application_name", uniqueWorkspaceName() + "_load").withSettings(settings);
    }

    void endRun(const Dataset& /*dataset*/, bool /*lastUse*/) override {}
    [[nodiscard]] TextMap intendedSettings(const TextMap& ofPoint) const override { return ofPoint; }
    [[nodiscard]] PrivateNames privateNames() const override { return m_names; }
    Cluster* cluster() override { return nullptr; }

private:
    Address m_address;
    std::stop_token m_stop;
    PrivateNames m_names;
};

} // namespace

std::unique_ptr<Server> makeServer(const Plan& plan, std::size_t build, const std::stop_token& stop,
                                   const NoticeHandler& onNotice) {
    if (plan.experiment.isInPlace) {
        return std::make_unique<InPlaceServer>(plan, stop);
    }
    if (plan.existingServer) {
        return std::make_unique<ExistingServer>(plan, stop, onNotice);
    }
    return std::make_unique<ThrowAwayServer>(plan, build, stop);
}

Result<QString> testConnection(const QString& dsn) {
    const Address address = TRY(Address::fromDsn(dsn));
    Connection connection = TRY(Connection::open(address));
    TRY(connection.checkIsDirect());
    const Rows rows =
        TRY(connection.query("SELECT current_setting('server_version'), current_user, rolcreatedb OR rolsuper, "
                             "has_database_privilege(current_database(), 'CREATE'), "
                             "pg_has_role('pg_read_all_stats', 'USAGE') FROM pg_roles WHERE rolname = current_user",
                             std::chrono::seconds(10)));
    const QStringList& row = rows.front();
    const QString& version = row[0];
    const QString& user = row[1];
    const bool createsDatabases = row[2] == "t";
    const bool createsSchemas = row[3] == "t";
    const bool readsAllStats = row[4] == "t";

    // The server checks pg_hba.conf before it looks for the database, and names that file in every language.
    const auto elsewhere = Connection::open(asResolved(address, connection).with("dbname", uniqueWorkspaceName()));
    const bool getsDatabase = createsDatabases && (elsewhere || !elsewhere.error().cause.contains("pg_hba.conf"));
    if (!getsDatabase && !createsSchemas) {
        return benchmarkFailed(fill(Tr::tr("%1 may create neither a database nor a schema"), user));
    }

    QStringList sentences{fill(Tr::tr("Connected to PostgreSQL %1 as %2."), version, user),
                          getsDatabase ? Tr::tr("Runs get a database of their own.")
                                       : Tr::tr("Runs get a schema of their own, inside your database.")};
    if (!readsAllStats) {
        sentences << Tr::tr("Autovacuum cannot be seen without pg_read_all_stats.");
    }
    return sentences.join(' ');
}

} // namespace benchscope::bench

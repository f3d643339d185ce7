#include "core/bench/server/cluster.h"

#include "core/bench/session/connection.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"

#include <QDeadlineTimer>
#include <QFile>

namespace benchscope::bench {

using namespace std::chrono_literals;

Cluster::Cluster(Program postgres, std::unique_ptr<Storage> storage)
    : m_postgres(std::move(postgres)), m_storage(std::move(storage)), m_logFile(m_storage->folders().home + ".log") {}

QStringList Cluster::initCommand(const Program& postgres, const ClusterFolders& folders,
                                 std::optional<bool> dataChecksums) {
    QStringList command{postgres.sibling("initdb"), "-D", folders.data, "-U", "postgres", "-A", "trust"};
    command << "-E" << "UTF8" << "--locale=C" << "--no-sync";
    if (!folders.wal.isEmpty()) {
        command << "-X" << folders.wal;
    }

    const bool byDefault = postgres.major >= 18;
    if (dataChecksums.value_or(byDefault) != byDefault) {
        command << (byDefault ? "--no-data-checksums" : "--data-checksums");
    }
    return command;
}

QStringList Cluster::startCommand(const Program& postgres, const ClusterFolders& folders, const TextMap& settings) {
    QStringList command{postgres.path, "-D", folders.data, "-k", folders.home, "-p", "5432", "-c", "listen_addresses="};
    TextMap all = settings;
    // A crash must end the server, so that it is noticed and no run goes on with what recovery left.
    all.insert({"restart_after_crash", "off"});
    all.insert({{"log_checkpoints", "on"}, {"log_lock_waits", "on"}, {"log_autovacuum_min_duration", "50ms"}});
    for (const auto& [name, value] : all) {
        command << "-c" << name + '=' + value;
    }
    return command;
}

Launch Cluster::launch(const QStringList& command) const {
    return {.command = command,
            .folder = m_storage->folders().home,
            .environment = neutralEnvironment(),
            .account = serverAccount()};
}

Result<std::unique_ptr<Cluster>> Cluster::create(const Program& postgres, const std::stop_token& stop,
                                                 std::optional<bool> dataChecksums, const StorageOrder& storage) {
    auto made = TRY(Storage::create(storage, stop));
    const QStringList command = initCommand(postgres, made->folders(), dataChecksums);
    std::unique_ptr<Cluster> cluster(new Cluster(postgres, std::move(made)));

    const auto initdb = TRY(runProcess(cluster->launch(command), stop, 300s));
    if (initdb.status != 0) {
        return benchmarkFailed(fill(Tr::tr("initdb failed: %1"), failureLine(initdb.output)));
    }
    return cluster;
}

Result<void> Cluster::runWith(const TextMap& settings, const std::stop_token& stop) {
    if (isRunning() && settings == m_settings) {
        return {};
    }
    Launch server = launch(startCommand(m_postgres, m_storage->folders(), settings));
    server.endSignal = SIGQUIT;
    server.outputFile = m_logFile;

    TRY(shutDown(stop));
    m_server = TRY(ChildProcess::start(server));
    m_settings = settings;
    return awaitStart(stop);
}

Result<void> Cluster::shutDown(const std::stop_token& stop) {
    if (isRunning()) {
        m_server->sendSignal(SIGINT);
    }
    while (m_server && !m_server->waitForEnd(50ms)) {
        if (stop.stop_requested()) {
            return cancelled();
        }
    }
    skipLog();
    return {};
}

Result<void> Cluster::awaitStart(const std::stop_token& stop) {
    const QDeadlineTimer deadline(120s);
    while (!m_server->waitForEnd(20ms) && !deadline.hasExpired()) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        if (Connection::open(address())) {
            skipLog();
            return {};
        }
    }
    m_server.reset();
    return benchmarkFailed(fill(Tr::tr("the server did not start: %1"), failureLine(logTail())));
}

bool Cluster::isRunning() {
    return m_server && !m_server->waitForEnd(0ms);
}

Result<QString> Cluster::sharedState(const std::stop_token& stop) const {
    QStringList parts{
        "SELECT a::text FROM pg_authid a",
        "SELECT m::text FROM pg_auth_members m",
        "SELECT s::text FROM pg_db_role_setting s",
        "SELECT name || '=' || setting FROM pg_file_settings",
        "SELECT slot_name::text FROM pg_replication_slots",
        QString("SELECT (datname, datdba, datacl)::text FROM pg_database WHERE datname !~ '^benchscope(_[0-9]+)?$' "
                "OR datacl IS NOT NULL OR pg_get_userbyid(datdba) <> 'postgres'"),
        QString("SELECT (spcname, spcoptions, spcacl)::text FROM pg_tablespace WHERE spcname !~ '^benchscope_space_' "
                "OR spcoptions IS NOT NULL OR spcacl IS NOT NULL")};
    if (m_postgres.major >= 15) {
        parts << "SELECT p::text FROM pg_parameter_acl p";
    }

    Connection connection = TRY(Connection::open(address().withoutTimeouts(m_postgres.major), stop));
    return connection.value(
        fill("SELECT string_agg(part, ' ' ORDER BY part) FROM (%1) AS parts (part)", parts.join(" UNION ALL ")));
}

Result<void> Cluster::ensureTablespaces(const QStringList& names) {
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (m_tablespaces.contains(names[index])) {
            continue;
        }
        const QString folder = TRY(m_storage->makeTablespaceFolder(index));
        Connection connection = TRY(Connection::open(address().withoutTimeouts(m_postgres.major)));
        TRY(connection.execute(
            fill("CREATE TABLESPACE %1 LOCATION %2", quoteIdentifier(names[index]), quoteLiteral(folder))));
        m_tablespaces << names[index];
    }
    return {};
}

void Cluster::skipLog() {
    m_logSkipped = QFile(m_logFile).size();
}

QString Cluster::logTail() const {
    constexpr qint64 mostBytes = 4 << 20;
    QFile log(m_logFile);
    const bool isReadable = log.open(QIODevice::ReadOnly) && log.seek(std::max(m_logSkipped, log.size() - mostBytes));
    return isReadable ? QString::fromUtf8(log.readAll()) : QString();
}

void Cluster::readLog(const std::function<void(const QString&)>& visit) const {
    QFile log(m_logFile);
    if (!log.open(QIODevice::ReadOnly) || !log.seek(m_logSkipped)) {
        return;
    }

    for (QByteArray line = log.readLine(); !line.isEmpty(); line = log.readLine()) {
        visit(QString::fromUtf8(line.trimmed()));
    }
}

} // namespace benchscope::bench

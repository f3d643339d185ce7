#pragma once

#include "core/bench/builds/installation.h"
#include "core/bench/session/address.h"
#include "core/bench/storage/storage.h"

namespace benchscope::bench {

/// A throw-away cluster that listens only on a socket in its own closed folder, and goes with this object.
class Cluster {
public:
    static inline const QString databaseName = QStringLiteral("benchscope");

    [[nodiscard]] static Result<std::unique_ptr<Cluster>> create(const Program& postgres,
                                                                 const std::stop_token& stop = {},
                                                                 std::optional<bool> dataChecksums = {},
                                                                 const StorageOrder& storage = {});
    [[nodiscard]] static QStringList initCommand(const Program& postgres, const ClusterFolders& folders,
                                                 std::optional<bool> dataChecksums);
    [[nodiscard]] static QStringList startCommand(const Program& postgres, const ClusterFolders& folders,
                                                  const TextMap& settings);

    /// Starts the server, or restarts it if it runs with other settings.
    [[nodiscard]] Result<void> runWith(const TextMap& settings, const std::stop_token& stop = {});
    [[nodiscard]] Result<void> shutDown(const std::stop_token& stop);
    [[nodiscard]] bool isRunning();
    /// A text that changes with all that a run's database does not take with it: roles and their settings, `ALTER
    /// SYSTEM`, `ALTER DATABASE`, other databases and tablespaces, replication slots.
    [[nodiscard]] Result<QString> sharedState(const std::stop_token& stop) const;
    /// As its superuser.
    [[nodiscard]] Address address() const { return Address::ofCluster(m_storage->folders().home); }
    [[nodiscard]] Storage& storage() { return *m_storage; }

    /// Makes those of `names` that it lacks.
    [[nodiscard]] Result<void> ensureTablespaces(const QStringList& names);

    /// What the server has logged so far no longer counts.
    void skipLog();
    /// The end of the log since then.
    [[nodiscard]] QString logTail() const;
    /// Gives `visit` all its lines, however long the log is.
    void readLog(const std::function<void(const QString&)>& visit) const;

private:
    Cluster(Program postgres, std::unique_ptr<Storage> storage);
    [[nodiscard]] Launch launch(const QStringList& command) const;
    Result<void> awaitStart(const std::stop_token& stop);

    Program m_postgres;
    std::unique_ptr<Storage> m_storage;
    QString m_logFile;
    qint64 m_logSkipped = 0;
    TextMap m_settings;
    QStringList m_tablespaces;
    /// After the storage, so that it ends before its files go.
    std::unique_ptr<ChildProcess> m_server;
};

} // namespace benchscope::bench

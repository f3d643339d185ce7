#pragma once

#include "core/bench/session/address.h"
#include "core/data/sql_script.h"

#include <memory>
#include <stop_token>

struct pg_conn;

namespace benchscope::bench {

/// Values as text; NULL is a null string.
using Rows = std::vector<QStringList>;

/// A libpq session whose waiting ends when `stop` is requested.
class Connection {
public:
    [[nodiscard]] static Result<Connection> open(const Address& address, std::stop_token stop = {});

    /// The rows of the last statement. After `limit`, the query is given up and the session closed.
    [[nodiscard]] Result<Rows> query(const QString& sql, std::optional<std::chrono::seconds> limit = {});
    /// The first value of the first row; null if there is none.
    [[nodiscard]] Result<QString> value(const QString& sql);
    [[nodiscard]] Result<void> execute(const QString& sql);
    /// Fetches the rows one by one and drops them, so that a result of any size takes no memory.
    [[nodiscard]] Result<void> drain(const QString& sql);

    /// A stop then also ends the statement, which the server would otherwise finish for nobody.
    void cancelWhenStopped() { m_cancelsWhenStopped = true; }

    /// Runs set-up SQL: statements and `\gexec`. An error has the line of its statement.
    [[nodiscard]] Result<void> runScript(const QString& sql);

    /// Refuses a connection pooler: it shares its sessions, so a run could neither have its own nor leave them
    /// unchanged.
    [[nodiscard]] Result<void> checkIsDirect();

    [[nodiscard]] QString serverVersion() const;
    [[nodiscard]] int serverMajor() const;
    [[nodiscard]] qint64 backendPid() const;
    /// The value in effect for one of libpq's keywords, whether from the address, a service file or the environment.
    [[nodiscard]] QString keywordValue(const QString& keyword) const;
    /// The one that libpq used, also if it came from the password file.
    [[nodiscard]] QString password() const;
    /// Through a unix socket or loopback.
    [[nodiscard]] bool isOnThisHost() const;

private:
    Connection(pg_conn* handle, std::stop_token stop);
    Result<void> awaitResult(std::optional<std::chrono::seconds> limit);
    enum class Fetch { AllRows, AndDrop };
    Result<Rows> send(const QString& sql, Fetch fetch, std::optional<std::chrono::seconds> limit);
    Result<void> runStatement(const SqlStatement& statement);
    Result<void> runGenerated(const Rows& statements);

    std::unique_ptr<pg_conn, void (*)(pg_conn*)> m_handle;
    std::stop_token m_stop;
    bool m_cancelsWhenStopped = false;
};

/// Whether the session's backend is a process of this machine, and not behind a tunnel or in a container.
[[nodiscard]] bool isLocal(const Connection& connection);

/// The `fileDigest` of a local server whose process we may look at; else empty.
[[nodiscard]] QString runningBuildHash(const Connection& connection);

} // namespace benchscope::bench

#include "core/bench/session/connection.h"

#include "core/bench/builds/digest.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/platform/descriptors.h"
#include "core/platform/machine.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <libpq-fe.h>

#include <array>

namespace benchscope::bench {
namespace {

using ResultHandle = std::unique_ptr<PGresult, decltype(&PQclear)>;

QString firstLine(const char* message) {
    return QString::fromUtf8(message).section('\n', 0, 0).simplified();
}

tl::unexpected<Error> refused(const PGresult* result) {
    const char* primary = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    const char* hint = PQresultErrorField(result, PG_DIAG_MESSAGE_HINT);
    const QString message = firstLine(primary != nullptr ? primary : PQresultErrorMessage(result));
    return benchmarkFailed(hint != nullptr ? fill("%1 (%2)", message, firstLine(hint)) : message);
}

void cancelStatement(PGconn* handle) {
    const std::unique_ptr<PGcancel, decltype(&PQfreeCancel)> request(PQgetCancel(handle), PQfreeCancel);
    std::array<char, 256> complaint{};
    PQcancel(request.get(), complaint.data(), complaint.size());
}

Rows rowsOf(const PGresult* result) {
    Rows rows(PQntuples(result));
    for (int row = 0; row < PQntuples(result); ++row) {
        for (int column = 0; column < PQnfields(result); ++column) {
            const bool isNull = PQgetisnull(result, row, column) != 0;
            rows[row] << (isNull ? QString() : QString::fromUtf8(PQgetvalue(result, row, column)));
        }
    }
    return rows;
}

} // namespace

Connection::Connection(pg_conn* handle, std::stop_token stop) : m_handle(handle, PQfinish), m_stop(std::move(stop)) {}

Result<Connection> Connection::open(const Address& address, std::stop_token stop) {
    Connection connection(PQconnectdb(address.conninfo().toUtf8().constData()), std::move(stop));
    PGconn* handle = connection.m_handle.get();
    if (PQstatus(handle) != CONNECTION_OK) {
        return benchmarkFailed(fill(Tr::tr("the server cannot be reached: %1"), firstLine(PQerrorMessage(handle))));
    }
    PQsetNoticeProcessor(handle, [](void*, const char*) {}, nullptr);
    return connection;
}

Result<void> Connection::awaitResult(std::optional<std::chrono::seconds> limit) {
    constexpr std::chrono::milliseconds slice(50);
    const QDeadlineTimer deadline = limit ? QDeadlineTimer(*limit) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (PQisBusy(m_handle.get()) != 0) {
        if (m_stop.stop_requested()) {
            if (m_cancelsWhenStopped) {
                cancelStatement(m_handle.get());
            }
            m_handle.reset();
            return cancelled();
        }
        if (deadline.hasExpired()) {
            m_handle.reset();
            return benchmarkFailed(fill(Tr::tr("the server did not answer within %1 s"), limit->count()));
        }
        // TLS can hold input that the socket no longer shows, so libpq is asked after a quiet slice too.
        awaitInput(PQsocket(m_handle.get()), slice);
        if (PQconsumeInput(m_handle.get()) == 0) {
            break;
        }
    }
    return {};
}

Result<Rows> Connection::query(const QString& sql, std::optional<std::chrono::seconds> limit) {
    return send(sql, Fetch::AllRows, limit);
}

Result<void> Connection::drain(const QString& sql) {
    TRY(send(sql, Fetch::AndDrop, {}));
    return {};
}

Result<Rows> Connection::send(const QString& sql, Fetch fetch, std::optional<std::chrono::seconds> limit) {
    if (PQsendQuery(m_handle.get(), sql.toUtf8().constData()) == 0) {
        return benchmarkFailed(Tr::tr("the connection to the server is lost"));
    }

    if (fetch == Fetch::AndDrop) {
        PQsetSingleRowMode(m_handle.get());
    }

    Result<Rows> rows;
    while (true) {
        TRY(awaitResult(limit));
        const ResultHandle result(PQgetResult(m_handle.get()), PQclear);
        if (!result) {
            return rows;
        }
        const ExecStatusType status = PQresultStatus(result.get());
        if (status == PGRES_COPY_IN || status == PGRES_COPY_OUT) {
            m_handle.reset();
            return benchmarkFailed(Tr::tr("set-up SQL cannot COPY from or to the client"));
        }
        if (rows && status != PGRES_SINGLE_TUPLE) {
            rows = status == PGRES_FATAL_ERROR ? Result<Rows>(refused(result.get())) : rowsOf(result.get());
        }
    }
}

Result<QString> Connection::value(const QString& sql) {
    const Rows rows = TRY(query(sql));
    return rows.empty() ? QString() : rows.front().value(0);
}

Result<void> Connection::execute(const QString& sql) {
    TRY(query(sql));
    return {};
}

/// Tables are made and dropped many to a transaction, which saves commits, yet few enough for the lock table.
Result<void> Connection::runGenerated(const Rows& statements) {
    constexpr qsizetype batchSize = 50;
    static const QRegularExpression batchable(R"(\A\s*(CREATE|DROP)\s+TABLE\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    std::vector<QStringList> batches;
    bool isOpen = false;
    for (const QString& statement : std::views::join(statements)) {
        const bool joins = batchable.match(statement).hasMatch();
        if (!joins || !isOpen || batches.back().size() == batchSize) {
            batches.emplace_back();
        }
        batches.back() << statement;
        isOpen = joins;
    }

    for (const QStringList& batch : batches) {
        TRY(execute(batch.join("\n;")));
    }
    return {};
}

Result<void> Connection::runStatement(const SqlStatement& statement) {
    const Rows rows = TRY(query(statement.text));
    return statement.generates ? runGenerated(rows) : Result<void>();
}

Result<void> Connection::runScript(const QString& sql) {
    const auto statements = TRY(splitSql(sql));
    for (const SqlStatement& statement : statements) {
        auto done = runStatement(statement);
        if (!done) {
            constexpr qsizetype quotedLength = 60;
            done.error().line = statement.line;
            done.error().cause =
                fill(Tr::tr("the set-up failed at \"%1\": %2"),
                     withoutSecrets(statement.text).simplified().left(quotedLength), done.error().cause);
            return done;
        }
    }
    return {};
}

Result<void> Connection::checkIsDirect() {
    // A pooler makes up the process id that it tells its clients.
    const QString pid = TRY(value("SELECT pg_backend_pid()"));
    if (pid.toLongLong() != backendPid()) {
        return badInput(Tr::tr("the DSN leads to a connection pooler such as PgBouncer, where a run cannot have a "
                               "database and sessions of its own; connect to the server directly"));
    }
    return {};
}

QString Connection::password() const {
    return QString::fromUtf8(PQpass(m_handle.get()));
}

QString Connection::serverVersion() const {
    return QString::fromUtf8(PQparameterStatus(m_handle.get(), "server_version"));
}

int Connection::serverMajor() const {
    return PQserverVersion(m_handle.get()) / 10000;
}

qint64 Connection::backendPid() const {
    return PQbackendPID(m_handle.get());
}

QString Connection::keywordValue(const QString& keyword) const {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconninfo(m_handle.get()),
                                                                               PQconninfoFree);
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (keyword == option->keyword) {
            return QString::fromUtf8(option->val);
        }
    }
    return {};
}

bool Connection::isOnThisHost() const {
    const QString address = QString::fromUtf8(PQhostaddr(m_handle.get()));
    return address.isEmpty() || address.startsWith("127.") || address == "::1";
}

bool isLocal(const Connection& connection) {
    return connection.isOnThisHost() && isPostgresProcess(connection.backendPid());
}

QString runningBuildHash(const Connection& connection) {
    return isLocal(connection) ? fileDigest(binaryOf(connection.backendPid())) : QString();
}

} // namespace benchscope::bench

#include "core/store/database.h"

#include "core/data/shell_words.h"
#include "core/data/text.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

namespace benchscope {
namespace {

/// SQLite's primary result codes, which are the low byte of the extended ones that Qt reports.
enum class ResultCode { Busy = 5, ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };
constexpr int readOnlyRollback = 776;

} // namespace

Database::Database(const QString& path, Mode mode)
    : m_path(path), m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
    // An absolute path, so that a file called ":memory:" is a file.
    const QString file = QFileInfo(path).absoluteFilePath();
    if (mode == Mode::Peek) {
        m_database.setDatabaseName("file://" + QUrl::toPercentEncoding(file, "/") + "?immutable=1");
        m_database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY");
    } else {
        m_database.setDatabaseName(file);
        m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    }
}

Database::~Database() {
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

Result<void> Database::open() {
    if (!m_database.open()) {
        return badInput(fill(Tr::tr("the study cannot be opened (%1)"), m_database.lastError().databaseText()), m_path);
    }
    return {};
}

tl::unexpected<Error> Database::damaged(const QString& how) const {
    const QString recovery = shellLine({"benchscope", "import", m_path, "--into", "NEW.benchscope"});
    return tl::unexpected(
        Error{.kind = ErrorKind::DamagedStudy,
              .cause = fill(Tr::tr("the study is damaged (%1); to recover its sound runs: %2"), how, recovery),
              .file = m_path});
}

tl::unexpected<Error> Database::explain(const QSqlError& error) const {
    const int code = error.nativeErrorCode().toInt();
    if (code == readOnlyRollback) {
        return badInput(Tr::tr("a write to the study was cut short, and cannot be undone here; copy the study with "
                               "its -journal file to a folder that you may write to"),
                        m_path);
    }

    switch (static_cast<ResultCode>(code & 0xff)) {
    case ResultCode::Busy:
        return badInput(Tr::tr("another program has kept the study locked for a minute"), m_path);
    case ResultCode::ReadOnly:
        return badInput(Tr::tr("the study is read-only"), m_path);
    case ResultCode::Full:
        return badInput(Tr::tr("the disk is full; the study is as it was"), m_path);
    case ResultCode::InputOutput:
        return badInput(Tr::tr("the disk refused to read or write the study; it may be full, or over a quota"), m_path);
    case ResultCode::Corrupt:
        return damaged(error.databaseText());
    case ResultCode::NotADatabase:
        return badInput(Tr::tr("this is not a study, or its start is damaged"), m_path);
    }
    return badInput(fill(Tr::tr("the study cannot be used (%1)"), error.databaseText()), m_path);
}

Result<void> Database::forEachRow(const QString& sql, const QVariantList& values,
                                  const std::function<Result<void>(const QVariantList&)>& visit) const {
    QSqlQuery statement(m_database);
    statement.setForwardOnly(true);
    if (statement.prepare(sql)) {
        for (const QVariant& bound : values) {
            statement.addBindValue(bound);
        }
        statement.exec();
    }

    QVariantList row(statement.record().count());
    while (statement.isActive() && statement.next()) {
        for (int column = 0; column < row.size(); ++column) {
            row[column] = statement.value(column);
        }
        TRY(visit(row));
    }

    // A failure among the rows ends the loop just as the last row does.
    if (statement.lastError().isValid()) {
        return explain(statement.lastError());
    }
    return {};
}

Result<void> Database::execute(const QString& sql, const QVariantList& values) const {
    TRY(value(sql, values));
    return {};
}

Result<QVariant> Database::value(const QString& sql, const QVariantList& values) const {
    QVariant found;
    const auto keep = [&found](const QVariantList& row) -> Result<void> {
        found = row.value(0);
        return {};
    };
    TRY(forEachRow(sql, values, keep));
    return found;
}

Result<void> Database::transaction(const Work& work) const {
    // A transaction that began by reading would not wait for another writer, but fail at once.
    return enclose("BEGIN IMMEDIATE", work);
}

Result<void> Database::snapshot(const Work& work) const {
    return enclose("BEGIN", work);
}

Result<void> Database::enclose(const QString& begin, const Work& work) const {
    if (m_isInTransaction) {
        return work();
    }

    TRY(execute(begin));
    m_isInTransaction = true;
    auto done = work();
    m_isInTransaction = false;
    if (done) {
        done = execute("COMMIT");
    }
    if (!done) {
        // After some failures SQLite has already rolled back, and this one fails too.
        std::ignore = execute("ROLLBACK");
    }
    return done;
}

} // namespace benchscope

#include "core/store/database.h"

#include "core/data/text.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace benchscope {

Database::Database(const QString& path)
    : m_path(path), m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
    // An absolute path, so that a file called ":memory:" is a file.
    m_database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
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

Result<Database::Rows> Database::query(const QString& sql, const QVariantList& values) const {
    QSqlQuery statement(m_database);
    statement.setForwardOnly(true);
    Rows rows;
    if (statement.prepare(sql)) {
        for (const QVariant& bound : values) {
            statement.addBindValue(bound);
        }
        statement.exec();
    }
    while (statement.isActive() && statement.next()) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0, columns = statement.record().count(); column < columns; ++column) {
            row << statement.value(column);
        }
    }
    if (statement.lastError().isValid()) {
        return badInput(fill(Tr::tr("the study cannot be used (%1)"), statement.lastError().databaseText()), m_path);
    }
    return rows;
}

Result<void> Database::execute(const QString& sql, const QVariantList& values) const {
    return query(sql, values).map([](const Rows&) {});
}

Result<QVariant> Database::value(const QString& sql, const QVariantList& values) const {
    return query(sql, values).map([](const Rows& rows) { return rows.value(0).value(0); });
}

Result<void> Database::transaction(const std::function<Result<void>()>& work) const {
    auto done = execute("BEGIN IMMEDIATE").and_then(work).and_then([this] { return execute("COMMIT"); });
    if (!done) {
        // After some failures SQLite has already rolled back, and this one fails too.
        std::ignore = execute("ROLLBACK");
    }
    return done;
}

} // namespace benchscope

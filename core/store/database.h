#pragma once

#include "core/data/result.h"

#include <QSqlDatabase>
#include <QVariantList>

#include <functional>

namespace benchscope {

/// One SQLite connection, whose failures name the file.
class Database {
public:
    using Rows = QList<QVariantList>;

    explicit Database(const QString& path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] Result<void> open();
    [[nodiscard]] Result<Rows> query(const QString& sql, const QVariantList& values = {}) const;
    [[nodiscard]] Result<void> execute(const QString& sql, const QVariantList& values = {}) const;
    /// The first column of the first row, or null.
    [[nodiscard]] Result<QVariant> value(const QString& sql, const QVariantList& values = {}) const;
    /// Holds the write lock throughout, and undoes everything if `work` fails.
    [[nodiscard]] Result<void> transaction(const std::function<Result<void>()>& work) const;

private:
    QString m_path;
    QSqlDatabase m_database;
};

} // namespace benchscope

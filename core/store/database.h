#pragma once

#include "core/data/result.h"

#include <QSqlDatabase>
#include <QVariantList>

#include <functional>

namespace benchscope {

/// One SQLite connection, whose failures name the file.
class Database {
public:
    /// `Peek` takes no lock and recovers nothing, so it never changes a file, but may see one in the middle of a write.
    enum class Mode { Normal, Peek };
    using Work = std::function<Result<void>()>;

    explicit Database(const QString& path, Mode mode = Mode::Normal);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] Result<void> open();
    /// Hands over one row at a time, until `visit` fails.
    [[nodiscard]] Result<void> forEachRow(const QString& sql, const QVariantList& values,
                                          const std::function<Result<void>(const QVariantList&)>& visit) const;
    [[nodiscard]] Result<void> execute(const QString& sql, const QVariantList& values = {}) const;
    /// The first column of the only row, or null.
    [[nodiscard]] Result<QVariant> value(const QString& sql, const QVariantList& values = {}) const;
    /// Holds the write lock throughout, and undoes everything if `work` fails. Inside another, it is a part of that
    /// one.
    [[nodiscard]] Result<void> transaction(const Work& work) const;
    /// All that `work` reads is from one moment.
    [[nodiscard]] Result<void> snapshot(const Work& work) const;
    [[nodiscard]] tl::unexpected<Error> damaged(const QString& how) const;

private:
    [[nodiscard]] Result<void> enclose(const QString& begin, const Work& work) const;
    [[nodiscard]] tl::unexpected<Error> explain(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_database;
    mutable bool m_isInTransaction = false;
};

} // namespace benchscope

#pragma once

#include "core/store/database.h"

namespace benchscope {

/// The tables that hold bytes under a run's id. SQLite does not notice a changed byte, so each row has a checksum.
enum class Records { Runs, Details };

struct Record {
    qint64 id = 0;
    QByteArray bytes;
    /// Empty for a detail.
    QString fingerprint;
};

using RecordVisitor = std::function<Result<void>(const Record&)>;

/// Of one table, or of the whole file. A damaged tree of pages can lose rows without any error.
[[nodiscard]] Result<void> checkPages(const Database& database, const QString& table = {});

[[nodiscard]] qint64 recordChecksum(qint64 id, const QByteArray& bytes);

/// In order of id, or only the one of `id`. Fails at the first that is damaged.
[[nodiscard]] Result<void> forEachRecord(const Database& database, Records records, const RecordVisitor& visit,
                                         std::optional<qint64> id = {});

[[nodiscard]] tl::unexpected<Error> damagedRun(const Database& database, qint64 id);

} // namespace benchscope

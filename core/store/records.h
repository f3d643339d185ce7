#pragma once

#include "core/store/database.h"

namespace benchscope {

/// The tables that hold bytes under an id. SQLite does not notice a changed byte, so each row has a checksum.
enum class Records { Runs, Details, Attachments, Experiments, Recordings };

struct Record {
    /// That of the run, the experiment or the recording.
    qint64 id = 0;
    QByteArray bytes;
    /// A run's fingerprint, an attachment's kind, an experiment's name or a recording's identity.
    QString label;
};

using RecordVisitor = std::function<Result<void>(const Record&)>;

/// Of one table, or of the whole file. A damaged tree of pages can lose rows without any error.
[[nodiscard]] Result<void> checkPages(const Database& database, const QString& table = {});

[[nodiscard]] qint64 recordChecksum(Records records, const Record& record);

/// In order of id, or only those of `id`. Fails at the first that is damaged. A table that the study lacks is
/// taken to be empty.
[[nodiscard]] Result<void> forEachRecord(const Database& database, Records records, const RecordVisitor& visit,
                                         std::optional<qint64> id = {});

[[nodiscard]] tl::unexpected<Error> damagedRun(const Database& database, qint64 id);

} // namespace benchscope

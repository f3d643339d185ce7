#include "core/store/records.h"

#include "core/data/text.h"

#include <zlib.h>

namespace benchscope {
namespace {

struct RecordTable {
    const char* name;
    const char* id;
    const char* bytes;
    const char* label;
    int firstFormat;
};

const RecordTable& tableOf(Records records) {
    static constexpr auto tables = std::to_array<RecordTable>({{"runs", "rowid", "document", "fingerprint", 1},
                                                               {"details", "rowid", "detail", "''", 1},
                                                               {"attachments", "run_id", "content", "kind", 2},
                                                               {"experiments", "rowid", "text", "name", 2},
                                                               {"recordings", "rowid", "content", "identity", 2}});
    return tables.at(static_cast<std::size_t>(records));
}

} // namespace

Result<void> checkPages(const Database& database, const QString& table) {
    const QString check = table.isEmpty() ? "pragma_quick_check" : fill("pragma_quick_check('%1')", table);
    const QVariant verdict = TRY(database.value(fill("SELECT * FROM %1 LIMIT 1", check)));
    if (verdict != "ok") {
        return database.damaged(verdict.toString().section(u'\n', -1));
    }
    return {};
}

qint64 recordChecksum(Records records, const Record& record) {
    // The checksums of format 1 leave the label out.
    const QByteArray bytes = tableOf(records).firstFormat == 1 ? record.bytes : record.label.toUtf8() + record.bytes;
    return static_cast<qint64>(crc32_z(static_cast<quint32>(record.id),
                                       reinterpret_cast<const Bytef*>(bytes.constData()),
                                       static_cast<z_size_t>(bytes.size())));
}

Result<void> forEachRecord(const Database& database, Records records, const RecordVisitor& visit,
                           std::optional<qint64> id) {
    const RecordTable& table = tableOf(records);
    if (table.firstFormat > 1) {
        const QVariant format = TRY(database.value("PRAGMA user_version"));
        if (format.toInt() < table.firstFormat) {
            return {};
        }
    }
    if (records == Records::Recordings) {
        const QVariant tables = TRY(database.value("SELECT count(*) FROM sqlite_master WHERE name = ?", {table.name}));
        if (tables.toInt() == 0) {
            return {};
        }
    }

    const auto checked = [&](const QVariantList& row) -> Result<void> {
        const Record record{row[0].toLongLong(), row[1].toByteArray(), row[2].toString()};
        if (recordChecksum(records, record) == row[3].toLongLong()) {
            return visit(record);
        }
        if (records == Records::Recordings) {
            return database.damaged(Tr::tr("a server's log or monitoring is not as it was stored"));
        }
        return records == Records::Experiments ? database.damaged(Tr::tr("an experiment is not as it was stored"))
                                               : damagedRun(database, record.id);
    };

    const QString select =
        fill("SELECT %1, CAST(%2 AS BLOB), %3, checksum FROM %4", table.id, table.bytes, table.label, table.name);
    if (id) {
        return database.forEachRow(fill("%1 WHERE %2 = ?", select, table.id), {*id}, checked);
    }
    TRY(checkPages(database, table.name));
    return database.forEachRow(fill("%1 NOT INDEXED ORDER BY %2", select, table.id), {}, checked);
}

tl::unexpected<Error> damagedRun(const Database& database, qint64 id) {
    return database.damaged(fill(Tr::tr("run %1 is not as it was stored"), id));
}

} // namespace benchscope

#include "core/store/records.h"

#include "core/data/text.h"

#include <zlib.h>

namespace benchscope {

Result<void> checkPages(const Database& database, const QString& table) {
    const QString check = table.isEmpty() ? "pragma_quick_check" : fill("pragma_quick_check('%1')", table);
    return database.value(fill("SELECT * FROM %1 LIMIT 1", check))
        .and_then([&](const QVariant& verdict) -> Result<void> {
            if (verdict != "ok") {
                return database.damaged(verdict.toString().section(u'\n', -1));
            }
            return {};
        });
}

qint64 recordChecksum(qint64 id, const QByteArray& bytes) {
    return static_cast<qint64>(crc32_z(static_cast<quint32>(id), reinterpret_cast<const Bytef*>(bytes.constData()),
                                       static_cast<z_size_t>(bytes.size())));
}

Result<void> forEachRecord(const Database& database, Records records, const RecordVisitor& visit,
                           std::optional<qint64> id) {
    const bool runs = records == Records::Runs;
    const QString table = runs ? "runs" : "details";
    const QString select = runs ? "SELECT rowid, CAST(document AS BLOB), checksum, fingerprint FROM runs "
                                : "SELECT rowid, CAST(detail AS BLOB), checksum, '' FROM details ";
    const auto checked = [&](const QVariantList& row) -> Result<void> {
        const Record record{row[0].toLongLong(), row[1].toByteArray(), row[3].toString()};
        if (recordChecksum(record.id, record.bytes) != row[2].toLongLong()) {
            return damagedRun(database, record.id);
        }
        return visit(record);
    };
    if (id) {
        return database.forEachRow(select + "WHERE rowid = ?", {*id}, checked);
    }
    return checkPages(database, table).and_then([&] {
        return database.forEachRow(select + "ORDER BY rowid", {}, checked);
    });
}

tl::unexpected<Error> damagedRun(const Database& database, qint64 id) {
    return database.damaged(fill(Tr::tr("run %1 is not as it was stored"), id));
}

} // namespace benchscope

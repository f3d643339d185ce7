#include "core/store/schema.h"

#include "core/data/text.h"

namespace benchscope {
namespace {

/// "BSCP"
constexpr int applicationId = 0x42534350;
constexpr int formatVersion = 1;

Result<void> createSchema(const Database& database) {
    const QStringList statements{
        fill("PRAGMA application_id = %1", applicationId),
        fill("PRAGMA user_version = %1", formatVersion),
        "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint TEXT NOT NULL, document TEXT NOT NULL)",
        "CREATE INDEX runs_by_fingerprint ON runs (fingerprint)",
        "CREATE TABLE details (run_id INTEGER PRIMARY KEY REFERENCES runs, detail BLOB NOT NULL)",
        "CREATE VIEW results AS SELECT id, json_extract(document, '$.name') AS name,"
        " json_extract(document, '$.origin') AS origin, json_extract(document, '$.tps') AS tps,"
        " json_extract(document, '$.latency_avg_ms') AS latency_avg_ms,"
        " json_extract(document, '$.latency_ms.p99') AS p99_ms FROM runs",
        "CREATE VIEW params AS SELECT runs.id AS run_id, key, value FROM runs, json_each(document, '$.params')"};
    for (const QString& statement : statements) {
        if (auto done = database.execute(statement); !done) {
            return done;
        }
    }
    return {};
}

Result<void> checkWhole(const Database& database) {
    const auto verdict = database.value("PRAGMA quick_check(1)");
    if (!verdict) {
        return failure(verdict);
    }
    if (*verdict != "ok") {
        return badInput(fill(Tr::tr("the study is damaged (%1)"), verdict->toString().simplified()), database.path());
    }
    return {};
}

} // namespace

Result<void> checkFormat(const Database& database) {
    const auto marks = database.query("SELECT * FROM pragma_application_id, pragma_user_version");
    if (!marks) {
        return failure(marks);
    }
    if (marks->value(0).value(0).toInt() != applicationId) {
        return badInput(Tr::tr("this is another program's SQLite file, not a study"), database.path());
    }
    if (const int version = marks->value(0).value(1).toInt(); version != formatVersion) {
        return badInput(fill(Tr::tr("the study has format %1, and this Benchscope reads format %2; use a newer one"),
                             version, formatVersion),
                        database.path());
    }
    return {};
}

Result<void> prepareForWriting(const Database& database) {
    return database.transaction([&]() -> Result<void> {
        // Every change of schema raises this counter, so 0 means that nobody has used the file.
        const auto changes = database.value("PRAGMA schema_version");
        if (!changes) {
            return failure(changes);
        }
        if (changes->toInt() == 0) {
            return createSchema(database);
        }
        return checkFormat(database).and_then([&] { return checkWhole(database); });
    });
}

} // namespace benchscope

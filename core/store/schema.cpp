#include "core/store/schema.h"

#include "core/data/run_json.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/store/records.h"
#include "core/store/rows.h"

#include <QFileInfo>

namespace benchscope {
namespace {

/// "BSCP"
constexpr int applicationId = 0x42534350;
constexpr int formatVersion = 2;

Result<void> executeAll(const Database& database, const QStringList& statements) {
    for (const QString& statement : statements) {
        TRY(database.execute(statement));
    }
    return {};
}

Result<void> createFormatOne(const Database& database) {
    const QStringList statements{
        fill("PRAGMA application_id = %1", applicationId),
        "PRAGMA user_version = 1",
        QString("CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint TEXT NOT NULL,"
                " checksum INTEGER NOT NULL, document TEXT NOT NULL)"),
        "CREATE INDEX runs_by_fingerprint ON runs (fingerprint)",
        QString("CREATE TABLE details (run_id INTEGER PRIMARY KEY REFERENCES runs, checksum INTEGER NOT NULL,"
                " detail BLOB NOT NULL)"),
        "CREATE VIEW params AS SELECT runs.id AS run_id, key, value FROM runs, json_each(document, '$.params')"};
    return executeAll(database, statements);
}

/// Format 1 took the fingerprint of a run with its secrets, so the same files would now look new.
Result<void> refreshFingerprints(const Database& database) {
    Runs runs = TRY(loadRuns(database, {}));
    for (Run& run : runs) {
        const QString withSecrets = fingerprint(run);
        removeSecrets(run);
        if (const QString clean = fingerprint(run); clean != withSecrets) {
            TRY(database.execute("UPDATE runs SET fingerprint = ? WHERE id = ?", {clean, run.id}));
        }
    }
    return {};
}

Result<void> migrateToTwo(const Database& database) {
    const QStringList statements{
        QString("CREATE TABLE experiments (id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL UNIQUE,"
                " checksum INTEGER NOT NULL, text TEXT NOT NULL)"),
        QString("CREATE TABLE attachments (run_id INTEGER NOT NULL REFERENCES runs, kind TEXT NOT NULL,"
                " checksum INTEGER NOT NULL, content TEXT NOT NULL, PRIMARY KEY (run_id, kind))"),
        QString("CREATE VIEW builds AS SELECT json_extract(document, '$.params.variant') AS variant,"
                " json_extract(document, '$.facts.build') AS hash,"
                " json_extract(document, '$.facts.server_version') AS server_version, count(*) AS runs"
                " FROM runs WHERE hash IS NOT NULL GROUP BY 1, 2, 3"),
        "DROP VIEW IF EXISTS results",
        QString("CREATE VIEW results AS SELECT id, json_extract(document, '$.name') AS name,"
                " json_extract(document, '$.origin') AS origin, json_extract(document, '$.tps') AS tps,"
                " json_extract(document, '$.latency_avg_ms') AS latency_avg_ms,"
                " json_extract(document, '$.latency_ms.p99') AS p99_ms FROM runs"
                " WHERE json_extract(document, '$.profiled') IS NULL"),
        "PRAGMA user_version = 2"};
    TRY(executeAll(database, statements));
    return refreshFingerprints(database);
}

Result<void> checkWhole(const Database& database) {
    TRY(checkPages(database));
    for (const Records records :
         {Records::Runs, Records::Details, Records::Attachments, Records::Experiments, Records::Recordings}) {
        TRY(forEachRecord(database, records, [](const Record&) { return Result<void>(); }));
    }
    return {};
}

/// What the file's header says about it.
struct Marks {
    int application = 0;
    int format = 0;
    int schemaChanges = 0;
};

Result<Marks> marksOf(const Database& database) {
    Marks marks;
    for (const auto& [pragma, field] : {std::pair{"application_id", &marks.application},
                                        {"user_version", &marks.format},
                                        {"schema_version", &marks.schemaChanges}}) {
        const auto value = TRY(database.value(QString("PRAGMA ") + pragma));
        *field = value.toInt();
    }
    return marks;
}

Result<void> checkMarks(const Marks& marks, const Database& database) {
    if (marks.application != applicationId) {
        return badInput(Tr::tr("this is another program's SQLite file, not a study"), database.path());
    }
    if (marks.format < 1) {
        return database.damaged(Tr::tr("it names no format"));
    }
    if (marks.format > formatVersion) {
        return badInput(fill(Tr::tr("the study has format %1, and this Benchscope reads format %2; use a newer one"),
                             marks.format, formatVersion),
                        database.path());
    }
    return {};
}

} // namespace

Result<void> peekAtFormat(const QString& path) {
    const qint64 size = QFileInfo(path).size();
    if (size == 0) {
        return {};
    }

    Database database(path, Database::Mode::Peek);
    const auto marks = database.open().and_then([&] { return marksOf(database); });
    if (marks && size == 1) { // which SQLite takes for an empty database
        return badInput(Tr::tr("this is not a study, or its start is damaged"), path);
    }
    // A study in the middle of a write looks damaged from here, so errors are left to the real connection.
    return marks ? checkMarks(*marks, database) : Result<void>();
}

Result<bool> hasSchema(const Database& database) {
    const Marks marks = TRY(marksOf(database));
    if (marks.application == 0 && marks.schemaChanges == 0) {
        return false;
    }

    TRY(checkMarks(marks, database));
    return true;
}

Result<void> prepareForWriting(const Database& database) {
    // With less than EXTRA, a power cut can bring the journal back, and so undo a commit that was reported.
    TRY(database.execute("PRAGMA synchronous = EXTRA"));

    return database.transaction([&]() -> Result<void> {
        const bool hasTables = TRY(hasSchema(database));
        if (!hasTables) {
            TRY(createFormatOne(database));
            return migrate(database);
        }

        // A write must not cost more as the study grows. Damage that it passes by is found by the next reading.
        constexpr qint64 mostCheckedBytes = 1 << 20;
        return QFileInfo(database.path()).size() <= mostCheckedBytes ? checkWhole(database) : Result<void>();
    });
}

Result<void> migrate(const Database& database) {
    const Marks marks = TRY(marksOf(database));
    TRY(checkMarks(marks, database));
    if (marks.format == formatVersion) {
        return {};
    }

    TRY(checkWhole(database));
    return migrateToTwo(database);
}

} // namespace benchscope

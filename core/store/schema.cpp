#include "core/store/schema.h"

#include "core/data/text.h"
#include "core/store/records.h"

#include <QFileInfo>

namespace benchscope {
namespace {

/// "BSCP"
constexpr int applicationId = 0x42534350;
constexpr int formatVersion = 1;

Result<void> createSchema(const Database& database) {
    const QStringList statements{
        fill("PRAGMA application_id = %1", applicationId),
        fill("PRAGMA user_version = %1", formatVersion),
        QString("CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint TEXT NOT NULL,"
                " checksum INTEGER NOT NULL, document TEXT NOT NULL)"),
        "CREATE INDEX runs_by_fingerprint ON runs (fingerprint)",
        QString("CREATE TABLE details (run_id INTEGER PRIMARY KEY REFERENCES runs, checksum INTEGER NOT NULL,"
                " detail BLOB NOT NULL)"),
        QString("CREATE VIEW results AS SELECT id, json_extract(document, '$.name') AS name,"
                " json_extract(document, '$.origin') AS origin, json_extract(document, '$.tps') AS tps,"
                " json_extract(document, '$.latency_avg_ms') AS latency_avg_ms,"
                " json_extract(document, '$.latency_ms.p99') AS p99_ms FROM runs"),
        "CREATE VIEW params AS SELECT runs.id AS run_id, key, value FROM runs, json_each(document, '$.params')"};
    for (const QString& statement : statements) {
        if (auto done = database.execute(statement); !done) {
            return done;
        }
    }
    return {};
}

Result<void> checkWhole(const Database& database) {
    const auto accept = [](const Record&) { return Result<void>(); };
    return checkPages(database).and_then([&] { return forEachRecord(database, Records::Runs, accept); }).and_then([&] {
        return forEachRecord(database, Records::Details, accept);
    });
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
        const auto value = database.value(QString("PRAGMA ") + pragma);
        if (!value) {
            return failure(value);
        }
        *field = value->toInt();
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
    return marksOf(database).and_then([&](const Marks& marks) -> Result<bool> {
        if (marks.application == 0 && marks.schemaChanges == 0) {
            return false;
        }
        return checkMarks(marks, database).map([] { return true; });
    });
}

Result<void> prepareForWriting(const Database& database) {
    const auto prepare = [&] {
        return hasSchema(database).and_then(
            [&](bool has) { return has ? checkWhole(database) : createSchema(database); });
    };
    // With less than EXTRA, a power cut can bring the journal back, and so undo a commit that was reported.
    return database.execute("PRAGMA synchronous = EXTRA").and_then([&] { return database.transaction(prepare); });
}

} // namespace benchscope

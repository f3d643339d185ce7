#include "core/store/study.h"

#include "core/data/run_json.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/platform/replace_file.h"
#include "core/store/detail_codec.h"
#include "core/store/records.h"
#include "core/store/schema.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

namespace benchscope {

namespace {

QByteArray documentText(const QJsonObject& document) {
    return QJsonDocument(document).toJson(QJsonDocument::Compact);
}

Result<void> insert(const Database& database, qint64 id, const Run& run, const QJsonObject& document,
                    const QString& print) {
    const QByteArray text = documentText(document);
    auto stored = database.execute("INSERT INTO runs VALUES (?, ?, ?, CAST(? AS TEXT))",
                                   {id, print, recordChecksum(id, text), text});
    if (!stored || !run.detail) {
        return stored;
    }
    const QByteArray detail = encodeDetail(*run.detail);
    return database.execute("INSERT INTO details VALUES (?, ?, ?)", {id, recordChecksum(id, detail), detail});
}

/// Never that of a removed run, which may yet be restored.
Result<qint64> nextId(const Database& database) {
    return database.value("SELECT seq FROM sqlite_sequence WHERE name = 'runs'").map([](const QVariant& last) {
        return last.toLongLong() + 1;
    });
}

Result<Run> parseRun(const Database& database, qint64 id, const QByteArray& text) {
    const QJsonDocument document = QJsonDocument::fromJson(text);
    auto run = runFromJson(document.object());
    if (!document.isObject() || !run) {
        return damagedRun(database, id);
    }
    run->id = id;
    return run;
}

Result<void> attachDetail(const Database& database, Run& run, const QByteArray& bytes) {
    auto decoded = decodeDetail(bytes);
    if (!decoded) {
        return damagedRun(database, run.id);
    }
    run.detail = std::make_shared<const RunDetail>(std::move(*decoded));
    return {};
}

/// All runs as they were stored, or only that of `id`.
Result<Runs> loadRuns(const Database& database, std::optional<qint64> id = {}) {
    Runs runs;
    const auto load = [&](const Record& record) -> Result<void> {
        Run run = TRY(parseRun(database, record.id, record.bytes));
        run.storedFingerprint = record.fingerprint;
        runs.push_back(std::move(run));
        return {};
    };
    TRY(forEachRecord(database, Records::Runs, load, id));
    return runs;
}

/// `runs` rise by id.
Result<void> loadDetails(const Database& database, Runs& runs, std::optional<qint64> id = {}) {
    const auto load = [&](const Record& record) -> Result<void> {
        const auto run = std::ranges::lower_bound(runs, record.id, {}, &Run::id);
        if (run == runs.end() || run->id != record.id) {
            return damagedRun(database, record.id);
        }
        return attachDetail(database, *run, record.bytes);
    };
    return forEachRecord(database, Records::Details, load, id);
}

/// Counts a study's runs by their fingerprints.
class HeldRuns {
public:
    explicit HeldRuns(const Database& database) : m_database(database) {}

    Result<qint64> count(const QJsonObject& document, const QString& print) {
        const QVariant stored = TRY(m_database.value("SELECT count(*) FROM runs WHERE fingerprint = ?", {print}));
        if (stored.toLongLong() > 0 || !holdsBlank(documentText(document))) {
            return stored.toLongLong();
        }

        // An older release may have stored the run with its secrets, and so under another fingerprint.
        if (!m_cleaned) {
            Runs runs = TRY(loadRuns(m_database));
            m_cleaned.emplace();
            for (Run& run : runs) {
                removeSecrets(run);
                m_cleaned->insert(fingerprint(toJson(run)));
            }
        }
        return static_cast<qint64>(m_cleaned->count(print));
    }

private:
    const Database& m_database;
    std::optional<std::multiset<QString>> m_cleaned;
};

/// Every id that any readable part of the file knows of.
std::set<qint64> mentionedIds(const Database& database) {
    std::set<qint64> ids;
    for (const char* source :
         {"SELECT id FROM runs NOT INDEXED", "SELECT id FROM runs NOT INDEXED ORDER BY id DESC",
          "SELECT id FROM runs INDEXED BY runs_by_fingerprint ORDER BY fingerprint", "SELECT run_id FROM details"}) {
        std::ignore = database.forEachRow(source, {}, [&](const QVariantList& row) {
            ids.insert(row[0].toLongLong());
            return Result<void>();
        });
    }
    return ids;
}

/// "run 7 (patched, 16 clients)", with the name if it can still be made out.
QString damagedRunLabel(const Database& database, qint64 id) {
    static const QRegularExpression name(R"re("name":"((?:[^"\\]|\\.){1,200})","(?:note|origin)")re");
    const QVariant document = database.value("SELECT document FROM runs WHERE rowid = ?", {id}).value_or(QVariant());
    const auto match = name.match(document.toString());
    return match.hasMatch() ? fill("%1 (%2)", id, withoutSecrets(match.captured(1))) : QString::number(id);
}

Result<void> checkPlace(const QString& path, Study::Access access) {
    const QFileInfo file(path);
    if (file.exists() && !file.isFile()) {
        return badInput(Tr::tr("a study is a plain file, and this is not one"), path);
    }
    if (access != Study::Access::Write) {
        return file.exists() ? Result<void>() : badInput(Tr::tr("no such file"), path);
    }
    // SQLite would find these out only at the first change, which may come after an hour of benchmarks.
    const QFileInfo folder(file.exists() ? file.canonicalPath() : file.absolutePath());
    if (!folder.isDir()) {
        return badInput(Tr::tr("the folder of the study does not exist"), path);
    }
    if (!folder.isWritable() || (file.exists() && !file.isWritable())) {
        return badInput(Tr::tr("the study or its folder is read-only"), path);
    }
    return {};
}

template <typename Item, typename Step>
Result<void> allOrNothing(const Database& database, std::span<const Item> items, Step step) {
    return database.transaction([&]() -> Result<void> {
        for (const Item& item : items) {
            if (const auto done = step(item); !done) {
                return failure(done);
            }
        }
        return {};
    });
}

} // namespace

Study::Study(std::unique_ptr<Database> database) : m_database(std::move(database)) {}
Study::Study(Study&&) noexcept = default;
Study& Study::operator=(Study&&) noexcept = default;
Study::~Study() = default;

bool Study::isDatabase(const QString& path) {
    const QByteArray magic("SQLite format 3\0", 16);
    const QFileInfo info(path);
    QFile file(path);
    // Looking into a pipe would take its first bytes away from the importer. The name comes first, because closing
    // any handle of a file drops the locks that this process's connections hold on it.
    return info.isFile() &&
           (info.suffix() == "benchscope" || (file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic));
}

Result<Study> Study::open(const QString& path, Access access) {
    TRY(checkPlace(path, access));
    if (access == Access::Hold) {
        auto held = std::make_unique<Database>(path, Database::Mode::Peek);
        TRY(held->open());
        return Study(std::move(held));
    }

    // Reading opens the file for writing too where it may: only then can SQLite undo a write that was cut short.
    TRY(peekAtFormat(path));
    auto database = std::make_unique<Database>(path);
    TRY(database->open());
    if (access == Access::Write) {
        TRY(prepareForWriting(*database));
    } else {
        TRY(database->snapshot([&] { return hasSchema(*database).map([](bool) {}); }));
    }
    return Study(std::move(database));
}

Result<Salvage> Study::salvage(const QString& path) {
    constexpr qint64 mostIds = 1'000'000;
    const Study study = TRY(open(path, Access::Hold));
    const Database& database = *study.m_database;
    // Otherwise SQLite reads nothing of a file that is shorter than its header says.
    TRY(database.execute("PRAGMA writable_schema = ON"));

    // A scan ends at the first damaged page, so the ids beyond it are tried one by one.
    const std::set<qint64> mentioned = mentionedIds(database);
    const qint64 highest = std::max(nextId(database).value_or(1) - 1, mentioned.empty() ? 0 : *mentioned.rbegin());

    Salvage salvage;
    for (qint64 id = 1; id <= std::min(highest, mostIds); ++id) {
        auto found = loadRuns(database, id);
        if (!found || (found->empty() && mentioned.contains(id))) {
            salvage.losses << fill(Tr::tr("run %1 is lost"), damagedRunLabel(database, id));
        } else if (!found->empty()) {
            if (!loadDetails(database, *found, id)) {
                salvage.losses << fill(
                    Tr::tr("run %1 keeps its figures, but has lost its output and its detail by second"),
                    damagedRunLabel(database, id));
            }
            removeSecrets(salvage.runs.emplace_back(std::move(found->front())));
        }
    }

    if (salvage.runs.empty()) {
        return badInput(Tr::tr("the study is damaged, and none of its runs can be recovered"), path);
    }
    return salvage;
}

Result<void> Study::save(std::span<const Run> runs, const QString& path, qint64 highestId, const QStringList& inputs) {
    const QTemporaryDir beside(QFileInfo(path).absoluteFilePath() + ".XXXXXX");
    if (!beside.isValid()) {
        return badInput(fill(Tr::tr("cannot be written (%1)"), beside.errorString()), path);
    }

    QFile draft(beside.filePath("draft"));
    const auto written = open(draft.fileName(), Access::Write).and_then([&](Study study) -> Result<void> {
        TRY(study.m_database->execute("INSERT INTO sqlite_sequence VALUES ('runs', ?)", {highestId}));
        return study.restore(runs);
    });
    if (!written) {
        return badInput(written.error().cause, path);
    }
    const QByteArray content = draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
    if (draft.error() != QFile::NoError) {
        return badInput(fill(Tr::tr("cannot be written (%1)"), draft.errorString()), path);
    }
    draft.remove();

    TRY(replaceFile(path, content, inputs));
    // A journal that a crash left there would be played back into the new file.
    QFile::remove(path + "-journal");
    return {};
}

Result<Runs> Study::runs(Detail withDetail) const {
    Runs runs;
    const auto load = [&]() -> Result<void> {
        const bool hasTables = TRY(hasSchema(*m_database));
        if (!hasTables) {
            return {};
        }
        runs = TRY(loadRuns(*m_database));
        return withDetail == Detail::Load ? loadDetails(*m_database, runs) : Result<void>();
    };
    TRY(m_database->snapshot(load));

    for (Run& run : runs) {
        removeSecrets(run);
    }
    return runs;
}

Result<std::shared_ptr<const RunDetail>> Study::detail(const Run& run) const {
    Runs stored = TRY(loadRuns(*m_database, run.id));
    if (stored.empty() || stored.front().storedFingerprint != run.storedFingerprint) {
        return nullptr;
    }

    TRY(loadDetails(*m_database, stored, run.id));
    removeSecrets(stored.front());
    return stored.front().detail;
}

Result<std::vector<qint64>> Study::add(std::span<const Run> runs) {
    std::vector<qint64> ids;
    // Equal rows of one table are repeats: the nth of them is new unless the study held n already.
    std::map<QString, qint64> unmatched;
    HeldRuns held(*m_database);
    const auto done = allOrNothing(*m_database, runs, [&](const Run& run) -> Result<void> {
        const QJsonObject document = toJson(run);
        const QString print = fingerprint(document);
        if (!unmatched.contains(print)) {
            const qint64 count = TRY(held.count(document, print));
            unmatched[print] = count;
        }
        if (unmatched[print]-- > 0) {
            return {};
        }
        return nextId(*m_database).and_then([&](qint64 id) {
            return insert(*m_database, ids.emplace_back(id), run, document, print);
        });
    });
    return done.map([&] { return ids; });
}

Result<void> Study::relabel(std::span<const qint64> ids, const std::function<void(Run&)>& change) {
    return allOrNothing(*m_database, ids, [&](qint64 id) -> Result<void> {
        Runs stored = TRY(loadRuns(*m_database, id));
        if (stored.empty()) {
            return {};
        }

        change(stored.front());
        const QByteArray text = documentText(toJson(stored.front()));
        return m_database->execute("UPDATE runs SET checksum = ?, document = CAST(? AS TEXT) WHERE id = ?",
                                   {recordChecksum(id, text), text, id});
    });
}

Result<void> Study::remove(std::span<const qint64> ids) {
    return allOrNothing(*m_database, ids, [&](qint64 id) {
        return m_database->execute("DELETE FROM details WHERE run_id = ?", {id}).and_then([&] {
            return m_database->execute("DELETE FROM runs WHERE id = ?", {id});
        });
    });
}

Result<void> Study::restore(std::span<const Run> runs) {
    return allOrNothing(*m_database, runs, [&](const Run& run) {
        const QJsonObject document = toJson(run);
        const QString print = run.storedFingerprint.isEmpty() ? fingerprint(document) : run.storedFingerprint;
        return insert(*m_database, run.id, run, document, print);
    });
}

} // namespace benchscope

#include "core/store/study.h"

#include "core/data/run_json.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/platform/files.h"
#include "core/store/records.h"
#include "core/store/rows.h"
#include "core/store/schema.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace benchscope {

namespace {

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

Result<void> Study::writeDraft(std::span<const Run> runs, const QString& path, qint64 highestId,
                               std::span<const StoredExperiment> experiments,
                               std::span<const StoredRecording> recordings) {
    Study study = TRY(open(path, Access::Write));
    return study.transaction([&]() -> Result<void> {
        TRY(study.m_database->execute("INSERT INTO sqlite_sequence VALUES ('runs', ?)", {highestId}));
        TRY(study.addExperiments(experiments));
        for (const StoredRecording& recording : recordings) {
            TRY(study.putRecording(recording));
        }
        return study.restore(runs);
    });
}

Result<void> Study::save(std::span<const Run> runs, const QString& path, qint64 highestId, const QStringList& inputs,
                         std::span<const StoredExperiment> experiments, std::span<const StoredRecording> recordings) {
    const QTemporaryDir beside(QFileInfo(path).absoluteFilePath() + ".XXXXXX");
    if (!beside.isValid()) {
        return badInput(fill(Tr::tr("cannot be written (%1)"), beside.errorString()), path);
    }

    QFile draft(beside.filePath("draft"));
    const auto written = writeDraft(runs, draft.fileName(), highestId, experiments, recordings);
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

        const ExperimentTexts texts = TRY(loadExperimentTexts(*m_database));
        runs = TRY(loadRuns(*m_database, texts));
        return withDetail == Detail::Load ? loadDetails(*m_database, runs) : Result<void>();
    };
    TRY(m_database->snapshot(load));

    for (Run& run : runs) {
        removeSecrets(run);
    }
    return runs;
}

Result<Runs> Study::updated(const Runs& known, RunVersions& versions) const {
    RunVersions stored;
    Runs runs;
    const auto load = [&]() -> Result<void> {
        const bool hasTables = TRY(hasSchema(*m_database));
        if (!hasTables) {
            return {};
        }

        const ExperimentTexts texts = TRY(loadExperimentTexts(*m_database));
        const auto note = [&](const QVariantList& row) {
            stored[row[0].toLongLong()] = {row[1].toString(), row[2].toLongLong()};
            return Result<void>();
        };
        TRY(m_database->forEachRow("SELECT rowid, fingerprint, checksum FROM runs", {}, note));

        if (known.empty()) {
            runs = TRY(loadRuns(*m_database, texts));
            std::ranges::for_each(runs, [](Run& run) { removeSecrets(run); });
            return {};
        }

        for (const auto& [id, version] : stored) {
            const auto held = std::ranges::lower_bound(known, id, {}, &Run::id);
            if (held != known.end() && held->id == id && versions[id] == version) {
                runs.push_back(*held);
                continue;
            }

            Runs changed = TRY(loadRuns(*m_database, texts, id));
            for (Run& run : changed) {
                removeSecrets(runs.emplace_back(std::move(run)));
            }
        }
        return {};
    };
    TRY(m_database->snapshot(load));

    versions = std::move(stored);
    return runs;
}

Result<Runs> Study::wholeRuns(std::span<const qint64> ids) const {
    const ExperimentTexts texts = TRY(loadExperimentTexts(*m_database));
    Runs runs;
    for (const qint64 id : ids) {
        Runs stored = TRY(loadRuns(*m_database, texts, id));
        TRY(loadDetails(*m_database, stored, id));
        for (Run& run : stored) {
            removeSecrets(runs.emplace_back(std::move(run)));
        }
    }
    return runs;
}

Result<std::shared_ptr<const RunDetail>> Study::detail(const Run& run) const {
    Runs stored = TRY(loadRuns(*m_database, {}, run.id));
    if (stored.empty() || stored.front().storedFingerprint != run.storedFingerprint) {
        return nullptr;
    }

    TRY(loadDetails(*m_database, stored, run.id));
    removeSecrets(stored.front());
    return stored.front().detail;
}

Result<std::vector<StoredExperiment>> Study::experiments() const {
    std::vector<StoredExperiment> all;
    const auto load = [&](const Record& record) {
        all.push_back({record.label, QString::fromUtf8(record.bytes)});
        return Result<void>();
    };
    TRY(m_database->snapshot([&] { return forEachRecord(*m_database, Records::Experiments, load); }));
    return all;
}

Result<void> Study::forEachRecording(const std::function<Result<void>(const StoredRecording&)>& visit) const {
    const auto load = [&](const Record& record) { return visit({record.label, record.bytes}); };
    return m_database->snapshot([&] { return forEachRecord(*m_database, Records::Recordings, load); });
}

Result<void> Study::putRecording(const StoredRecording& recording) {
    return transaction([&]() -> Result<void> {
        TRY(m_database->execute(
            "CREATE TABLE IF NOT EXISTS recordings (id INTEGER PRIMARY KEY, identity TEXT NOT NULL UNIQUE,"
            " checksum INTEGER NOT NULL, content BLOB NOT NULL)"));
        TRY(m_database->execute("DELETE FROM recordings WHERE identity = ?", {recording.identity}));
        if (recording.content.isEmpty()) {
            return {};
        }

        const QVariant lastId = TRY(m_database->value("SELECT max(id) FROM recordings"));
        const Record record{lastId.toLongLong() + 1, recording.content, recording.identity};
        return m_database->execute(
            "INSERT INTO recordings VALUES (?, ?, ?, ?)",
            {record.id, record.label, recordChecksum(Records::Recordings, record), record.bytes});
    });
}

Result<void> Study::transaction(const std::function<Result<void>()>& work) {
    return m_database->transaction([&]() -> Result<void> {
        TRY(migrate(*m_database));
        return work();
    });
}

Result<std::vector<qint64>> Study::add(std::span<const Run> runs) {
    std::vector<qint64> ids;
    const auto addNew = [&]() -> Result<void> {
        // Equal rows of one table are repeats: the nth of them is new unless the study held n already.
        std::map<QString, qint64> unmatched;
        for (const Run& run : runs) {
            const QString print = fingerprint(run);
            if (!unmatched.contains(print)) {
                const QVariant held =
                    TRY(m_database->value("SELECT count(*) FROM runs WHERE fingerprint = ?", {print}));
                unmatched[print] = held.toLongLong();
            }
            if (unmatched[print] > 0) {
                --unmatched[print];
                continue;
            }

            const qint64 id = TRY(nextRunId(*m_database));
            TRY(insertRun(*m_database, id, run, print));
            ids.push_back(id);
        }
        return {};
    };
    TRY(transaction(addNew));
    return ids;
}

Result<void> Study::addExperiments(std::span<const StoredExperiment> experiments) {
    return transaction([&]() -> Result<void> {
        for (const auto& [name, text] : experiments) {
            TRY(insertExperiment(*m_database, name, text, OnConflict::Replace));
        }
        return {};
    });
}

Result<void> Study::relabel(std::span<const qint64> ids, const std::function<void(Run&)>& change) {
    return transaction([&]() -> Result<void> {
        const ExperimentTexts texts = TRY(loadExperimentTexts(*m_database));
        for (const qint64 id : ids) {
            Runs stored = TRY(loadRuns(*m_database, texts, id));
            if (!stored.empty()) {
                change(stored.front());
                TRY(updateRun(*m_database, stored.front()));
            }
        }
        return {};
    });
}

Result<void> Study::remove(std::span<const qint64> ids) {
    return transaction([&] { return deleteRuns(*m_database, ids); });
}

Result<void> Study::restore(std::span<const Run> runs) {
    return transaction([&]() -> Result<void> {
        for (const Run& run : runs) {
            const QString print = run.storedFingerprint.isEmpty() ? fingerprint(run) : run.storedFingerprint;
            TRY(insertRun(*m_database, run.id, run, print));
        }
        return {};
    });
}

} // namespace benchscope

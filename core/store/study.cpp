#include "core/store/study.h"

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/store/detail_codec.h"
#include "core/store/schema.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <filesystem>

namespace benchscope {

struct Study::Connection : Database {
    using Database::Database;
};

namespace {

QString documentText(const QJsonObject& document) {
    return QString::fromUtf8(QJsonDocument(document).toJson(QJsonDocument::Compact));
}

/// The same for the same figures and parameters, whatever the files were called.
QString fingerprint(QJsonObject document) {
    for (const char* label : {"name", "note", "excluded", "sources", "warnings"}) {
        document.remove(label);
    }
    return QCryptographicHash::hash(documentText(document).toUtf8(), QCryptographicHash::Sha256).toHex();
}

tl::unexpected<Error> damagedRun(const Database& database, qint64 id) {
    return badInput(fill(Tr::tr("the study is damaged: run %1 cannot be read"), id), database.path());
}

/// A null `id` takes the next free one.
Result<qint64> insert(const Database& database, const QVariant& id, const Run& run, const QJsonObject& document,
                      const QString& print) {
    const auto stored =
        database.execute("INSERT INTO runs VALUES (?, ?, ?)", {id, print, documentText(document)}).and_then([&] {
            return database.value("SELECT last_insert_rowid()");
        });
    if (!stored) {
        return failure(stored);
    }
    if (run.detail) {
        if (auto done = database.execute("INSERT INTO details VALUES (?, ?)", {*stored, encodeDetail(*run.detail)});
            !done) {
            return failure(done);
        }
    }
    return stored->toLongLong();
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

Study::Study(std::unique_ptr<Connection> connection) : m_connection(std::move(connection)) {}
Study::Study(Study&&) noexcept = default;
Study& Study::operator=(Study&&) noexcept = default;
Study::~Study() = default;

bool Study::isDatabase(const QString& path) {
    const QByteArray magic("SQLite format 3\0", 16);
    QFile file(path);
    // Looking into a pipe would take its first bytes away from the importer.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic;
}

Result<Study> Study::open(const QString& path, Access access) {
    if (access == Access::Read && !QFileInfo::exists(path)) {
        return badInput(Tr::tr("no such file"), path);
    }
    auto connection = std::make_unique<Connection>(path);
    // Reading opens the file for writing too where it may: only then can SQLite undo a write that was cut short.
    const auto ready = connection->open().and_then(
        [&] { return access == Access::Write ? prepareForWriting(*connection) : checkFormat(*connection); });
    if (!ready) {
        return failure(ready);
    }
    return Study(std::move(connection));
}

Result<Runs> Study::runs(Detail withDetail) const {
    const auto rows = m_connection->query("SELECT id, CAST(document AS BLOB) FROM runs ORDER BY id");
    if (!rows) {
        return failure(rows);
    }
    Runs runs;
    for (const QVariantList& row : *rows) {
        const QJsonDocument document = QJsonDocument::fromJson(row[1].toByteArray());
        auto run = runFromJson(document.object());
        if (!document.isObject() || !run) {
            return damagedRun(*m_connection, row[0].toLongLong());
        }
        run->id = row[0].toLongLong();
        if (withDetail == Detail::Load) {
            const auto loaded = detail(run->id);
            if (!loaded) {
                return failure(loaded);
            }
            run->detail = *loaded;
        }
        runs.push_back(std::move(*run));
    }
    return runs;
}

Result<std::shared_ptr<const RunDetail>> Study::detail(qint64 id) const {
    const auto bytes = m_connection->value("SELECT detail FROM details WHERE run_id = ?", {id});
    if (!bytes) {
        return failure(bytes);
    }
    if (bytes->isNull()) {
        return nullptr;
    }
    auto decoded = decodeDetail(bytes->toByteArray());
    if (!decoded) {
        return damagedRun(*m_connection, id);
    }
    return std::make_shared<const RunDetail>(std::move(*decoded));
}

Result<std::vector<qint64>> Study::add(std::span<const Run> runs) {
    std::vector<qint64> ids;
    // Equal rows of one table are repeats: the nth of them is new unless the study held n already.
    std::map<QString, qint64> unmatched;
    const auto done = allOrNothing(*m_connection, runs, [&](const Run& run) -> Result<void> {
        const QJsonObject document = toJson(run);
        const QString print = fingerprint(document);
        if (!unmatched.contains(print)) {
            const auto held = m_connection->value("SELECT count(*) FROM runs WHERE fingerprint = ?", {print});
            if (!held) {
                return failure(held);
            }
            unmatched[print] = held->toLongLong();
        }
        if (unmatched[print]-- > 0) {
            return {};
        }
        return insert(*m_connection, {}, run, document, print).map([&](qint64 id) { ids.push_back(id); });
    });
    return done.map([&] { return ids; });
}

Result<void> Study::relabel(std::span<const Run> runs) {
    return allOrNothing(*m_connection, runs, [&](const Run& run) {
        return m_connection->execute("UPDATE runs SET document = ? WHERE id = ?", {documentText(toJson(run)), run.id});
    });
}

Result<void> Study::remove(std::span<const qint64> ids) {
    return allOrNothing(*m_connection, ids, [&](qint64 id) {
        return m_connection->execute("DELETE FROM details WHERE run_id = ?", {id}).and_then([&] {
            return m_connection->execute("DELETE FROM runs WHERE id = ?", {id});
        });
    });
}

Result<void> Study::restore(std::span<const Run> runs) {
    return allOrNothing(*m_connection, runs, [&](const Run& run) {
        const QJsonObject document = toJson(run);
        return insert(*m_connection, run.id, run, document, fingerprint(document));
    });
}

Result<void> Study::saveCopy(const QString& path) const {
    const QTemporaryDir beside(QFileInfo(path).absoluteFilePath() + ".XXXXXX");
    if (!beside.isValid()) {
        return badInput(fill(Tr::tr("cannot be written (%1)"), beside.errorString()), path);
    }
    const QString copy = beside.filePath("copy");
    if (auto done = m_connection->execute("VACUUM INTO ?", {copy}); !done) {
        return done;
    }
    std::error_code error;
    std::filesystem::rename(QFileInfo(copy).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
    if (error) {
        return badInput(fill(Tr::tr("cannot be written (%1)"), QString::fromStdString(error.message())), path);
    }
    return {};
}

} // namespace benchscope

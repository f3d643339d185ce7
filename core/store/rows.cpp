#include "core/store/rows.h"

#include "core/data/run_json.h"
#include "core/store/detail_codec.h"
#include "core/store/records.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <set>

namespace benchscope {
namespace {

const QString experimentKey = QStringLiteral("experiment_digest");

QString experimentDigest(const QByteArray& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(16).toHex();
}

Record recordOf(qint64 id, Run run) {
    forgetDerivedParams(run);
    QJsonObject document = toJson(run);
    if (!run.provenance.experiment.isEmpty()) {
        document[experimentKey] = experimentDigest(run.provenance.experiment.toUtf8());
    }
    return {id, QJsonDocument(document).toJson(QJsonDocument::Compact)};
}

Result<void> insertDetail(const Database& database, qint64 id, const RunDetail& detail) {
    const Record encoded{id, encodeDetail(detail)};
    TRY(database.execute("INSERT INTO details VALUES (?, ?, ?)",
                         {id, recordChecksum(Records::Details, encoded), encoded.bytes}));

    for (const auto& [kind, text] : detail.attachments) {
        const Record attached{id, text.toUtf8(), kind};
        TRY(database.execute("INSERT INTO attachments VALUES (?, ?, ?, coalesce(CAST(? AS TEXT), ''))",
                             {id, kind, recordChecksum(Records::Attachments, attached), attached.bytes}));
    }
    return {};
}

} // namespace

Result<ExperimentTexts> loadExperimentTexts(const Database& database) {
    ExperimentTexts texts;
    const auto load = [&](const Record& record) {
        texts[experimentDigest(record.bytes)] = QString::fromUtf8(record.bytes);
        return Result<void>();
    };
    TRY(forEachRecord(database, Records::Experiments, load));
    return texts;
}

Result<void> insertExperiment(const Database& database, const QString& name, const QString& text,
                              OnConflict onConflict) {
    const QVariant lastId = TRY(database.value("SELECT max(id) FROM experiments"));
    const Record record{lastId.toLongLong() + 1, text.toUtf8(), name};
    const QString verb = onConflict == OnConflict::Replace ? "INSERT OR REPLACE" : "INSERT OR IGNORE";
    return database.execute(
        verb + " INTO experiments VALUES (?, coalesce(?, ''), ?, ?, CAST(? AS TEXT))",
        {record.id, name, experimentDigest(record.bytes), recordChecksum(Records::Experiments, record), record.bytes});
}

Result<Runs> loadRuns(const Database& database, const ExperimentTexts& texts, std::optional<qint64> id) {
    Runs runs;
    const auto load = [&](const Record& record) -> Result<void> {
        const QJsonDocument document = QJsonDocument::fromJson(record.bytes);
        auto run = runFromJson(document.object());
        if (!document.isObject() || !run) {
            return damagedRun(database, record.id);
        }

        run->id = record.id;
        run->storedFingerprint = record.label;
        if (const auto text = texts.find(document[experimentKey].toString()); text != texts.end()) {
            run->provenance.experiment = text->second;
        }
        runs.push_back(std::move(*run));
        return {};
    };
    TRY(forEachRecord(database, Records::Runs, load, id));
    return runs;
}

Result<void> loadDetails(const Database& database, Runs& runs, std::optional<qint64> id) {
    std::map<qint64, std::map<QString, QString>> attachments;
    const auto loadAttachment = [&](const Record& record) {
        attachments[record.id][record.label] = QString::fromUtf8(record.bytes);
        return Result<void>();
    };
    TRY(forEachRecord(database, Records::Attachments, loadAttachment, id));

    const auto loadDetail = [&](const Record& record) -> Result<void> {
        const auto run = std::ranges::lower_bound(runs, record.id, {}, &Run::id);
        auto detail = decodeDetail(record.bytes);
        if (run == runs.end() || run->id != record.id || !detail) {
            return damagedRun(database, record.id);
        }

        detail->attachments = std::move(attachments[record.id]);
        run->detail = std::make_shared<const RunDetail>(std::move(*detail));
        return {};
    };
    return forEachRecord(database, Records::Details, loadDetail, id);
}

Result<qint64> nextRunId(const Database& database) {
    const QVariant last = TRY(database.value("SELECT seq FROM sqlite_sequence WHERE name = 'runs'"));
    return last.toLongLong() + 1;
}

Result<void> insertRun(const Database& database, qint64 id, const Run& run, const QString& fingerprint) {
    const Record record = recordOf(id, run);
    TRY(database.execute("INSERT INTO runs VALUES (?, ?, ?, CAST(? AS TEXT))",
                         {id, fingerprint, recordChecksum(Records::Runs, record), record.bytes}));

    if (!run.provenance.experiment.isEmpty()) {
        const QString name = textParam(run.params, param::experiment).value_or("");
        TRY(insertExperiment(database, name, run.provenance.experiment, OnConflict::Ignore));
    }
    return run.detail ? insertDetail(database, id, *run.detail) : Result<void>();
}

Result<void> updateRun(const Database& database, const Run& run) {
    const Record record = recordOf(run.id, run);
    return database.execute("UPDATE runs SET checksum = ?, document = CAST(? AS TEXT) WHERE id = ?",
                            {recordChecksum(Records::Runs, record), record.bytes, run.id});
}

Result<void> deleteRuns(const Database& database, std::span<const qint64> ids) {
    const ExperimentTexts texts = TRY(loadExperimentTexts(database));
    std::set<QString> digests;
    for (const qint64 id : ids) {
        if (!texts.empty()) {
            const Runs stored = TRY(loadRuns(database, texts, id));
            if (!stored.empty()) {
                digests.insert(experimentDigest(stored.front().provenance.experiment.toUtf8()));
            }
        }

        TRY(database.execute("DELETE FROM attachments WHERE run_id = ?", {id}));
        TRY(database.execute("DELETE FROM details WHERE run_id = ?", {id}));
        TRY(database.execute("DELETE FROM runs WHERE id = ?", {id}));
    }

    for (const QString& digest : digests) {
        TRY(database.execute(
            "DELETE FROM experiments WHERE digest = ? AND NOT EXISTS (SELECT 1 FROM runs WHERE instr(document, ?))",
            {digest, digest}));
    }
    return {};
}

} // namespace benchscope

#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/store/rows.h"
#include "core/store/study.h"

#include <QRegularExpression>

#include <set>

namespace benchscope {
namespace {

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

} // namespace

Result<Salvage> Study::salvage(const QString& path) {
    constexpr qint64 mostIds = 1'000'000;
    const Study study = TRY(open(path, Access::Hold));
    const Database& database = *study.m_database;
    // Otherwise SQLite reads nothing of a file that is shorter than its header says.
    TRY(database.execute("PRAGMA writable_schema = ON"));

    // A scan ends at the first damaged page, so the ids beyond it are tried one by one.
    const std::set<qint64> mentioned = mentionedIds(database);
    const qint64 highest = std::max(nextRunId(database).value_or(1) - 1, mentioned.empty() ? 0 : *mentioned.rbegin());

    Salvage salvage;
    const auto experiments = loadExperimentTexts(database);
    const ExperimentTexts texts = experiments.value_or(ExperimentTexts());
    if (!experiments) {
        salvage.losses << Tr::tr("the experiment files are lost");
    }

    for (qint64 id = 1; id <= std::min(highest, mostIds); ++id) {
        auto found = loadRuns(database, texts, id);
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

} // namespace benchscope

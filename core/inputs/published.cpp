#include "core/inputs/published.h"

#include "core/data/run_json.h"
#include "core/data/text.h"

#include <QDir>
#include <QJsonDocument>

namespace benchscope {
namespace {

const QString prefix = QStringLiteral("reference:");
const QString folder = QStringLiteral(":/published/");

} // namespace

QStringList referenceNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        names << prefix + file.baseName();
    }
    return names;
}

bool isReference(const QString& path) {
    return path.startsWith(prefix);
}

Result<Runs> publishedRuns(const QString& reference) {
    QFile file(folder + reference.mid(prefix.size()) + ".json");
    if (!referenceNames().contains(reference) || !file.open(QIODevice::ReadOnly)) {
        return badInput(fill(Tr::tr("no such published figures; there are %1"), referenceNames().join(", ")),
                        reference);
    }

    const QJsonObject document = QJsonDocument::fromJson(file.readAll()).object();
    Runs runs;
    for (const QJsonValue item : document["runs"].toArray()) {
        auto run = TRY(runFromJson(item.toObject()));
        run.id = std::ssize(runs) + 1;
        run.origin = Origin::Published;
        run.provenance.credit = document["credit"].toString();
        runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace benchscope

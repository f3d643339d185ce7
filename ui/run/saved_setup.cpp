#include "ui/run/saved_setup.h"

#include "core/bench/session/address.h"

#include <QFileInfo>
#include <QSettings>

namespace benchscope {
namespace {

/// One that cannot be read could hold a password anywhere.
QString dsnWithoutPassword(const QString& dsn) {
    const auto address = bench::Address::fromDsn(dsn);
    if (!address) {
        return {};
    }
    return address->keywords.contains("password") ? address->pgbenchArgument() : dsn;
}

} // namespace

SavedSetup SavedSetup::load() {
    QSettings settings;
    settings.beginGroup("run");
    SavedSetup setup{.question = settings.value("question").toString(), .dsn = settings.value("dsn").toString()};

    const QStringList builds = settings.value("builds").toStringList();
    for (qsizetype index = 0; index + 1 < builds.size(); index += 2) {
        setup.builds.push_back({builds[index], builds[index + 1]});
    }
    for (const QString& id : settings.childGroups()) {
        setup.drafts[id] = {settings.value(id + "/text").toString(), settings.value(id + "/file").toString()};
    }
    return setup;
}

void SavedSetup::save() const {
    QSettings settings;
    settings.beginGroup("run");
    settings.setValue("question", question);
    settings.setValue("dsn", dsnWithoutPassword(dsn));

    QStringList namesAndFolders;
    for (const bench::NamedBuild& build : builds) {
        namesAndFolders << build.name << build.folder;
    }
    settings.setValue("builds", namesAndFolders);
    for (const auto& [id, draft] : drafts) {
        settings.setValue(id + "/text", draft.text);
        settings.setValue(id + "/file", draft.file);
    }
}

void trustBuildFolder(const QString& folder) {
    QSettings settings;
    QStringList folders = settings.value("trustedBuilds").toStringList() << QFileInfo(folder).canonicalFilePath();
    folders.removeDuplicates();
    settings.setValue("trustedBuilds", folders);
}

bool isTrustedBuildFolder(const QString& folder) {
    const QString real = QFileInfo(folder).canonicalFilePath();
    return !real.isEmpty() && QSettings().value("trustedBuilds").toStringList().contains(real);
}

} // namespace benchscope

#include "core/bench/builds/installation.h"

#include "core/bench/experiment/values.h"
#include "core/data/text.h"
#include "core/models/locks.h"
#include "core/platform/process.h"

#include <QDir>
#include <QStandardPaths>
#include <QVersionNumber>

namespace benchscope::bench {
namespace {

Result<Finished> ask(const QStringList& command) {
    return runProcess({.command = command, .environment = neutralEnvironment()}, {}, std::chrono::seconds(30));
}

/// Newest first.
QStringList packagedFolders() {
    std::multimap<QVersionNumber, QString, std::greater<>> byVersion;
    for (const auto& [parent, prefix] : {std::pair<QString, QString>{"/usr/lib/postgresql", ""}, {"/usr", "pgsql-"}}) {
        for (const QString& name : QDir(parent).entryList({prefix + "[0-9]*"}, QDir::Dirs)) {
            byVersion.emplace(QVersionNumber::fromString(name.mid(prefix.size())), fill("%1/%2/bin", parent, name));
        }
    }
    QStringList folders;
    std::ranges::copy(std::views::values(byVersion), std::back_inserter(folders));
    return folders << "/usr/local/pgsql/bin";
}

/// Where people install what they have built, such as ~/pgsql or ~/pg/patched.
QStringList selfBuiltFolders() {
    const QStringList patterns{"pg*", "postgres*", ".pgenv"};
    QStringList folders;
    for (const QString& parent : {QDir::homePath(), QString("/usr/local"), QString("/opt")}) {
        for (const QFileInfo& top : QDir(parent).entryInfoList(patterns, QDir::Dirs | QDir::Hidden)) {
            folders << top.filePath() + "/bin";
            for (const QFileInfo& inner : QDir(top.filePath()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                folders << inner.filePath() + "/bin";
            }
        }
    }
    return folders;
}

QStringList settingNames(const Program& postgres) {
    QStringList names;
    for (const QString& line : ask({postgres.path, "--describe-config"}).value_or(Finished{}).output.split('\n')) {
        names << line.section('\t', 0, 0);
    }
    return names;
}

} // namespace

QString Program::sibling(const QString& name) const {
    const QFileInfo file(path);
    return QFileInfo(file.exists() ? file.canonicalFilePath() : path).dir().filePath(name);
}

Result<Program> programOf(const QString& path, const QString& versionOutput) {
    const QString version = versionOutput.section("(PostgreSQL) ", 1).section('\n', 0, 0).trimmed();
    const auto major = majorVersion(version);
    if (!major) {
        return badInput(
            fill(Tr::tr("this does not answer as a PostgreSQL program does (%1)"), failureLine(versionOutput)), path);
    }
    if (*major < oldestVersion) {
        return badInput(fill(Tr::tr("this is PostgreSQL %1, but runs need %2 or newer"), version, oldestVersion), path);
    }
    return Program{path, version, *major};
}

Result<Program> inspectProgram(const QString& path) {
    const auto answer = ask({path, "--version"});
    return answer ? programOf(path, answer->output) : badInput(answer.error().cause);
}

Result<Program> programIn(const QString& folder, const QString& name) {
    const QDir build(resolvedPath(folder, {}));
    const QString path = QStandardPaths::findExecutable(name, {build.path(), build.filePath("bin")});
    if (path.isEmpty()) {
        return badInput(fill(Tr::tr("this is not the folder of a PostgreSQL build: it has no program %1"), name),
                        folder);
    }
    return inspectProgram(path);
}

Result<Program> findInstalled(const QString& name) {
    QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty()) {
        path = QStandardPaths::findExecutable(name, packagedFolders());
    }
    if (path.isEmpty()) {
        return badInput(fill(Tr::tr("PostgreSQL's program %1 was not found; install the package postgresql, "
                                    "or name a build with --bindir NAME=DIR"),
                             name));
    }
    return inspectProgram(path);
}

std::vector<FoundBuild> findLocalBuilds() {
    std::vector<FoundBuild> found;
    QStringList binaries;
    if (const auto installed = findInstalled("postgres")) {
        const QFileInfo binary(installed->path);
        found.push_back({{fill("PostgreSQL %1", installed->major), binary.path()}, true});
        binaries << binary.canonicalFilePath();
    }

    for (const QString& folder : packagedFolders() + selfBuiltFolders()) {
        const QFileInfo binary(folder + "/postgres");
        if (binary.isFile() && binary.isExecutable() && !binaries.contains(binary.canonicalFilePath())) {
            found.push_back({{buildNameOf(folder), folder}});
            binaries << binary.canonicalFilePath();
        }
    }
    return found;
}

QString buildNameOf(const QString& folder) {
    const QString path = QDir::cleanPath(folder);
    const QString name = QFileInfo(path.endsWith("/bin") ? path.chopped(4) : path).fileName();
    const bool isVersion = name.toInt() > 0;
    return isVersion ? "PostgreSQL " + name : name;
}

Result<void> checkSetting(const Program& postgres, const QString& name, const QString& value, const Place& place) {
    // With -C first, postgres reads its options and ends, for root too. A folder and an empty file stand in for a
    // cluster.
    const auto answer =
        TRY(ask({postgres.path, "-C", "port", "-D", "/", "-c", "config_file=/dev/null", "-c", name + '=' + value}));
    if (answer.status == 0) {
        return {};
    }
    if (answer.output.contains("unrecognized configuration parameter")) {
        const QString complaint =
            Tr::tr("PostgreSQL %2 has no setting \"%1\"").replace("%2", QString::number(postgres.major));
        return place.refuse(unknownName(complaint, name, settingNames(postgres)));
    }

    const QString hint = answer.output.section("HINT:", 1).section('\n', 0, 0).trimmed();
    return place.refuse(fill(Tr::tr("PostgreSQL %1 refuses this setting: %2"), postgres.major,
                             failureLine(answer.output) + (hint.isEmpty() ? "" : " (" + hint + ')')));
}

QProcessEnvironment neutralEnvironment() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.startsWith("PG")) {
            environment.remove(name);
        }
    }
    environment.insert("LC_ALL", "C");
    environment.insert("TZ", "UTC");
    return environment;
}

} // namespace benchscope::bench

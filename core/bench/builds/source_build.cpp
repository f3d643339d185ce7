#include "core/bench/builds/source_build.h"

#include "core/bench/builds/digest.h"
#include "core/bench/builds/installation.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/platform/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace benchscope::bench {
namespace {

/// Frame pointers make profiles cheap. The user's flags come after these, and so can undo them.
const QString usualCflags = QStringLiteral("-O2 -fno-omit-frame-pointer");

/// What the program printed, or else why it failed.
Result<QString> outputOfTool(const QStringList& command) {
    const Finished finished = TRY(runProcess(toolLaunch(command), {}, std::chrono::seconds(60)));
    if (finished.status != 0) {
        return badInput(failureLine(finished.output));
    }
    return finished.output.trimmed();
}

Result<void> checkBuildTools(const Recipe& recipe, const QString& compiler) {
    QStringList missing{"git", "make", "tar", QProcess::splitCommand(compiler).value(0)};
    if (!recipe.patches.isEmpty()) {
        missing << "patch";
    }

    missing.removeIf([](const QString& program) { return !QStandardPaths::findExecutable(program).isEmpty(); });
    if (!missing.isEmpty()) {
        return benchmarkFailed(fill(Tr::tr("building from source needs %1 (apt install git make gcc libc6-dev patch "
                                           "bison flex perl ccache)"),
                                    missing.join(", ")));
    }
    return {};
}

Result<Patch> readPatch(const QString& path) {
    constexpr qint64 mostMegabytes = 64;
    const auto file = TRY(openToRead(path));

    const Patch patch{path, file->read(mostMegabytes << 20)};
    if (!file->atEnd()) {
        return badInput(fill(Tr::tr("a patch can have at most %1 MB"), mostMegabytes), path);
    }
    return patch;
}

/// Fills in what the repository says, and gives the id of the commit's tree.
Result<QString> findCommit(SourceBuild& build, const QString& rev) {
    const auto git = [&](const QStringList& words) {
        return outputOfTool(QStringList{"git", "--no-optional-locks", "-C", build.repository} + words);
    };
    const auto commitAt = [&](const QString& name) {
        return git({"rev-parse", "--quiet", "--verify", "--end-of-options", name + "^{commit}"});
    };

    const auto gitFolder = git({"rev-parse", "--absolute-git-dir"});
    if (!gitFolder) {
        return badInput(fill(Tr::tr("git cannot read this as a repository (%1)"), gitFolder.error().cause),
                        build.repository);
    }
    const auto commit = commitAt(rev);
    if (!commit) {
        return badInput(fill(Tr::tr("the repository has no commit \"%1\""), rev), build.repository);
    }
    build.gitFolder = *gitFolder;
    build.commit = commit->section(u'\n', -1);

    static const QRegularExpression stated(R"(^PACKAGE_VERSION='?(\d[\w.]*))", QRegularExpression::MultilineOption);
    build.version = stated.match(git({"cat-file", "blob", build.commit + ":configure"}).value_or("")).captured(1);
    if (build.version.isEmpty()) {
        return badInput(
            fill(Tr::tr("\"%1\" is no source of PostgreSQL: it has no configure with a PACKAGE_VERSION"), rev),
            build.repository);
    }

    build.leavesOutChanges =
        rev == Recipe().rev && !git({"status", "--porcelain", "--untracked-files=no"}).value_or("").isEmpty();
    return git({"rev-parse", build.commit + "^{tree}"});
}

} // namespace

TextMap SourceBuild::facts() const {
    constexpr qsizetype shownDigits = 12;
    TextMap all{{fact::commit, commit.left(shownDigits)}, {fact::cflags, cflags}, {fact::compiler, compilerVersion}};

    QStringList names;
    for (const Patch& patch : patches) {
        names << fill("%1 sha256:%2", QFileInfo(patch.path).fileName(), shortDigest(patch.content));
    }
    if (!names.isEmpty()) {
        all[fact::patches] = names.join(", ");
    }
    return all;
}

Result<SourceBuild> inspectRecipe(const Recipe& recipe) {
    SourceBuild build{.repository = recipe.repository,
                      .compiler = qEnvironmentVariableIsEmpty("CC") ? "cc" : qEnvironmentVariable("CC"),
                      .cflags = (usualCflags + u' ' + recipe.cflags).simplified()};
    TRY(checkBuildTools(recipe, build.compiler));
    const QString banner = TRY(outputOfTool(QProcess::splitCommand(build.compiler) << "--version"));
    build.compilerVersion = banner.section(u'\n', 0, 0);

    const QString tree = TRY(findCommit(build, recipe.rev));
    QStringList parts{tree, build.cflags, build.compiler, build.compilerVersion};
    for (const QString& path : recipe.patches) {
        Patch patch = TRY(readPatch(path));
        parts << shortDigest(patch.content);
        build.patches.push_back(std::move(patch));
    }

    build.key = shortDigest(parts.join(u'\n').toUtf8());
    return build;
}

Launch toolLaunch(const QStringList& command, const QString& folder) {
    static const QRegularExpression meddling(
        "^(?:GIT_(?!CONFIG|EXEC_PATH).*|CCACHE_.*|MAKE.*|MFLAGS|(?:C|CPP|CXX|LD)FLAGS.*|LIBS|(?:CUSTOM_)?COPT|PROFILE|"
        "CONFIG_SITE|DESTDIR|POSIXLY_CORRECT)$");
    Launch launch{.command = command, .folder = folder, .environment = neutralEnvironment()};
    for (const QString& name : launch.environment.keys().filter(meddling)) {
        launch.environment.remove(name);
    }
    return launch;
}

} // namespace benchscope::bench

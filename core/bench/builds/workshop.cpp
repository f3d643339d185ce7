#include "core/bench/builds/workshop.h"

#include "core/data/shell_words.h"
#include "core/data/text.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QSet>
#include <QStandardPaths>

namespace benchscope::bench {
namespace {

/// It is written into a header that every file includes, so ccache needs it to be the same for all builds.
const QString installPrefix = QStringLiteral("/pgsql");

/// What a benchmark needs. In this order no two of make's jobs race for one library.
const QStringList builtFolders{"src/port",
                               "src/common",
                               "src/backend",
                               "src/backend/snowball",
                               "src/backend/utils/mb/conversion_procs",
                               "src/timezone",
                               "src/pl/plpgsql",
                               "src/interfaces/libpq",
                               "src/bin/initdb",
                               "src/bin/pgbench",
                               "contrib"};

/// "file:line" of the first hunk that fails, or else the file that is missing, from what git and patch have said.
QString failedHunk(const QString& output) {
    static const std::array signs{
        QRegularExpression(R"(checking file (.+)\n(?:Hunk #\d+ succeeded.*\n)*Hunk #\d+ FAILED at (\d+))"),
        QRegularExpression(R"(patch failed: (.+):(\d+))"),
        QRegularExpression(R"(error: (.+): (?:No such file|already exists))")};
    for (const QRegularExpression& sign : signs) {
        if (const auto match = sign.match(output); match.hasMatch()) {
            return match.capturedTexts().mid(1).join(u':');
        }
    }
    return {};
}

qsizetype countSources(const QString& tree, const QStringList& folders) {
    QSet<QString> sources;
    for (const QString& folder : folders) {
        QDirIterator files(tree + u'/' + folder, {"*.c"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            sources << files.next();
        }
    }
    return sources.size();
}

class Builder {
public:
    Builder(const Workshop& workshop, QString name, const SourceBuild& build, const Task& task)
        : m_workshop(workshop), m_name(std::move(name)), m_build(build), m_task(task) {}

    Result<QString> build() {
        TRY(unpack());
        for (const Patch& patch : m_build.patches) {
            TRY(apply(patch));
        }
        TRY(configure());
        TRY(compile());
        return m_workshop.folder + installPrefix;
    }

private:
    /// Unlike a worktree, an archive leaves no trace in the repository.
    Result<void> unpack() {
        const QString archive = m_workshop.folder + "/source.tar";
        QDir().mkpath(m_tree);
        // The user's own settings must not change the line ends.
        TRY(mustRun({"git", "-c", "core.autocrlf=false", "-c", "core.eol=lf", "-c", "core.attributesFile=/dev/null",
                     "--git-dir", m_build.gitFolder, "archive", "-o", archive, m_build.commit}));
        return mustRun({"tar", "-x", "--no-same-owner", "-f", archive});
    }

    /// git takes renames and binary files, and patch takes CRLF and context diffs. Neither may guess past changed
    /// context, or reverse a patch.
    Result<void> apply(const Patch& patch) {
        QFile copy(m_workshop.folder + "/next.patch");
        if (!copy.open(QIODevice::WriteOnly) || copy.write(patch.content) < 0 || !copy.flush()) {
            return benchmarkFailed(fill("%1: %2", copy.fileName(), copy.errorString()));
        }

        const QStringList byGit{"git",          "-c", "apply.ignoreWhitespace=no", "apply", "--whitespace=nowarn",
                                copy.fileName()};
        const QStringList byPatch{"patch", "-p1", "-f", "-N", "-F0", "-i", copy.fileName()};
        const Finished first = TRY(run(byGit));
        if (first.status == 0) {
            return {};
        }
        const Finished second = TRY(run(byPatch + QStringList{"--dry-run"}));
        if (second.status == 0 && second.output.contains("checking file")) {
            return mustRun(byPatch);
        }

        const Finished undoneByGit = TRY(run(byGit + QStringList{"--check", "-R"}));
        const Finished undoneByPatch = TRY(run(byPatch + QStringList{"--dry-run", "-R"}));
        const QString hunk = failedHunk(second.output + first.output);
        const QString commit = m_build.commit.left(12);
        if (hunk.isEmpty()) {
            return refusal(fill(Tr::tr("this is no patch that git or patch can read (%1)"),
                                failureLine(first.output).section(" (allow with", 0, 0)),
                           patch.path);
        }
        if (undoneByGit.status == 0 || undoneByPatch.status == 0) {
            return refusal(fill(Tr::tr("the patch is already in commit %1, at %2"), commit, hunk), patch.path);
        }
        return refusal(fill(Tr::tr("the patch does not apply to commit %1, at %2"), commit, hunk), patch.path);
    }

    Result<void> configure() {
        const bool hasCcache = !QStandardPaths::findExecutable("ccache").isEmpty();
        m_task.report({.activity = fill(Tr::tr("Building %1: %2"), m_name, "configure"), .isLong = true});
        return mustRun({"./configure", "--prefix=" + installPrefix, "--disable-rpath", "--without-readline",
                        "--without-zlib", "--without-icu",
                        "CC=" + QString(hasCcache ? "ccache " : "") + m_build.compiler, "CFLAGS=" + m_build.cflags});
    }

    Result<void> compile() {
        QStringList folders = builtFolders;
        folders.removeIf([&](const QString& folder) { return !QFile::exists(m_tree + u'/' + folder); });
        m_sources = countSources(m_tree, folders);

        // With its output in order, make says in which folder each message arose.
        const QStringList make{"make", fill("-j%1", allowedCores().size()), "--output-sync", "--print-directory", "-C"};
        m_clock.start();
        TRY(mustRun(make + QStringList{"src/backend", "generated-headers"}));
        for (const QString& folder : std::as_const(folders)) {
            m_activity = fill(Tr::tr("Building %1: %2"), m_name, folder.section(u'/', 0, 1));
            TRY(mustRun(make + QStringList{folder, "install", "DESTDIR=" + m_workshop.folder}));
        }
        return {};
    }

    [[nodiscard]] Launch launchOf(const QStringList& command) const {
        // timeout passes the signal on to all that make has started, also after this program is killed.
        Launch launch = toolLaunch(QStringList{"timeout", "1d"} + command, m_tree);
        launch.endSignal = SIGTERM;
        launch.environment.insert("CCACHE_DIR", m_workshop.ccacheFolder);
        launch.environment.insert("CCACHE_MAXSIZE", "1G");
        // The programs find their own libpq wherever they lie.
        launch.environment.insert("LD_RUN_PATH", "$ORIGIN/../lib");
        // Inside another repository, such as a home folder's, git would pass over the patched files in silence.
        launch.environment.insert("GIT_CEILING_DIRECTORIES", m_workshop.folder);
        return launch;
    }

    Result<Finished> run(const QStringList& command) {
        QFile log(m_workshop.log);
        if (!log.open(QIODevice::Append | QIODevice::Unbuffered)) {
            return benchmarkFailed(fill("%1: %2", log.fileName(), log.errorString()));
        }
        log.write("$ " + shellLine(command).toUtf8() + '\n');

        const auto child = TRY(ChildProcess::start(launchOf(command)));
        child->process().closeWriteChannel();
        QByteArray output;
        for (bool hasEnded = false; !hasEnded;) {
            if (m_task.stop.stop_requested()) {
                return cancelled();
            }
            hasEnded = child->waitForEnd(std::chrono::milliseconds(200));
            const QByteArray more = child->process().readAll();
            log.write(more);
            output += more;
            countCompiled(more.count(".c\n"));
        }
        return Finished{child->status(), QString::fromUtf8(output)};
    }

    void countCompiled(qsizetype files) {
        if (m_activity.isEmpty() || files == 0) {
            return;
        }

        m_compiled += files;
        const double fraction = std::min(static_cast<double>(m_compiled) / static_cast<double>(m_sources + 1), 0.99);
        const double leftS = static_cast<double>(m_clock.elapsed()) / 1000 * (1 - fraction) / fraction;
        m_task.report({m_activity, fraction, std::chrono::seconds(std::llround(leftS))});
    }

    Result<void> mustRun(const QStringList& command) {
        const Finished finished = TRY(run(command));
        return finished.status == 0 ? Result<void>() : buildFailure(finished.output);
    }

    [[nodiscard]] tl::unexpected<Error> buildFailure(const QString& output) const {
        static const QRegularExpression ofCompiler(R"(^([^\s:]+):(\d+)[:.\d-]*: (?:fatal )?error: (.+))",
                                                   QRegularExpression::MultilineOption);
        static const QRegularExpression ofOthers(R"(.*(?:undefined reference|multiple definition|\berror:).*)",
                                                 QRegularExpression::CaseInsensitiveOption);
        const auto located = ofCompiler.match(output);
        if (!located.hasMatch()) {
            const QString line = ofOthers.match(output).captured().trimmed();
            return refusal(
                fill(Tr::tr("%1 cannot be built (%2)"), m_name, line.isEmpty() ? failureLine(output) : line));
        }

        const QString before = output.left(located.capturedStart());
        const QString folder = before.section("Entering directory '", -1).section(u'\'', 0, 0);
        const QString file =
            QDir(QDir(m_tree).canonicalPath()).relativeFilePath(QDir(folder).filePath(located.captured(1)));
        return refusal(fill(Tr::tr("%1 does not compile (%2)"), m_name, located.captured(3)), file,
                       located.captured(2).toLongLong());
    }

    [[nodiscard]] tl::unexpected<Error> refusal(const QString& cause, const QString& file = {},
                                                std::optional<qint64> line = {}) const {
        return badInput(fill(Tr::tr("%1; the log is %2"), cause, m_workshop.log), file, line);
    }

    const Workshop& m_workshop;
    QString m_name;
    const SourceBuild& m_build;
    const Task& m_task;
    QString m_tree = m_workshop.folder + "/source";

    /// Empty until it compiles.
    QString m_activity;
    QElapsedTimer m_clock;
    qsizetype m_sources = 0;
    qsizetype m_compiled = 0;
};

} // namespace

Result<QString> buildIn(const Workshop& workshop, const QString& name, const SourceBuild& build, const Task& task) {
    return Builder(workshop, name, build, task).build();
}

} // namespace benchscope::bench

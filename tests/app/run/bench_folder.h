#pragma once

#include "core/store/study.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/wait.h>

#include <csignal>

namespace benchscope::test {

inline constexpr int patienceMs = 120'000;

inline QByteArray fixture(const QString& experiment) {
    return readFile(sourcePath("tests/fixtures/experiments/" + experiment + ".toml"));
}

/// A folder for one test's experiment and study, with a temporary folder of its own for the program.
class BenchFolder {
public:
    BenchFolder() {
        QFile::setPermissions(m_folder.path(), m_folder.isValid() ? openToAll : QFile::Permissions());
        environment.insert("TMPDIR", makeFolder("tmp"));
    }

    QProcessEnvironment environment = headlessEnvironment();

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QString study() const { return path("study.benchscope"); }

    [[nodiscard]] QString makeFolder(const QString& name) const {
        QDir().mkdir(path(name));
        QFile::setPermissions(path(name), openToAll);
        return path(name);
    }

    /// The arguments that run an experiment of this text into the study.
    [[nodiscard]] QStringList arguments(const QByteArray& experiment, const QStringList& more = {}) const {
        return QStringList{"run", writeFile(path("trial.toml"), experiment), "--into", study()} + more;
    }

    [[nodiscard]] Outcome run(const QByteArray& experiment, const QStringList& more = {}) const {
        return runProgram(arguments(experiment, more), {}, environment);
    }

    void start(QProcess& program, const QByteArray& experiment, const QStringList& more = {}) const {
        program.setProcessEnvironment(environment);
        program.start(programPath(), arguments(experiment, more));
        program.waitForStarted();
    }

    [[nodiscard]] Runs runs() const {
        return Study::open(study(), Study::Access::Read)
            .and_then([](const Study& opened) { return opened.runs(Study::Detail::Load); })
            .value_or(Runs());
    }

    [[nodiscard]] QStringList leftovers(const QString& name = "tmp") const {
        return QDir(path(name)).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    }

private:
    static constexpr QFile::Permissions openToAll{0x7755};
    QTemporaryDir m_folder;
};

/// Empty once the process is gone.
inline QByteArray processFile(int pid, const QString& name) {
    QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// 0, which stands for a process that was not found, would mean the whole group to kill(2).
inline bool sendSignal(qint64 pid, int signal) {
    return pid > 0 && kill(static_cast<pid_t>(pid), signal) == 0;
}

/// The processes of that name which `program` has started.
inline QList<int> childrenNamed(const QProcess& program, const QByteArray& name) {
    QList<int> children;
    for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArrayList fields = processFile(pid.toInt(), "stat").split(' ');
        if (fields.value(1) == '(' + name + ')' && fields.value(3).toLongLong() == program.processId()) {
            children << pid.toInt();
        }
    }
    return children;
}

/// The pgbench that makes the load, once it has started; it alone gets `-T`.
inline int awaitLoad(const QProcess& program) {
    int load = 0;
    std::ignore = QTest::qWaitFor(
        [&] {
            for (const int pid : childrenNamed(program, "pgbench")) {
                load = processFile(pid, "cmdline").split('\0').contains("-T") ? pid : load;
            }
            return load != 0 || program.state() == QProcess::NotRunning;
        },
        patienceMs);
    return load;
}

inline bool hasEnded(int pid) {
    return processFile(pid, "stat").split(' ').value(2, "Z") == "Z";
}

/// Of a process that adopts its orphaned descendants.
inline bool hasNoChildren() {
    pid_t ended = 0;
    while ((ended = waitpid(-1, nullptr, WNOHANG)) > 0) {
    }
    return ended < 0;
}

} // namespace benchscope::test

#pragma once

#include "core/data/result.h"
#include "core/platform/cores.h"

#include <QProcess>

#include <chrono>
#include <csignal>
#include <memory>
#include <stop_token>

namespace benchscope {

struct Account {
    uint user = 0;
    uint group = 0;
};

[[nodiscard]] bool isRoot();

/// Whom servers run as when the program runs as root: the caller of sudo, or else nobody. Nothing for other users.
[[nodiscard]] std::optional<Account> serverAccount();

struct Launch {
    /// The program, then its arguments. No shell reads them.
    QStringList command;
    QString folder = "/";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::optional<Account> account;
    /// Ends the child when its owner goes, and also when this program is killed.
    int endSignal = SIGKILL;
    /// Takes standard output and standard error in place of the pipe.
    QString outputFile;
    bool separateErrors = false;
    /// Empty for any.
    Cores cores;
};

/// A process that cannot outlive this object or the thread that started it. Ctrl-C does not reach it.
class ChildProcess {
public:
    [[nodiscard]] static Result<std::unique_ptr<ChildProcess>> start(const Launch& launch);
    ~ChildProcess();

    /// Waits at most `time`; whether the process has ended.
    bool waitForEnd(std::chrono::milliseconds time);
    void sendSignal(int signal) const;
    /// Of a process that has ended; -1 if a signal ended it.
    [[nodiscard]] int status() const;
    [[nodiscard]] QProcess& process() { return m_process; }

private:
    explicit ChildProcess(int endSignal) : m_endSignal(endSignal) {}

    QProcess m_process;
    int m_endSignal;
};

struct Finished {
    int status = 0;
    QString output;
};

/// Runs a program to its end. Its failing is no error here; its outrunning `limit` is.
[[nodiscard]] Result<Finished> runProcess(const Launch& launch, const std::stop_token& stop = {},
                                          std::optional<std::chrono::seconds> limit = {});

/// The line of a PostgreSQL program's output that best says why it failed.
[[nodiscard]] QString failureLine(const QString& output);

} // namespace benchscope

#include "core/platform/process.h"

#include "core/data/text.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <grp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace benchscope {
namespace {

using namespace std::chrono_literals;

constexpr uint nobody = 65534;

/// Runs between fork and exec, so it makes system calls only.
void detachChild(std::optional<Account> account, int endSignal, const Cores& cores, pid_t parent) {
    setsid();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    if (!cores.empty() && !keepOnCores(0, cores)) {
        _exit(126);
    }

    // pgbench needs a descriptor for each client.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    if (account && (setgroups(0, nullptr) != 0 || setgid(account->group) != 0 || setuid(account->user) != 0)) {
        _exit(126);
    }

    // A change of user clears this request, so it comes last. A shell's background job ignores SIGQUIT.
    signal(endSignal, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, endSignal);
    if (getppid() != parent) {
        _exit(126);
    }
}

} // namespace

bool isRoot() {
    return geteuid() == 0;
}

std::optional<Account> serverAccount() {
    if (!isRoot()) {
        return std::nullopt;
    }
    const Account caller{qgetenv("SUDO_UID").toUInt(), qgetenv("SUDO_GID").toUInt()};
    return caller.user != 0 && caller.group != 0 ? caller : Account{nobody, nobody};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Launch& launch) {
    std::unique_ptr<ChildProcess> child(new ChildProcess(launch.endSignal));
    QProcess& process = child->m_process;
    process.setWorkingDirectory(launch.folder);
    process.setProcessEnvironment(launch.environment);
    process.setProcessChannelMode(launch.separateErrors ? QProcess::SeparateChannels : QProcess::MergedChannels);
    if (!launch.outputFile.isEmpty()) {
        process.setStandardOutputFile(launch.outputFile, QIODevice::Append);
    }

    process.setChildProcessModifier(std::bind(detachChild, launch.account, launch.endSignal, launch.cores, getpid()));
    process.start(launch.command.front(), launch.command.mid(1));
    if (process.waitForStarted()) {
        return child;
    }
    if (launch.account) {
        return benchmarkFailed(
            fill(Tr::tr("%1 cannot be started as the unprivileged user %2, who must be able to read it (%3)"),
                 launch.command.front(), launch.account->user, process.errorString()));
    }
    return benchmarkFailed(fill(Tr::tr("%1 cannot be started (%2)"), launch.command.front(), process.errorString()));
}

ChildProcess::~ChildProcess() {
    if (waitForEnd(0ms)) {
        return;
    }
    if (m_endSignal != SIGKILL) {
        sendSignal(m_endSignal);
    }
    if (m_endSignal == SIGKILL || !waitForEnd(15s)) {
        kill(-static_cast<pid_t>(m_process.processId()), SIGKILL);
        waitForEnd(15s);
    }
}

bool ChildProcess::waitForEnd(std::chrono::milliseconds time) {
    return m_process.state() == QProcess::NotRunning || m_process.waitForFinished(static_cast<int>(time.count()));
}

void ChildProcess::sendSignal(int signal) const {
    if (m_process.processId() > 0) {
        kill(static_cast<pid_t>(m_process.processId()), signal);
    }
}

int ChildProcess::status() const {
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

Result<Finished> runProcess(const Launch& launch, const std::stop_token& stop,
                            std::optional<std::chrono::seconds> limit) {
    const auto child = TRY(ChildProcess::start(launch));
    child->process().closeWriteChannel();
    const QDeadlineTimer deadline = limit ? QDeadlineTimer(*limit) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (!child->waitForEnd(50ms)) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        if (deadline.hasExpired()) {
            return benchmarkFailed(fill(Tr::tr("%1 did not end within %2 s"), launch.command.front(), limit->count()));
        }
    }
    return Finished{child->status(), QString::fromUtf8(child->process().readAll())};
}

QString failureLine(const QString& output) {
    static const QRegularExpression server(R"((?:ERROR|FATAL|PANIC): +(.+))");
    static const QRegularExpression client(R"((?:error|fatal): +(.+)|^(client \d+ .*aborted.*))",
                                           QRegularExpression::MultilineOption);
    for (const QRegularExpression* pattern : {&server, &client}) {
        if (const auto match = pattern->match(output); match.hasMatch()) {
            return match.captured(match.lastCapturedIndex()).trimmed();
        }
    }
    return output.trimmed().section('\n', -2).simplified();
}

} // namespace benchscope

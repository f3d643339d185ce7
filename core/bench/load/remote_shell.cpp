#include "core/bench/load/remote_shell.h"

#include "core/data/shell_words.h"
#include "core/data/text.h"

#include <QDeadlineTimer>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

const QByteArray endMark = "benchscope-command-ended ";
const QString reportEnd = "echo \"" + endMark + "$?\"";

const QString prologue = QStringLiteral(R"sh(exec 2>&1
export LC_ALL=C
folder=$(mktemp -d "${TMPDIR:-/tmp}/benchscope-load-XXXXXX") && cd "$folder" || exit
trap 'test -f pid && kill "$(cat pid)"; cd /; rm -rf "$folder"' EXIT
trap exit HUP PIPE TERM)sh");

std::chrono::microseconds now() {
    return std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now().time_since_epoch());
}

} // namespace

RemoteShell::RemoteShell(QString host, std::unique_ptr<ChildProcess> ssh, std::stop_token stop)
    : m_host(std::move(host)), m_ssh(std::move(ssh)), m_stop(std::move(stop)) {}

Result<std::unique_ptr<RemoteShell>> RemoteShell::open(const QString& host, const QStringList& sshOptions,
                                                       std::stop_token stop) {
    const QStringList command =
        QStringList{"ssh"} + sshOptions + QStringList{"-T", "-o", "BatchMode=yes", "--", host, "sh", "-s"};
    auto ssh = TRY(ChildProcess::start({.command = command, .folder = {}, .separateErrors = true}));
    std::unique_ptr<RemoteShell> shell(new RemoteShell(host, std::move(ssh), std::move(stop)));
    TRY(shell->outputOf(prologue));
    return shell;
}

RemoteShell::~RemoteShell() {
    m_ssh->process().closeWriteChannel();
    m_ssh->waitForEnd(2s);
}

void RemoteShell::send(const QString& code) {
    QProcess& ssh = m_ssh->process();
    if (ssh.state() == QProcess::Running) {
        ssh.write(code.toUtf8() + '\n');
        ssh.waitForBytesWritten(1000);
    }
}

std::optional<int> RemoteShell::readBackground(std::chrono::milliseconds time, const LineReader& read) {
    QProcess& ssh = m_ssh->process();
    if (!ssh.canReadLine()) {
        ssh.waitForReadyRead(static_cast<int>(time.count()));
    }

    while (ssh.canReadLine()) {
        const QByteArray line = ssh.readLine();
        if (const qsizetype mark = line.indexOf(endMark); mark >= 0) {
            return line.mid(mark + endMark.size()).trimmed().toInt();
        }
        read(line);
    }
    return ssh.state() == QProcess::NotRunning ? std::optional(-1) : std::nullopt;
}

Result<void> RemoteShell::run(const QString& code, const LineReader& read) {
    constexpr auto longestSilence = 60s;
    send(code + '\n' + reportEnd);
    QDeadlineTimer deadline(longestSilence);
    QByteArray lastLine;
    std::optional<int> status;
    while (!status && !deadline.hasExpired()) {
        if (m_stop.stop_requested()) {
            return cancelled();
        }
        status = readBackground(50ms, [&](const QByteArray& line) {
            lastLine = line;
            deadline.setRemainingTime(longestSilence);
            read(line);
        });
    }

    if (status == 0) {
        return {};
    }

    const QString said = QString::fromUtf8(m_ssh->process().readAllStandardError() + lastLine);
    return benchmarkFailed(status ? fill(Tr::tr("the load host %1 failed: %2"), m_host, failureLine(said))
                                  : fill(Tr::tr("the load host %1 does not answer"), m_host));
}

Result<QString> RemoteShell::outputOf(const QString& code) {
    QByteArray output;
    TRY(run(code, [&](const QByteArray& line) { output += line; }));
    return QString::fromUtf8(output);
}

void RemoteShell::startInBackground(const QStringList& command) {
    send(fill("( %1 & echo $! >pid; wait $!; %2; rm -f pid ) </dev/null &", shellLine(command), reportEnd));
}

Result<std::chrono::microseconds> RemoteShell::clockOffset() {
    constexpr int trips = 7;
    std::map<std::chrono::microseconds, std::chrono::microseconds> offsetByTripTime;
    for (int trip = 0; trip < trips; ++trip) {
        const auto sent = now();
        const QString answer = TRY(outputOf("date +%s%N"));
        const auto tripTime = now() - sent;

        const std::chrono::nanoseconds theirs(answer.trimmed().toLongLong());
        if (theirs < std::chrono::years(1)) {
            return benchmarkFailed(fill(Tr::tr("date on the load host %1 does not tell nanoseconds"), m_host));
        }
        offsetByTripTime[tripTime] = std::chrono::floor<std::chrono::microseconds>(theirs) - (sent + tripTime / 2);
    }
    return offsetByTripTime.begin()->second;
}

Result<Program> remotePgbench(const QString& host, const Experiment& experiment) {
    const auto shell = TRY(RemoteShell::open(host, experiment.sshOptions));
    const QString output = TRY(shell->outputOf(shellLine({experiment.loadPgbench, "--version"})));
    return programOf(host + ':' + experiment.loadPgbench, output);
}

} // namespace benchscope::bench

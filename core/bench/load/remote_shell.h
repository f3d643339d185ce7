#pragma once

#include "core/bench/builds/installation.h"
#include "core/platform/process.h"

namespace benchscope::bench {

/// A shell on a load host, reached through the user's ssh and fed through its standard input, so that nothing it is
/// told appears on a command line. It works in a temporary folder. When the connection ends, however that comes about,
/// it removes the folder and ends its background job.
class RemoteShell {
public:
    using LineReader = std::function<void(const QByteArray&)>;

    [[nodiscard]] static Result<std::unique_ptr<RemoteShell>> open(const QString& host, const QStringList& sshOptions,
                                                                   std::stop_token stop = {});
    ~RemoteShell();

    /// Runs shell code to its end, handing each line of its output to `read`. A status other than 0 is an error.
    [[nodiscard]] Result<void> run(const QString& code, const LineReader& read);
    [[nodiscard]] Result<QString> outputOf(const QString& code);

    void startInBackground(const QStringList& command);
    /// Reads for at most `time`. The exit status once the command has ended, -1 if the connection has.
    [[nodiscard]] std::optional<int> readBackground(std::chrono::milliseconds time, const LineReader& read);

    /// How far the host's clock is ahead of ours, from the quickest of several round trips.
    [[nodiscard]] Result<std::chrono::microseconds> clockOffset();

private:
    RemoteShell(QString host, std::unique_ptr<ChildProcess> ssh, std::stop_token stop);
    void send(const QString& code);

    QString m_host;
    std::unique_ptr<ChildProcess> m_ssh;
    std::stop_token m_stop;
};

[[nodiscard]] Result<Program> remotePgbench(const QString& host, const Experiment& experiment);

} // namespace benchscope::bench

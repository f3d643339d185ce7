#include "core/bench/load/host_merge.h"
#include "core/bench/load/load.h"
#include "core/bench/load/remote_shell.h"
#include "core/bench/load/workload.h"
#include "core/data/keys.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"

#include <QDeadlineTimer>
#include <QFile>

namespace benchscope::bench {
namespace {

struct Host {
    LoadShare share;
    QStringList command;
    std::unique_ptr<RemoteShell> shell;
    std::chrono::microseconds clockOffset{};
    Transcript transcript;
    std::optional<int> status;
};

/// printf and export are built into the shell, so no process gets a password or a script as an argument.
QString preparation(const LoadOrder& order) {
    QStringList lines{"true"};
    for (const Script& script : scriptFiles(order.plan, order.job)) {
        lines << shellLine({"printf", "%s", script.text}) + " >" + shellWord(script.name);
    }
    if (const QString password = order.address.pgbenchEnvironment().value("PGPASSWORD"); !password.isEmpty()) {
        lines << "export PGPASSWORD=" + shellWord(password);
    }
    return lines.join(" && ");
}

Result<Host> prepareHost(const LoadOrder& order, const LoadShare& share, const std::stop_token& stop) {
    auto shell = TRY(RemoteShell::open(share.host, order.plan.experiment.sshOptions, stop));
    TRY(shell->outputOf(preparation(order)));
    const std::chrono::microseconds offset = TRY(shell->clockOffset());
    return Host{share, pgbenchCommand(order.plan, order.job, order.address.pgbenchArgument(), share), std::move(shell),
                offset};
}

class RemoteLoad final : public Load {
public:
    RemoteLoad(LoadOrder order, std::vector<Host> hosts) : m_order(std::move(order)), m_hosts(std::move(hosts)) {}

    Result<void> start() override {
        for (const Host& host : m_hosts) {
            host.shell->startInBackground(host.command);
        }
        return {};
    }

    bool waitForEnd(std::chrono::milliseconds time) override {
        const QDeadlineTimer deadline(time);
        const auto hasEnded = [](const Host& host) { return host.status.has_value(); };
        const auto allEnded = [&] { return std::ranges::all_of(m_hosts, hasEnded); };
        do {
            for (Host& host : m_hosts) {
                if (!host.status) {
                    host.status = host.shell->readBackground(time / std::ssize(m_hosts), [&](const QByteArray& line) {
                        host.transcript.addLine(QString::fromUtf8(line));
                    });
                }
            }
        } while (!allEnded() && !deadline.hasExpired());
        return allEnded();
    }

    [[nodiscard]] std::vector<double> rates() const override {
        std::vector<double> total(m_hosts.front().transcript.rates().size());
        for (const Host& host : m_hosts) {
            total.resize(std::min(total.size(), host.transcript.rates().size()));
            std::ranges::transform(total, host.transcript.rates(), total.begin(), std::plus());
        }
        return total;
    }

    [[nodiscard]] std::optional<double> cpuSeconds() const override { return std::nullopt; }

    [[nodiscard]] QString output() const override {
        QString text;
        for (const Host& host : m_hosts) {
            text += fill("%1$ %2\n%3", host.share.host, shellLine(host.command), host.transcript.text());
        }
        return text;
    }

    Result<LoadResult> result(const Task& task) override {
        std::vector<PgbenchOutput> outputs;
        for (Host& host : m_hosts) {
            auto printed = collect(host);
            if (!printed) {
                printed.error().cause = fill("%1: %2", host.share.host, printed.error().cause);
                return failure(printed);
            }
            outputs.push_back(std::move(*printed));
        }

        LoadResult result = TRY(readLoad(m_order, std::move(outputs), task));
        result.run.provenance.facts[fact::loadHosts] = hostsText();
        return result;
    }

private:
    /// Fetches the host's logs, and returns what its pgbench printed, all on our clock.
    Result<PgbenchOutput> collect(Host& host) {
        PgbenchOutput printed =
            TRY(checkedOutput(*host.status, host.transcript.text(), m_order.plan.loadPgbench.major));
        for (ProgressReport& report : printed.progress) {
            report.epoch -= std::chrono::duration<double>(host.clockOffset).count();
        }

        const QString names = TRY(host.shell->outputOf("ls pgbench_log.*"));
        TRY(fetchLogs(host, names.split('\n', Qt::SkipEmptyParts)));
        return printed;
    }

    Result<void> fetchLogs(Host& host, const QStringList& names) {
        for (const QString& name : names) {
            ++m_logs;
            QFile copy(fill("%1/pgbench_log.%2", m_order.folder, m_logs));
            if (!copy.open(QIODevice::WriteOnly)) {
                return benchmarkFailed(fill(Tr::tr("%1 cannot be written (%2)"), copy.fileName(), copy.errorString()));
            }
            const auto copyLine = [&](const QByteArray& line) {
                copy.write(onOurClock(line, host.clockOffset, host.share.firstClient));
            };
            TRY(host.shell->run(shellLine({"cat", name}), copyLine));
        }
        return {};
    }

    [[nodiscard]] QString hostsText() const {
        QStringList hosts;
        for (const Host& host : m_hosts) {
            hosts << fill("%1 (%2 clients, clock offset %3 ms)", host.share.host, host.share.clients,
                          std::chrono::duration<double, std::milli>(host.clockOffset).count());
        }
        return hosts.join(", ");
    }

    LoadOrder m_order;
    std::vector<Host> m_hosts;
    int m_logs = 0;
};

} // namespace

Result<std::unique_ptr<Load>> remoteLoad(const LoadOrder& order, const std::stop_token& stop) {
    std::vector<Host> hosts;
    for (const LoadShare& share : loadShares(order.plan, order.job)) {
        auto host = TRY(prepareHost(order, share, stop));
        hosts.push_back(std::move(host));
    }
    return std::make_unique<RemoteLoad>(order, std::move(hosts));
}

} // namespace benchscope::bench

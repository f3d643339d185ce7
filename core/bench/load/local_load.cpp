#include "core/bench/load/load.h"
#include "core/bench/load/workload.h"
#include "core/data/text.h"
#include "core/platform/files.h"
#include "core/platform/machine.h"
#include "core/platform/process.h"

namespace benchscope::bench {
namespace {

class LocalLoad final : public Load {
public:
    explicit LocalLoad(LoadOrder order) : m_order(std::move(order)) {}

    Result<void> start() override {
        QStringList command = pgbenchCommand(m_order.plan, m_order.job, m_order.address.pgbenchArgument());
        command.front() = m_order.plan.pgbench.path;
        m_pgbench = TRY(ChildProcess::start({.command = command,
                                             .folder = m_order.folder,
                                             .environment = m_order.address.pgbenchEnvironment(),
                                             .cores = m_order.cores}));
        return {};
    }

    bool waitForEnd(std::chrono::milliseconds time) override {
        const bool ended = m_pgbench->waitForEnd(time);
        QProcess& process = m_pgbench->process();
        while (process.canReadLine() || (ended && process.bytesAvailable() > 0)) {
            m_transcript.addLine(QString::fromUtf8(process.readLine()));
        }
        if (!ended && isStopped(process.processId())) {
            ++m_timesSeenStopped;
        }
        return ended;
    }

    [[nodiscard]] std::vector<double> rates() const override { return m_transcript.rates(); }
    [[nodiscard]] QString output() const override { return m_transcript.text(); }

    [[nodiscard]] std::optional<double> cpuSeconds() const override {
        return processCpuSeconds(m_pgbench->process().processId());
    }

    Result<LoadResult> result(const Task& task) override {
        const PgbenchOutput printed = TRY(checkedOutput(m_pgbench->status(), output(), m_order.plan.pgbench.major));
        // A profiler or debugger that attaches stops a process for a moment only.
        if (m_timesSeenStopped > 1) {
            return benchmarkFailed(Tr::tr("pgbench stood still: something stopped its process for a while"));
        }
        return readLoad(m_order, {printed}, task);
    }

private:
    LoadOrder m_order;
    std::unique_ptr<ChildProcess> m_pgbench;
    Transcript m_transcript;
    int m_timesSeenStopped = 0;
};

} // namespace

Result<std::unique_ptr<Load>> localLoad(const LoadOrder& order) {
    for (const Script& script : scriptFiles(order.plan, order.job)) {
        TRY(replaceFile(order.folder + '/' + script.name, script.text.toUtf8()));
    }
    return std::make_unique<LocalLoad>(order);
}

} // namespace benchscope::bench

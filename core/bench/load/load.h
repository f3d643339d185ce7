#pragma once

#include "core/bench/plan/plan.h"
#include "core/data/run.h"
#include "core/data/task.h"
#include "core/formats/pgbench_output.h"
#include "core/platform/cores.h"

namespace benchscope::bench {

/// What the pgbench processes of one run left behind.
struct LoadResult {
    /// The figures of the whole run, with the timeline and latencies of its logs.
    Run run;
    /// One for each process, on our clock.
    std::vector<PgbenchOutput> outputs;
    QStringList logFiles;
    /// That of `-L`; 0 without one.
    double latencyLimitMs = 0;
};

/// The pgbench processes of one run, or its session for a query, which end with this object.
class Load {
public:
    virtual ~Load() = default;

    [[nodiscard]] virtual Result<void> start() = 0;
    /// Waits at most `time`; whether all have ended.
    virtual bool waitForEnd(std::chrono::milliseconds time) = 0;
    /// The tps of each second so far.
    [[nodiscard]] virtual std::vector<double> rates() const = 0;
    [[nodiscard]] virtual std::optional<double> cpuSeconds() const = 0;
    [[nodiscard]] virtual QString output() const = 0;
    /// After the end: the figures, or why they cannot be trusted.
    [[nodiscard]] virtual Result<LoadResult> result(const Task& task) = 0;
};

/// `folder` is empty and takes the scripts and logs.
struct LoadOrder {
    const Plan& plan;
    const Job& job;
    Address address;
    QString folder;
    /// Where a local pgbench is to run; empty for anywhere.
    Cores cores;
};

[[nodiscard]] Result<std::unique_ptr<Load>> localLoad(const LoadOrder& order);
/// Logs in to the load hosts and measures their clocks.
[[nodiscard]] Result<std::unique_ptr<Load>> remoteLoad(const LoadOrder& order, const std::stop_token& stop);

/// Times the job's query in a session of its own, with no pgbench.
[[nodiscard]] Result<std::unique_ptr<Load>> queryLoad(const LoadOrder& order);

/// One of those three, as the experiment asks.
[[nodiscard]] Result<std::unique_ptr<Load>> makeLoad(const LoadOrder& order, const std::stop_token& stop);

/// What one pgbench prints, as it comes. Of a flood of notices it keeps only the start.
class Transcript {
public:
    void addLine(const QString& line);

    [[nodiscard]] const QString& text() const { return m_text; }
    /// The tps of each progress line so far.
    [[nodiscard]] const std::vector<double>& rates() const { return m_rates; }

private:
    QString m_text;
    std::vector<double> m_rates;
    int m_otherLines = 0;
    bool m_inSummary = false;
};

/// Reads what pgbench printed. Fails if pgbench did, or if it lost clients.
[[nodiscard]] Result<PgbenchOutput> checkedOutput(int status, const QString& text, int pgbenchVersion);

/// Adds up the outputs and the logs in the order's folder. Fails if a log is not whole, which pgbench does not report.
[[nodiscard]] Result<LoadResult> readLoad(const LoadOrder& order, std::vector<PgbenchOutput> outputs, const Task& task);

} // namespace benchscope::bench

#include "core/bench/load/load.h"
#include "core/bench/load/workload.h"
#include "core/bench/session/explain.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/platform/cores.h"

#include <QElapsedTimer>

#include <future>
#include <thread>

namespace benchscope::bench {
namespace {

/// From sending the statement to its last row, in milliseconds. It is then rolled back.
Result<double> timeStatement(Connection& session, const QString& statement) {
    TRY(session.execute("BEGIN"));
    QElapsedTimer clock;
    clock.start();
    TRY(session.drain(statement));
    const double ms = static_cast<double>(clock.nsecsElapsed()) / 1e6;

    TRY(session.execute("ROLLBACK"));
    return ms;
}

/// Gives the SQL that executes the query.
Result<QString> readyStatement(Connection& session, const LoadOrder& order) {
    const QString& sql = queryOf(order.plan, order.job)->sql;
    if (!order.job.point.isPrepared()) {
        return substituteVariables(sql, order.job.point.variables());
    }
    if (order.address.isPooled) {
        return benchmarkFailed(
            Tr::tr("a pooler keeps no prepared statement for one client; use query_mode = \"simple\""));
    }

    const ParameterisedSql prepared = withVariablesAsParameters(sql, order.job.point.variables());
    TRY(session.execute(prepareSql(prepared)));
    return executeSql(prepared);
}

Result<Run> timeQuery(const LoadOrder& order, const std::stop_token& stop) {
    Connection session = TRY(Connection::open(order.address, stop));
    session.cancelWhenStopped();
    Explainer explainer = TRY(Explainer::open(session));
    const QString statement = TRY(readyStatement(session, order));

    // EXPLAIN comes first, as it refuses whatever a rollback might not undo. The first plannings of a session are slow,
    // and a prepared statement has its lasting plan only after the generic one was tried.
    const int warmups = order.job.point.isPrepared() ? customExecutions + 1 : 1;
    for (int warmup = 0; warmup < warmups; ++warmup) {
        TRY(explainer.explain(statement));
    }

    const int executions = order.plan.experiment.executions;
    Run run{.transactions = executions, .latencyAvgMs = 0};
    Explained explained;
    for (int execution = 0; execution < executions; ++execution) {
        const double ms = TRY(timeStatement(session, statement));
        explained = TRY(explainer.explain(statement));

        *run.latencyAvgMs += ms / executions;
        run.metrics[metric::planningMs] += explained.planningMs / executions;
        run.metrics[metric::executionMs] += explained.executionMs / executions;
        run.metrics[cost::bufferHits] += explained.bufferHits;
        run.metrics[cost::bufferReads] += explained.bufferReads;
    }

    run.metrics[cost::bufferHits] /= executions;
    run.metrics[cost::bufferReads] /= executions;
    run.metrics[metric::relationLocks] = static_cast<double>(explained.locks.relation);
    run.metrics[metric::fastpathLocks] = static_cast<double>(explained.locks.fastpath);
    run.metrics[metric::partitionsScanned] = static_cast<double>(explained.scanned.size());
    run.metrics[metric::partitionsInAll] = static_cast<double>(leafCount(explainer.trees(explained.trees)));
    changeDetail(run).attachments[attachment::plan] = planText(explained.plan);
    return run;
}

class QueryLoad final : public Load {
public:
    explicit QueryLoad(LoadOrder order) : m_order(std::move(order)) {}

    Result<void> start() override {
        std::packaged_task<Result<Run>(std::stop_token)> work([this](const std::stop_token& stop) {
            if (!m_order.cores.empty()) {
                keepOnCores(0, m_order.cores);
            }
            return timeQuery(m_order, stop);
        });
        m_outcome = work.get_future();
        m_worker = std::jthread(std::move(work));
        return {};
    }

    bool waitForEnd(std::chrono::milliseconds time) override {
        return m_outcome.wait_for(time) == std::future_status::ready;
    }

    [[nodiscard]] std::vector<double> rates() const override { return {}; }
    [[nodiscard]] std::optional<double> cpuSeconds() const override { return std::nullopt; }
    [[nodiscard]] QString output() const override { return {}; }

    Result<LoadResult> result(const Task& /*task*/) override {
        Run run = TRY(m_outcome.get());
        return LoadResult{.run = std::move(run)};
    }

private:
    LoadOrder m_order;
    std::future<Result<Run>> m_outcome;
    /// Last, so that it ends before what it uses goes.
    std::jthread m_worker;
};

} // namespace

Result<std::unique_ptr<Load>> queryLoad(const LoadOrder& order) {
    return std::make_unique<QueryLoad>(order);
}

} // namespace benchscope::bench

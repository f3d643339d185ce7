#include "tests/support/logged_run.h"

namespace benchscope::test {

Run loggedRun(Params params, const std::vector<int>& counts) {
    Run run{.params = std::move(params), .timeline = Timeline{.startEpoch = 1'700'000'000}};
    RunDetail detail{.output = "transaction type: test.sql"};
    LatencyAccumulator whole;
    for (const int count : counts) {
        LatencyAccumulator second;
        for (int transaction = 0; transaction < count; ++transaction) {
            second.add(static_cast<std::uint64_t>(1000 + transaction % 10 * 100) * (count < 10 ? 100 : 1));
        }
        whole.add(detail.latency.emplace_back(second.histogram()));
        run.timeline->tps.emplace_back(count);
    }
    run.latency = whole.histogram();
    run.transactions = static_cast<qint64>(run.latency->moments().count);
    run.tps = static_cast<double>(*run.transactions) / static_cast<double>(counts.size());
    run.latencyAvgMs = run.latency->moments().meanMs();
    run.provenance.command = {"pgbench", "-l", "-f", "my test.sql"};
    run.detail = std::make_shared<const RunDetail>(std::move(detail));
    return run;
}

} // namespace benchscope::test

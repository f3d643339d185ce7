// What running through Benchscope costs, beside bare pgbench and psql on one throw-away cluster.
// Usage: runner_cost_benchmark watching | logs [ROUNDS] | partitions [COUNT]
#include "core/bench/load/load.h"
#include "core/bench/load/workload.h"
#include "core/bench/measurement.h"
#include "core/bench/planning.h"
#include "core/bench/server/cluster.h"
#include "core/bench/server/server.h"
#include "core/data/keys.h"
#include "core/platform/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>
#include <numeric>

using namespace benchscope;
using namespace benchscope::bench;

namespace {

template <typename T>
T orExit(Result<T> result) {
    if (!result) {
        qFatal("%s", qPrintable(result.error().sentence()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

Plan planOf(const QString& experiment) {
    return orExit(makePlans({{{experiment, "cost.toml"}}}, Reach::Offline)).front();
}

double tpsIn(const QString& output) {
    return output.section("\ntps = ", -1).section(' ', 0, 0).toDouble();
}

double bareTps(const Plan& plan, const Address& address) {
    const QTemporaryDir folder;
    QStringList command = pgbenchCommand(plan, plan.jobs.front(), address.pgbenchArgument());
    command.front() = plan.pgbench.path;
    return tpsIn(orExit(runProcess({command, folder.path(), address.pgbenchEnvironment()})).output);
}

double cpuMicroseconds(const std::vector<qint64>& pids) {
    double sum = 0;
    for (const qint64 pid : pids) {
        sum += processCounters(pid)[cost::cpuUs];
    }
    return sum;
}

/// Sets the processor time of this process and of its sessions, with all probes at work, against the load's backends'.
void measureWatching(int clients) {
    const Plan plan = planOf(QString("schema = 'pgbench'\nclients = %1\nquery_mode = 'prepared'\nduration = 20\n"
                                     "[[scripts]]\nbuiltin = 'select-only'")
                                 .arg(clients));
    const auto server = makeServer(plan, 0, {}, {});
    orExit(server->ensureAvailable({}));
    Connection own = orExit(Connection::open(server->cluster()->address()));

    std::vector<qint64> watchers{QCoreApplication::applicationPid()};
    std::vector<std::pair<double, double>> readings;
    const LoadWatcher watcher = [&](std::chrono::duration<double> elapsed, const std::vector<double>& /*rates*/) {
        if (readings.empty()) {
            const Rows sessions =
                orExit(own.query("SELECT pid FROM pg_stat_activity WHERE application_name ~ '_watch'"));
            std::ranges::transform(sessions, std::back_inserter(watchers),
                                   [](const QStringList& row) { return row[0].toLongLong(); });
        }
        if (readings.empty() || elapsed >= plan.experiment.timing.length()) {
            readings.emplace_back(elapsed.count(), cpuMicroseconds(watchers));
        }
    };

    FailedSetups failedSetups;
    const Run run = orExit(measure(plan, plan.jobs.front(), *server, failedSetups, {}, watcher, {})).run;
    const double watching =
        (readings.back().second - readings.front().second) / (readings.back().first - readings.front().first);
    const double serving = run.metrics.at(cost::cpuUs) * *run.tps;
    std::printf("%3d clients: watching takes %.2f ms a second, and the backends %.0f ms: %.2f%%\n", clients,
                watching / 1000, serving / 1000, 100 * watching / serving);
}

void printChange(const char* name, const std::vector<double>& tps, const std::vector<double>& reference) {
    std::vector<double> logs;
    std::ranges::transform(tps, reference, std::back_inserter(logs),
                           [](double a, double b) { return std::log(a / b); });
    const auto rounds = static_cast<double>(logs.size());
    const double mean = std::reduce(logs.begin(), logs.end()) / rounds;
    const double variance =
        (std::inner_product(logs.begin(), logs.end(), logs.begin(), 0.0) - rounds * mean * mean) / (rounds - 1);
    std::printf("%-50s %+5.1f%% +- %.1f%% (two standard errors)\n", name, 100 * std::expm1(mean),
                200 * std::sqrt(variance / rounds));
}

void measureLogs(int rounds) {
    const auto logging = [](const QString& log) {
        return planOf("schema = 'pgbench'\nclients = 4\nquery_mode = 'prepared'\nduration = 1\nlog = '" + log +
                      "'\n[[scripts]]\nbuiltin = 'select-only'");
    };
    const std::vector plans{logging("transactions"), logging("none"), logging("aggregate"), logging("sampled")};
    const Plan& logged = plans.front();
    const auto server = makeServer(logged, 0, {}, {});
    orExit(server->ensureAvailable({}));
    const Address address = orExit(server->beginRun(datasetOf(logged, logged.jobs.front()), {}));
    bareTps(logged, address);

    std::vector<std::vector<double>> tps(plans.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t place = 0; place < tps.size(); ++place) {
            const std::size_t variant = round % 2 == 0 ? place : tps.size() - 1 - place;
            tps[variant].push_back(bareTps(plans[variant], address));
        }
    }

    std::printf("bare pgbench without a log: %.0f tps\n", std::reduce(tps[1].begin(), tps[1].end()) / rounds);
    printChange("per-transaction log against none", tps[0], tps[1]);
    printChange("aggregate log against none", tps[2], tps[1]);
    printChange("1% sampled log against none", tps[3], tps[1]);
}

void measurePartitions(int count) {
    const Plan plan = planOf(QString("schema = 'history'\npartitions = %1\n[[scripts]]\nsql = 'SELECT 1'").arg(count));
    const QString sql = datasetOf(plan, plan.jobs.front()).sql;
    const QTemporaryDir folder;
    orExit(replaceFile(folder.filePath("setup.sql"), sql.toUtf8()));
    std::map<bool, double> seconds;
    for (const bool withPsql : {false, true, true, false}) {
        const auto cluster = orExit(Cluster::create(plan.builds.front().postgres));
        orExit(cluster->runWith({{"fsync", "off"}}));
        QElapsedTimer clock;
        clock.start();
        if (withPsql) {
            const QStringList psql{plan.pgbench.sibling("psql"), "-Xq", "-v", "ON_ERROR_STOP=1", "-f", "setup.sql"};
            const Finished finished =
                orExit(runProcess({psql, folder.path(), cluster->address().pgbenchEnvironment()}));
            orExit(finished.status == 0 ? Result<void>() : benchmarkFailed(finished.output));
        } else {
            orExit(orExit(Connection::open(cluster->address())).runScript(sql));
        }
        seconds[withPsql] += static_cast<double>(clock.elapsed()) / 2000;
    }
    std::printf("%d partitions: Benchscope %.1f s, psql %.1f s, ratio %.2f\n", count, seconds[false], seconds[true],
                seconds[false] / seconds[true]);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "partitions") {
        measurePartitions(arguments.value(2, "6400").toInt());
    } else if (arguments.value(1) == "logs") {
        measureLogs(arguments.value(2, "24").toInt());
    } else {
        std::ranges::for_each(std::array{1, 4, 64}, measureWatching);
    }
}

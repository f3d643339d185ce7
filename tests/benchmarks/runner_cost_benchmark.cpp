// What running through Benchscope costs, beside bare pgbench and psql on one throw-away cluster.
// Usage: runner_cost_benchmark watching [ROUNDS] | partitions [COUNT]
#include "core/bench/load/load.h"
#include "core/bench/load/workload.h"
#include "core/bench/planning.h"
#include "core/bench/probes/sampler.h"
#include "core/bench/server/cluster.h"
#include "core/bench/server/server.h"
#include "core/platform/replace_file.h"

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

/// Also adds the processor time of this process and the sampler's backend to `cpuSeconds`.
double watchedTps(const Plan& plan, const Address& address, double& cpuSeconds) {
    const QTemporaryDir folder;
    Sampler sampler = orExit(Sampler::open(address, {volumeOf(folder.path()).value()}, plan.pgbench.major, {}));
    const QString backend =
        orExit(orExit(Connection::open(address))
                   .value("SELECT max(pid) FROM pg_stat_activity WHERE application_name ~ '_watch'"));
    const auto used = [&] {
        return processCpuSeconds(backend.toLongLong()).value() +
               processCpuSeconds(QCoreApplication::applicationPid()).value();
    };
    const auto load = orExit(localLoad({plan, plan.jobs.front(), address, folder.path()}));
    orExit(load->start());
    cpuSeconds -= used();
    while (!load->waitForEnd(Sampler::period)) {
        sampler.sample([&] { return load->cpuSeconds(); });
    }
    cpuSeconds += used();
    return tpsIn(load->output());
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

void measureWatching(int rounds) {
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
    double cpuSeconds = 0;
    // The watched runs come first, next to the bare ones with the same flags.
    std::vector<std::vector<double>> tps(plans.size() + 1);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t place = 0; place < tps.size(); ++place) {
            const std::size_t variant = round % 2 == 0 ? place : tps.size() - 1 - place;
            tps[variant].push_back(variant == 0 ? watchedTps(logged, address, cpuSeconds)
                                                : bareTps(plans[variant - 1], address));
        }
    }
    std::printf("bare pgbench without a log: %.0f tps\n", std::reduce(tps[2].begin(), tps[2].end()) / rounds);
    printChange("watched against bare, same flags", tps[0], tps[1]);
    printChange("per-transaction log against none", tps[1], tps[2]);
    printChange("aggregate log against none", tps[3], tps[2]);
    printChange("1% sampled log against none", tps[4], tps[2]);
    std::printf("watching takes %.1f%% of one core\n", 100 * cpuSeconds / rounds);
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
    } else {
        measureWatching(arguments.value(2, "24").toInt());
    }
}

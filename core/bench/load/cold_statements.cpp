#include "core/bench/load/cold_statements.h"

#include "core/bench/load/workload.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/platform/files.h"
#include "core/platform/process.h"

#include <QDir>

#include <numeric>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

/// The most by which the start of a run may raise a mean.
constexpr double toleratedExcess = 0.25;
/// Five custom plans and a generic one are made first; the last two executions show what lasts.
constexpr int probedExecutions = 8;

double weightOf(const WorkloadScript& script, const Experiment& experiment) {
    double all = 0;
    for (const WorkloadScript& other : experiment.scripts) {
        all += other.weight;
    }
    return script.weight / all;
}

/// The third field of each line of the probe's log, which is then removed.
std::vector<double> takeProbedLatenciesMs(const QString& folder) {
    std::vector<double> latencies;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"planning_log.*"}, QDir::Files)) {
        QFile log(file.filePath());
        std::ignore = log.open(QIODevice::ReadOnly);
        for (QByteArray line = log.readLine(); !line.isEmpty(); line = log.readLine()) {
            latencies.push_back(line.split(' ').value(2).toDouble() / 1000);
        }
        log.remove();
    }
    return latencies;
}

Result<FirstPlannings> probeScript(const LoadOrder& order, const WorkloadScript& script, const std::stop_token& stop) {
    QStringList command{order.plan.pgbench.path, "-n", "-r", "-M", "prepared", "-t", QString::number(probedExecutions)};
    command << "-l" << "--log-prefix=planning_log";
    if (script.text) {
        const QString file = order.folder + "/planning probe.sql";
        TRY(replaceFile(file, script.text->toUtf8()));
        command << "-f" << file << variableOptions(order.job.point, *script.text);
    } else {
        command << "-b" << script.name;
    }
    command << order.address.pgbenchArgument();

    const Finished probe = TRY(runProcess({command, order.folder, order.address.pgbenchEnvironment()}, stop, 60s));
    const PgbenchOutput output = TRY(checkedOutput(probe.status, probe.output, order.plan.pgbench.major));
    const std::vector<double> latenciesMs = takeProbedLatenciesMs(order.folder);
    if (latenciesMs.size() != probedExecutions) {
        return benchmarkFailed(Tr::tr("no transaction finished"));
    }

    const double lastingMs = std::min(latenciesMs[probedExecutions - 2], latenciesMs[probedExecutions - 1]);
    FirstPlannings plannings{std::reduce(latenciesMs.begin(), latenciesMs.end()) - probedExecutions * lastingMs};
    plannings.totalMs = std::max(plannings.totalMs, 0.0);
    for (const Statement& statement : output.summary.statements) {
        plannings.statementMs.push_back(
            std::min(plannings.totalMs, probedExecutions * statement.latencyMs.value_or(0)));
    }
    return plannings;
}

/// For each statement, the time of its plannings over that of its other executions; infinite if they are all of it.
std::vector<double> excessOf(const FirstPlannings& plannings, const Run& run) {
    const double executionsEach = static_cast<double>(*run.transactions) / *numberParam(run.params, param::clients);
    const QStringList metrics = statementMetrics(run);
    const QStringList planned = workingStatementMetrics(run);

    std::vector<double> excess(run.statements.size());
    for (std::size_t row = 0; row < std::min(excess.size(), plannings.statementMs.size()); ++row) {
        const auto& meanMs = run.statements[row].latencyMs;
        if (meanMs && planned.contains(metrics[static_cast<qsizetype>(row)])) {
            const double otherMs = *meanMs * executionsEach - plannings.statementMs[row];
            excess[row] = otherMs > 0 ? plannings.statementMs[row] / otherMs : HUGE_VAL;
        }
    }
    return excess;
}

std::chrono::seconds wholeSeconds(double seconds) {
    return std::chrono::seconds(std::llround(std::ceil(std::min(seconds, 1e9))));
}

} // namespace

Result<FirstPlannings> probePlannings(const LoadOrder& order, const std::stop_token& stop) {
    // The probe has a core to itself, while the clients of a run share them.
    const double clients = *order.job.point.whole(param::clients);
    const double crowding = std::max(1.0, clients / std::max<double>(std::ssize(allowedCores()), 1));

    FirstPlannings all;
    for (const WorkloadScript& script : order.plan.experiment.scripts) {
        const FirstPlannings ofScript = TRY(probeScript(order, script, stop));
        all.totalMs += crowding * ofScript.totalMs;
        for (const double ms : ofScript.statementMs) {
            all.statementMs.push_back(crowding * ms / weightOf(script, order.plan.experiment));
        }
    }
    return all;
}

FirstPlannings unknownPlannings(const Run& run) {
    constexpr double executions = 20;
    FirstPlannings plannings;
    for (const Statement& statement : run.statements) {
        plannings.statementMs.push_back(executions * statement.latencyMs.value_or(0));
    }
    return plannings;
}

std::optional<Timing> timingToOutweigh(const FirstPlannings& plannings, const Run& run, const Experiment& experiment,
                                       const Timing& timing) {
    constexpr double margin = 1.5;
    const auto longest = std::max<std::chrono::seconds>(30s, 3 * experiment.timing.duration);
    const double planningS = plannings.totalMs / 1000;
    const auto durationS = static_cast<double>(timing.duration.count());

    // A copy of the script has its own plannings, and the real lines begin theirs half-way through the warm-up.
    Timing longer = timing;
    const bool outlastWarmup = 2 * planningS > static_cast<double>(timing.warmup.count());
    if (outlastWarmup && timing.warmup > 0s) {
        longer.warmup = wholeSeconds(2 * margin * planningS);
    }

    // A run that was still planning does not tell how long the later executions take.
    const bool wasStillPlanning = outlastWarmup && planningS > toleratedExcess * durationS;
    if (wasStillPlanning) {
        longer.duration = std::min(longest, wholeSeconds(margin * planningS / toleratedExcess));
    }
    for (const double excess : excessOf(plannings, run)) {
        const double neededS = durationS * excess / toleratedExcess;
        if (excess > toleratedExcess && wholeSeconds(neededS) <= longest) {
            longer.duration = std::max(longer.duration, std::min(longest, wholeSeconds(margin * neededS)));
        }
    }

    longer.duration = std::max(longer.duration, timing.duration);
    const bool isAllowed = !experiment.timeLimit || 2 * longer.length() <= *experiment.timeLimit;
    return longer.length() > timing.length() && isAllowed ? std::optional(longer) : std::nullopt;
}

void withholdPlannedStatements(Run& run, const FirstPlannings& plannings) {
    const QStringList metrics = statementMetrics(run);
    const std::vector<double> excess = excessOf(plannings, run);

    QStringList withheld;
    for (std::size_t row = 0; row < excess.size(); ++row) {
        if (excess[row] > toleratedExcess) {
            run.statements[row].latencyMs.reset();
            withheld << metrics[static_cast<qsizetype>(row)];
        }
    }
    if (!withheld.isEmpty()) {
        warn(run.warnings, warningOf(Reason::FirstPlannings, withheld.join(", ")));
    }
}

void withholdWarmupStatements(Run& run, double coveredMs) {
    constexpr double printedStepMs = 0.001;
    const double roundingMs = printedStepMs * static_cast<double>(run.statements.size());
    if (std::abs(coveredMs - *run.latencyAvgMs) <= toleratedExcess * *run.latencyAvgMs + roundingMs) {
        return;
    }

    for (Statement& statement : run.statements) {
        statement.latencyMs.reset();
    }
    warn(run.warnings, warningOf(Reason::StatementsCoverWarmup, coveredMs, *run.latencyAvgMs));
}

double statementSumMs(const Run& run, std::span<const std::size_t> counts, const Experiment& experiment) {
    double sumMs = metricValue(run, metric::lagAvgMs).value_or(0);
    std::span<const Statement> rest = run.statements;
    for (std::size_t script = 0; script < std::min(counts.size(), experiment.scripts.size()); ++script) {
        for (const Statement& statement : rest.first(counts[script])) {
            sumMs += weightOf(experiment.scripts[script], experiment) * statement.latencyMs.value_or(0);
        }
        rest = rest.subspan(counts[script]);
    }
    return sumMs;
}

} // namespace benchscope::bench

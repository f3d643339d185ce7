#include "core/bench/measurement.h"

#include "core/bench/load/cold_statements.h"
#include "core/bench/load/warmup.h"
#include "core/bench/load/workload.h"
#include "core/bench/placement.h"
#include "core/bench/server/cluster.h"
#include "core/bench/watch/lock_probe.h"
#include "core/bench/watch/sampler.h"
#include "core/bench/watch/server_facts.h"
#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/text.h"

#include <QElapsedTimer>

#include <cmath>
#include <thread>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

/// Logs are cut at the clock's seconds, so a run that starts late in one would lose most of a second of its warm-up.
void awaitStartOfSecond() {
    constexpr double latestStart = 0.35;
    if (const double fraction = std::fmod(epochNow(), 1.0); fraction > latestStart) {
        std::this_thread::sleep_for(Seconds(1.001 - fraction));
    }
}

bool callsShell(const Experiment& experiment) {
    static const QRegularExpression shell(R"(\\(?:set)?shell\b)", QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(
        experiment.scripts, [](const WorkloadScript& script) { return script.text && script.text->contains(shell); });
}

class Measurement {
public:
    Measurement(const Plan& plan, const Job& job, Server& server, const LoadWatcher& watcher, std::stop_token stop)
        : m_plan(plan), m_job(job), m_server(server), m_watcher(watcher), m_stop(std::move(stop)) {}

    Result<Attempt> take() {
        if (const auto taken = takeSteps(); !taken) {
            if (m_stop.stop_requested()) {
                return cancelled();
            }
            m_run = {.params = m_job.params, .failure = explained(taken.error().cause)};
        }

        if (!m_blindSpots.isEmpty()) {
            m_run.warnings.push_back({"limited-view", m_blindSpots.join(' ')});
        }
        m_detail.output = m_load ? m_load->output() : QString();
        m_run.job = m_job.id;
        m_run.provenance = m_provenance;
        m_run.detail = std::make_shared<RunDetail>(std::move(m_detail));
        removeSecrets(m_run, m_private);
        return Attempt{m_run, m_longer};
    }

private:
    Result<void> takeSteps() {
        TRY(prepareData());
        TRY(inspectServer());
        TRY(startLoad());
        TRY(watchLoad());
        return readResult();
    }

    Result<void> prepareData() {
        const bool isTogether = m_plan.experiment.placement == Placement::Together;
        m_dataset = datasetOf(m_plan, m_job);
        m_provenance = {.setupSql = m_dataset.sql,
                        .scripts = scriptFiles(m_plan, m_job),
                        .facts = {{fact::serverVersion, m_plan.builds[m_job.build].postgres.version},
                                  {fact::pgbenchVersion, m_plan.loadPgbench.version},
                                  {fact::placement, isTogether ? "together" : "free"}}};
        m_private = m_server.privateNames();
        m_private.hosts << m_plan.experiment.loadHosts;
        for (const TextMap& standIns : std::views::values(m_plan.blankedVariables)) {
            std::ranges::copy(std::views::keys(standIns), std::back_inserter(m_private.passwords));
        }

        m_address = TRY(m_server.beginRun(m_dataset, m_job.point.settings()));
        m_provenance.command = pgbenchCommand(m_plan, m_job, m_address.recordedArgument());
        if (!m_dataset.command.isEmpty()) {
            m_provenance.setupCommands = {m_dataset.command + QStringList{m_address.recordedArgument()}};
        }
        return {};
    }

    Result<void> inspectServer() {
        const TextMap intended = m_server.intendedSettings(m_job.point.settings());
        const int major = m_plan.builds[m_job.build].postgres.major;
        const QString loadName = m_address.value("application_name");

        // This session is like pgbench's, so it has the settings that those will have.
        Connection session = TRY(Connection::open(m_address, m_stop));
        TRY(checkSettingsApplied(session, intended));
        const std::vector<Volume> volumes = TRY(describeServer(session, intended, m_dataset.tablespaces, m_provenance));
        m_sampler = TRY(Sampler::open(m_address, volumes, major, m_stop));

        const Address own = m_address.with("application_name", loadName + "_watch").withoutTimeouts(major);
        Connection control = TRY(Connection::open(own, m_stop));
        if (const auto done = control.execute("CHECKPOINT"); !done) {
            m_blindSpots << fill(Tr::tr("The run could not start from a checkpoint: %1."), done.error().cause);
        }
        if (m_plan.experiment.placement == Placement::Together) {
            m_placement.emplace(std::move(control), loadName, *m_job.point.whole(param::clients));
        }
        return {};
    }

    Result<void> startLoad() {
        m_scratch = TRY(ScratchFolder::create());
        m_folder = TRY(m_scratch->makeFolder());
        m_load = TRY(m_plan.experiment.loadHosts.isEmpty() ? localLoad(order()) : remoteLoad(order(), m_stop));

        if (Cluster* cluster = m_server.cluster()) {
            cluster->skipLog();
        }
        if (m_job.timing.warmup > 0s) {
            awaitStartOfSecond();
        }
        m_startEpoch = epochNow();
        return m_load->start();
    }

    Result<void> watchLoad() {
        QElapsedTimer clock;
        clock.start();
        const auto elapsed = [&] { return std::chrono::milliseconds(clock.elapsed()); };

        const auto untilNextSample = [&] { return Sampler::period - elapsed() % Sampler::period; };

        // A backend that runs on another core for a tenth of a second would show in a short run.
        constexpr auto quickLook = 4ms;
        while (elapsed() < Sampler::period && m_placement && !m_load->waitForEnd(quickLook)) {
            TRY(m_placement->placeBackends());
        }

        while (!m_load->waitForEnd(untilNextSample())) {
            if (m_placement) {
                TRY(m_placement->placeBackends());
            }
            m_sampler->sample([&] { return m_load->cpuSeconds(); });
            m_watcher(elapsed(), m_load->rates());
            TRY(checkLimits(elapsed()));
        }
        m_watcher(elapsed(), m_load->rates());

        // The counters of the last whole second need a sample after it.
        m_sampler->sample([] { return std::nullopt; });
        return {};
    }

    Result<void> checkLimits(Seconds elapsed) {
        const Experiment& experiment = m_plan.experiment;
        const auto timeLimit = experiment.timeLimit.value_or(m_job.timing.length() * 2 + 60s);
        if (m_stop.stop_requested()) {
            return cancelled();
        }
        if (m_server.cluster() != nullptr && !m_server.cluster()->isRunning()) {
            return benchmarkFailed(Tr::tr("pgbench was stopped"));
        }
        if (elapsed > timeLimit) {
            return benchmarkFailed(fill(Tr::tr("pgbench outran the time limit of %1 s"), timeLimit.count()));
        }
        if (m_sampler->backendMemoryBytes() > m_plan.memoryLimitBytes) {
            return benchmarkFailed(fill(Tr::tr("the backends took %1 MB, more than the memory limit of %2 MB"),
                                        m_sampler->backendMemoryBytes() / 0x1p20, m_plan.memoryLimitBytes / 0x1p20));
        }
        return {};
    }

    Result<void> readResult() {
        LoadResult load = TRY(m_load->result({.stop = m_stop}));
        const Timing& timing = m_job.timing;
        const double warmupEndEpoch = std::floor(m_startEpoch) + static_cast<double>(timing.warmup.count());
        // A script's own shell commands hold pgbench up as a pause would.
        if (!callsShell(m_plan.experiment)) {
            TRY(checkPgbenchKeptGoing(load, warmupEndEpoch));
        }

        const std::optional<double> wholeRunMs = load.run.latencyAvgMs;
        if (timing.warmup > 0s) {
            TRY(leaveOutWarmup(load, m_plan.experiment.log, timing.warmup, warmupEndEpoch));
        }
        m_run = load.run;
        m_run.params = m_job.params;
        m_run.metrics[metric::durationS] = static_cast<double>(timing.length().count());
        m_detail = m_run.detail ? *m_run.detail : RunDetail{};
        m_provenance.facts.merge(m_run.provenance.facts);

        addObservations(m_run, m_detail, m_sampler->observations());
        if (const Cluster* cluster = m_server.cluster()) {
            addLoggedFigures(m_run.checkpoints, cluster->logLines("checkpoint complete"));
        }
        m_blindSpots << m_sampler->blindSpots();

        addLocks();
        keepSoundStatements(load.outputs.front().statementCounts, wholeRunMs.value_or(0));
        return {};
    }

    void keepSoundStatements(std::vector<std::size_t> counts, double wholeRunMs) {
        double coveredMs = wholeRunMs;
        if (warmsUpOnCopy(m_plan)) {
            m_run.statements = withoutWarmupCopy(m_run.statements);
            std::ranges::transform(counts, counts.begin(), rowsWithoutWarmupCopy);
            // The time between statements belongs to none of them, so a smaller sum shows nothing.
            coveredMs = std::max(statementSumMs(m_run, counts, m_plan.experiment), *m_run.latencyAvgMs);
        }

        if (m_job.point.text(param::queryMode) == "prepared") {
            const FirstPlannings plannings = probePlannings(order(), m_stop).value_or(unknownPlannings(m_run));
            m_longer = timingToOutweigh(plannings, m_run, m_plan.experiment, m_job.timing);
            withholdPlannedStatements(m_run, plannings);
        }
        if (m_job.timing.warmup > 0s) {
            withholdWarmupStatements(m_run, coveredMs);
        }
    }

    void addLocks() {
        if (const auto locks = probeLocks(order(), m_stop)) {
            m_run.metrics[metric::relationLocks] = static_cast<double>(locks->relation);
            m_run.metrics[metric::fastpathLocks] = static_cast<double>(locks->fastpath);
        } else {
            m_blindSpots << fill(Tr::tr("The locks of a transaction could not be counted: %1."), locks.error().cause);
        }
    }

    /// What pgbench says when its server goes is of little help, so the server's end is named first.
    QString explained(QString cause) {
        if (warmsUpOnCopy(m_plan)) {
            for (const WorkloadScript& script : m_plan.experiment.scripts) {
                cause = withOwnLineNumbers(cause, script);
            }
        }

        Cluster* cluster = m_server.cluster();
        if (!m_load || cluster == nullptr || (cluster->isRunning() && Connection::open(cluster->address()))) {
            return cause;
        }
        static const QRegularExpression crash(R"((?:PANIC|LOG): +(.*(?:terminated by|shutdown request|No space).*))");
        const QString logged = crash.match(cluster->logTail()).captured(1);
        return fill(Tr::tr("the server ended during the run (%1)"), logged.isEmpty() ? cause : logged);
    }

    [[nodiscard]] LoadOrder order() const {
        return {m_plan, m_job, m_address, m_folder, m_placement ? m_placement->cores() : Cores()};
    }

    const Plan& m_plan;
    const Job& m_job;
    Server& m_server;
    const LoadWatcher& m_watcher;
    std::stop_token m_stop;

    Dataset m_dataset;
    Address m_address;
    std::unique_ptr<ScratchFolder> m_scratch;
    QString m_folder;
    PrivateNames m_private;
    std::optional<Sampler> m_sampler;
    std::optional<CorePlacement> m_placement;
    std::unique_ptr<Load> m_load;
    double m_startEpoch = 0;

    Run m_run;
    RunDetail m_detail;
    Provenance m_provenance;
    QStringList m_blindSpots;
    std::optional<Timing> m_longer;
};

} // namespace

Result<Attempt> measure(const Plan& plan, const Job& job, Server& server, const LoadWatcher& watcher,
                        const std::stop_token& stop) {
    return Measurement(plan, job, server, watcher, stop).take();
}

} // namespace benchscope::bench

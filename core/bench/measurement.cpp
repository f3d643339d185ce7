#include "core/bench/measurement.h"

#include "core/bench/load/cold_statements.h"
#include "core/bench/load/warmup.h"
#include "core/bench/load/workload.h"
#include "core/bench/probes/sampler.h"
#include "core/bench/server/cluster.h"
#include "core/data/keys.h"
#include "core/data/secrets.h"
#include "core/data/text.h"
#include "core/data/warnings.h"

#include <QElapsedTimer>
#include <QFileInfo>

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
    Measurement(const Plan& plan, const Job& job, Server& server, FailedSetups& failedSetups, const Rig& rig,
                const LoadWatcher& watcher, const std::stop_token& stop)
        : m_plan(plan), m_job(job), m_failedSetups(failedSetups), m_rig(rig), m_watcher(watcher),
          m_trial{{plan, job}, server, stop}, m_probes(rig.probes()) {}

    Result<Attempt> take() {
        Run& run = m_trial.run;
        const auto taken = takeSteps();
        if ((!taken || run.failure) && m_trial.stop.stop_requested()) {
            return cancelled();
        }
        if (!taken) {
            run = {.params = m_job.params, .failure = failureText(taken.error())};
            for (const auto& probe : m_probes) {
                probe->afterFailure(m_trial);
            }
        }

        warn(run.warnings, m_trial.blindSpots);
        run.origin = m_job.point.whole(param::disks) ? Origin::Emulated : Origin::Measured;
        run.profiled = m_job.profiled;
        run.job = m_job.id;
        run.roles = m_plan.experiment.roles;
        run.provenance = m_trial.provenance;
        m_trial.detail.output = m_trial.load ? m_trial.load->output() : QString();
        run.detail = std::make_shared<RunDetail>(std::move(m_trial.detail));

        removeSecrets(run, m_private);
        return Attempt{run, m_trial.longer};
    }

private:
    Result<void> takeSteps() {
        TRY(prepareData());
        TRY(callProbes(&Probe::before));
        TRY(startLoad());
        TRY(watchLoad());
        return readResult();
    }

    Result<void> callProbes(Result<void> (Probe::*step)(Trial&)) {
        for (const auto& probe : m_probes) {
            TRY(std::invoke(step, *probe, m_trial));
        }
        return {};
    }

    /// What is known before there is any data.
    [[nodiscard]] Provenance plannedProvenance() const {
        const Build& build = m_plan.builds[m_job.build];
        Provenance provenance{
            .setupSql = m_trial.dataset.sql,
            .setupId = setupId(m_plan.experiment),
            .scripts = scriptFiles(m_plan, m_job),
            .facts = {{fact::serverVersion, build.postgres.version},
                      {fact::pgbenchVersion, m_plan.loadPgbench.version},
                      {fact::placement, placementNames[static_cast<int>(m_plan.experiment.placement)]}}};

        if (m_plan.experiment.rateLimit) {
            provenance.facts[fact::rateSearch] = m_plan.experiment.rateLimit->text();
        }
        if (!m_plan.experiment.queries.empty()) {
            provenance.facts.erase(fact::pgbenchVersion);
        }
        if (!build.hash.isEmpty()) {
            provenance.facts[fact::build] = build.hash;
        }
        if (build.source) {
            provenance.facts.merge(build.source->facts());
        }
        if (m_trial.dataset.disks > 0) {
            provenance.facts[fact::storage] = originKey(Origin::Emulated);
            provenance.facts.merge(diskTexts(m_plan.experiment.disk));
        }
        return provenance;
    }

    Result<void> prepareData() {
        m_trial.dataset = datasetOf(m_plan, m_job);
        Provenance& provenance = m_trial.provenance;
        provenance = plannedProvenance();

        m_private = m_trial.server.privateNames();
        m_private.hosts << m_plan.experiment.loadHosts;
        for (const TextMap& standIns : std::views::values(m_plan.blankedVariables)) {
            std::ranges::copy(std::views::keys(standIns), std::back_inserter(m_private.passwords));
        }

        m_trial.order.address = TRY(freshData());
        if (m_plan.experiment.isInPlace) {
            provenance.facts[fact::database] = m_trial.order.address.value("dbname");
        } else if (!m_trial.dataset.original.isEmpty()) {
            provenance.facts[fact::database] = "a copy of " + m_trial.dataset.original;
        } else if (!m_trial.dataset.dump.isEmpty()) {
            provenance.facts[fact::database] =
                fill("%1 sha256:%2", QFileInfo(m_trial.dataset.dump).fileName(), m_plan.experiment.dumpHash);
        }

        const QString database = m_trial.order.address.recordedArgument();
        provenance.command = pgbenchCommand(m_plan, m_job, database);
        if (!m_trial.dataset.command.isEmpty()) {
            provenance.setupCommands = {m_trial.dataset.command + QStringList{database}};
        }
        return {};
    }

    Result<Address> freshData() {
        const Dataset& dataset = m_trial.dataset;
        if (const auto known = m_failedSetups.errorOf(dataset)) {
            return tl::unexpected(placedInSetup(*known, m_plan.experiment, dataset));
        }

        auto data = m_trial.server.beginRun(dataset, m_job.point.settings());
        if (!data) {
            m_failedSetups.note(dataset, data.error());
            return tl::unexpected(placedInSetup(data.error(), m_plan.experiment, dataset));
        }
        return data;
    }

    Result<void> startLoad() {
        m_scratch = TRY(ScratchFolder::create());
        m_trial.order.folder = TRY(m_scratch->makeFolder());
        m_trial.load = TRY(m_rig.load(m_trial.order, m_trial.stop));

        if (m_job.timing.warmup > 0s) {
            awaitStartOfSecond();
        }

        const Timing& timing = m_job.timing;
        const double startEpoch = epochNow();
        m_trial.measuredFromEpoch = std::floor(startEpoch) + static_cast<double>(timing.warmup.count());
        m_trial.endEpoch = startEpoch + static_cast<double>(timing.length().count());
        return m_trial.load->start();
    }

    Result<void> watchLoad() {
        Load& load = *m_trial.load;
        QElapsedTimer clock;
        clock.start();
        const auto elapsed = [&] { return std::chrono::milliseconds(clock.elapsed()); };

        // A backend that runs on another core for a tenth of a second would show in a short run.
        constexpr auto quickLook = 4ms;
        while (elapsed() < Sampler::period && !load.waitForEnd(quickLook)) {
            TRY(callProbes(&Probe::whileStarting));
        }

        while (!load.waitForEnd(Sampler::period - elapsed() % Sampler::period)) {
            m_watcher(elapsed(), load.rates());
            TRY(checkLimits(elapsed()));
            TRY(callProbes(&Probe::during));
        }
        m_watcher(elapsed(), load.rates());

        for (const auto& probe : m_probes) {
            probe->atEnd(m_trial);
        }
        return {};
    }

    Result<void> checkLimits(Seconds elapsed) {
        const std::chrono::seconds usualLimit = m_job.timing.isOpenEnded() ? 24h : m_job.timing.length() * 2 + 60s;
        const auto timeLimit = m_plan.experiment.timeLimit.value_or(usualLimit);
        Cluster* cluster = m_trial.server.cluster();
        if (m_trial.stop.stop_requested()) {
            return cancelled();
        }
        if (cluster != nullptr && !cluster->isRunning()) {
            return benchmarkFailed(Tr::tr("pgbench was stopped"));
        }
        if (elapsed > timeLimit) {
            return benchmarkFailed(fill(Tr::tr("the run outran the time limit of %1 s"), timeLimit.count()));
        }
        return {};
    }

    Result<void> readResult() {
        LoadResult load = TRY(m_trial.load->result({.stop = m_trial.stop}));
        const Timing& timing = m_job.timing;
        const double warmupEndEpoch = m_trial.measuredFromEpoch;
        // A script's own shell commands hold pgbench up as a pause would.
        if (!callsShell(m_plan.experiment)) {
            TRY(checkPgbenchKeptGoing(load, warmupEndEpoch));
        }

        m_trial.transactionsWithWarmup = load.run.transactions.value_or(0);
        const double wholeRunMs = load.run.latencyAvgMs.value_or(0);
        if (timing.warmup > 0s) {
            TRY(leaveOutWarmup(load, m_plan.experiment.log, timing.warmup, warmupEndEpoch));
        }

        Run& run = m_trial.run;
        run = load.run;
        run.params = m_job.params;
        if (!timing.isOpenEnded()) {
            run.metrics[metric::durationS] = static_cast<double>(timing.length().count());
        }
        if (run.detail) {
            m_trial.detail.latency = run.detail->latency;
            m_trial.detail.scriptLatency = run.detail->scriptLatency;
            m_trial.detail.attachments = run.detail->attachments;
        }
        m_trial.provenance.facts.merge(run.provenance.facts);
        const double coveredMs =
            warmsUpOnCopy(m_plan) ? dropWarmupCopy(load.outputs.front().statementCounts) : wholeRunMs;

        for (const auto& probe : m_probes) {
            probe->after(m_trial);
        }
        if (timing.warmup > 0s) {
            withholdWarmupStatements(run, coveredMs);
        }
        return {};
    }

    /// Returns the mean time of the transactions that the other statements cover.
    double dropWarmupCopy(std::vector<std::size_t> counts) {
        Run& run = m_trial.run;
        run.statements = withoutWarmupCopy(run.statements);
        std::ranges::transform(counts, counts.begin(), rowsWithoutWarmupCopy);

        // The time between statements belongs to none of them, so a smaller sum shows nothing.
        return std::max(statementSumMs(run, counts, m_plan.experiment), *run.latencyAvgMs);
    }

    /// What pgbench says when its server goes is of little help, so the server's end is named first.
    QString failureText(Error error) {
        const Experiment& experiment = m_plan.experiment;
        if (const Query* query = queryOf(m_plan, m_job); query != nullptr && m_trial.load) {
            error = placedAt(error, query->place);
        } else if (m_trial.load) {
            error = placedInScripts(error, m_trial.load->output(), experiment.scripts, warmsUpOnCopy(m_plan));
        }
        error.file = QFileInfo(error.file).fileName();
        const QString cause = withCure(error, experiment, m_trial.dataset).sentence();

        Cluster* cluster = m_trial.server.cluster();
        if (!m_trial.load || cluster == nullptr || (cluster->isRunning() && Connection::open(cluster->address()))) {
            return cause;
        }
        static const QRegularExpression crash(R"((?:PANIC|LOG): +(.*(?:terminated by|shutdown request|No space).*))");
        const QString logged = crash.match(cluster->logTail()).captured(1);
        return fill(Tr::tr("the server ended during the run (%1)"), logged.isEmpty() ? cause : logged);
    }

    const Plan& m_plan;
    const Job& m_job;
    FailedSetups& m_failedSetups;
    const Rig& m_rig;
    const LoadWatcher& m_watcher;

    /// Before the trial, so that the load ends before its files go.
    std::unique_ptr<ScratchFolder> m_scratch;
    Trial m_trial;
    Probes m_probes;
    PrivateNames m_private;
};

} // namespace

Result<Attempt> measure(const Plan& plan, const Job& job, Server& server, FailedSetups& failedSetups, const Rig& rig,
                        const LoadWatcher& watcher, const std::stop_token& stop) {
    return Measurement(plan, job, server, failedSetups, rig, watcher, stop).take();
}

} // namespace benchscope::bench

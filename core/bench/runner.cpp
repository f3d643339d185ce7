#include "core/bench/runner.h"

#include "core/bench/preview.h"
#include "core/bench/sweep_study.h"
#include "core/data/text.h"
#include "core/platform/scratch_folder.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QUuid>

#include <numeric>

namespace benchscope::bench {
namespace {

using Seconds = std::chrono::duration<double>;

/// Tells the time left. pgbench's part is known; the estimate of the rest is corrected by how the jobs so far went.
class Countdown {
public:
    explicit Countdown(std::span<const Plan> plans) {
        for (const Plan& plan : plans) {
            for (const double overhead : overheadSeconds(plan)) {
                m_overheads.insert(m_overheads.end(), runsOfEachJob(plan), overhead);
                m_loadLeft += plan.experiment.timing.length() * runsOfEachJob(plan);
            }
        }
        m_overheadLeft = std::reduce(m_overheads.begin(), m_overheads.end());
        m_clock.start();
    }

    [[nodiscard]] Progress progress(const QString& activity, Seconds loadOfThisJob) const {
        const Seconds left = m_loadLeft - loadOfThisJob + Seconds(m_overheadLeft * m_correction);
        const Seconds spent = std::chrono::milliseconds(m_clock.elapsed());
        return {fill(Tr::tr("Run %1 of %2: %3"), m_jobsDone + 1, m_overheads.size(), activity), spent / (spent + left),
                std::chrono::ceil<std::chrono::seconds>(left)};
    }

    void beginPlan(const Plan& plan) {
        m_foreseen = plan.jobs.size() * (runsOfEachJob(plan) - 1);
        m_loadOfEach = plan.experiment.timing.length();
    }

    /// They come next, and find their data made.
    void addJobs(std::size_t count) {
        const std::size_t unforeseen = count - std::min(count, m_foreseen);
        const double overhead = m_overheads[m_jobsDone - 1];
        m_foreseen -= count - unforeseen;
        m_overheads.insert(m_overheads.begin() + static_cast<std::ptrdiff_t>(m_jobsDone), unforeseen, overhead);
        m_overheadLeft += overhead * static_cast<double>(unforeseen);
        m_loadLeft += m_loadOfEach * unforeseen;
    }

    /// A search may end sooner than was foreseen.
    void endPlan() {
        const auto first = m_overheads.begin() + static_cast<std::ptrdiff_t>(m_jobsDone);
        const auto last = first + static_cast<std::ptrdiff_t>(m_foreseen);
        m_overheadLeft -= std::reduce(first, last);
        m_loadLeft -= m_loadOfEach * m_foreseen;
        m_overheads.erase(first, last);
    }

    void finishJob() {
        constexpr double inertiaS = 10;
        m_loadLeft -= m_loadOfEach;
        m_loadDone += m_loadOfEach;
        m_overheadDone += m_overheads[m_jobsDone];
        m_overheadLeft -= m_overheads[m_jobsDone];
        ++m_jobsDone;

        const Seconds actual = std::chrono::milliseconds(m_clock.elapsed()) - m_loadDone;
        m_correction = (std::max(actual.count(), 0.0) + inertiaS) / (m_overheadDone + inertiaS);
    }

private:
    QElapsedTimer m_clock;
    std::vector<double> m_overheads;
    std::size_t m_jobsDone = 0;
    /// The runs of a search that are counted, though they are no jobs yet.
    std::size_t m_foreseen = 0;
    Seconds m_loadOfEach{};
    Seconds m_loadLeft{};
    Seconds m_loadDone{};
    double m_overheadLeft = 0;
    double m_overheadDone = 0;
    double m_correction = 1;
};

class Runner {
public:
    Runner(std::span<const Plan> plans, Recorder recorder, const Rig& rig, const RunObserver& observer,
           const Task& task)
        : m_plans(plans), m_recorder(std::move(recorder)), m_countdown(plans), m_rig(rig), m_observer(observer),
          m_task(task) {}

    Result<void> runPlan(std::size_t index) {
        const Plan& plan = m_plans[index];
        std::ranges::for_each(plan.notes, m_observer.onNotice);

        std::vector<std::unique_ptr<Server>> servers;
        for (std::size_t build = 0; build < plan.builds.size(); ++build) {
            servers.push_back(m_rig.server(plan, build, m_task.stop, m_observer.onNotice));
        }
        std::map<std::pair<std::size_t, QByteArray>, QString> lastUses;
        for (const Job& job : plan.jobs) {
            lastUses[{job.build, datasetOf(plan, job).key()}] = plan.experiment.isAdaptive() ? QString() : job.id;
        }

        // Rounds of another sitting were not neighbours of these, even if they ran the same points.
        const QString sitting = QUuid::createUuid().toString(QUuid::Id128).left(8);
        m_failedSetups.assign(plan.builds.size(), {});
        m_countdown.beginPlan(plan);
        Schedule schedule(plan);
        while (const auto job = schedule.next()) {
            Server& server = *servers[job->build];
            const Dataset dataset = datasetOf(plan, *job);
            const bool isHopeless = m_failedSetups[job->build].errorOf(dataset).has_value();
            Attempt attempt = TRY(attemptJob(plan, *job, server));
            attempt.run.pair = fill("%1/%2/%3", plan.experiment.name, sitting, job->round + 1);
            attempt.run.sequential = plan.experiment.maxRepeats.has_value();
            attempt.run.provenance.date = m_date;
            if (!schedule.accept(attempt)) {
                tellOfLengthening(plan, *job, *attempt.longer);
                server.endRun(dataset, false);
                continue;
            }

            if (attempt.run.failure && !isHopeless) {
                m_observer.onNotice(fill(Tr::tr("Failed: %1: %2."), labelOf(plan, *job), *attempt.run.failure));
            }
            TRY(record(attempt.run, index));
            server.endRun(dataset, lastUses[{job->build, dataset.key()}] == job->id);
            m_countdown.finishJob();

            if (const std::vector<Job> more = schedule.extend(); !more.empty()) {
                m_countdown.addJobs(more.size());
                m_observer.onMoreJobs(more);
            }
        }
        m_countdown.endPlan();
        return {};
    }

private:
    static QString labelOf(const Plan& plan, const Job& job) {
        return plan.experiment.name + ", " + jobLabel(plan, job);
    }

    Result<Attempt> attemptJob(const Plan& plan, const Job& job, Server& server) {
        const QString label = labelOf(plan, job);
        std::size_t ratesTold = 0;
        const LoadWatcher watcher = [&](Seconds elapsed, const std::vector<double>& rates) {
            m_task.report(m_countdown.progress(label, std::min<Seconds>(elapsed, plan.experiment.timing.length())));
            if (rates.size() != ratesTold) {
                ratesTold = rates.size();
                m_observer.onRates(label, rates);
            }
        };
        watcher({}, {});

        const auto available = server.ensureAvailable(datasetOf(plan, job));
        if (m_task.stop.stop_requested()) {
            return cancelled();
        }
        TRY(available);
        return measure(plan, job, server, m_failedSetups[job.build], m_rig, watcher, m_task.stop);
    }

    void tellOfLengthening(const Plan& plan, const Job& job, const Timing& timing) const {
        m_observer.onNotice(fill(Tr::tr("%1: the first plannings outweigh so short a run, so it is made again, with "
                                        "%2 s of warm-up and %3 s measured."),
                                 labelOf(plan, job), timing.warmup.count(), timing.duration.count()));
    }

    Result<void> record(Run& run, std::size_t plan) {
        auto stored = m_recorder.store(run, plan);
        if (stored) {
            m_observer.onRun(run);
        } else {
            m_observer.onUnstoredRun(run);
        }
        return stored;
    }

    std::span<const Plan> m_plans;
    Recorder m_recorder;
    Countdown m_countdown;
    /// For each build of the plan under way.
    std::vector<FailedSetups> m_failedSetups;
    const Rig& m_rig;
    const RunObserver& m_observer;
    const Task& m_task;
    /// A sweep that passes midnight is still one night of a history.
    QString m_date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
};

} // namespace

Result<void> runPlans(std::span<const Plan> plans, const QString& studyPath, const RunObserver& observer,
                      const Task& task, const Rig& rig) {
    Recorder recorder = TRY(Recorder::open(studyPath, plans));
    removeAbandonedFolders();

    BuildCache cache;
    std::vector<Plan> built(plans.begin(), plans.end());
    for (Plan& plan : built) {
        TRY(makeBuilds(plan, cache, task));
    }
    const auto undisturbed = TRY(cache.holdForMeasuring(task));

    Runner runner(built, std::move(recorder), rig, observer, task);
    for (std::size_t index = 0; index < plans.size(); ++index) {
        TRY(runner.runPlan(index));
    }
    return {};
}

} // namespace benchscope::bench

#include "core/bench/runner.h"

#include "core/bench/measurement.h"
#include "core/bench/plan/preview.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/platform/scratch_folder.h"
#include "core/store/study.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QUuid>

#include <numeric>

namespace benchscope::bench {
namespace {

using Seconds = std::chrono::duration<double>;

Result<Runs> storedRuns(const QString& path) {
    if (QFileInfo(path).size() == 0) {
        return Runs();
    }
    return Study::open(path, Study::Access::Read).and_then([&](const Study& study) {
        return study.runs(Study::Detail::Skip);
    });
}

/// Commits runs to a study that is not created or changed before the first one has ended.
class Recorder {
public:
    static Result<Recorder> open(const QString& path) {
        Recorder recorder;
        recorder.m_path = path;
        if (path.isEmpty()) {
            return recorder;
        }
        const QFileInfo file(path);
        if (!QFileInfo(file.absolutePath()).isWritable() || (file.exists() && !file.isWritable())) {
            return badInput(Tr::tr("a study cannot be written there"), path);
        }
        return storedRuns(path).map([&](const Runs& runs) {
            for (const Run& run : runs) {
                if (run.failure) {
                    recorder.m_failedAttempts[run.job].push_back(run.id);
                }
            }
            return recorder;
        });
    }

    Result<void> store(const Run& run) {
        if (m_path.isEmpty()) {
            return {};
        }
        return Study::open(m_path, Study::Access::Write)
            .and_then([&](Study study) {
                const auto attempts = m_failedAttempts.extract(run.job);
                return study.add({&run, 1}).and_then([&](const std::vector<qint64>& added) {
                    return attempts && !added.empty() ? study.remove(attempts.mapped()) : Result<void>();
                });
            })
            .map_error([](Error error) {
                error.kind = ErrorKind::BenchmarkFailed;
                return error;
            });
    }

private:
    QString m_path;
    std::map<QString, std::vector<qint64>> m_failedAttempts;
};

/// Tells the time left. pgbench's part is known; the estimate of the rest is corrected by how the jobs so far went.
class Countdown {
public:
    explicit Countdown(std::span<const Plan> plans) {
        for (const Plan& plan : plans) {
            const std::vector<double> overheads = overheadSeconds(plan);
            m_overheads.insert(m_overheads.end(), overheads.begin(), overheads.end());
            m_loadLeft += plan.experiment.timing.length() * plan.jobs.size();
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

    void finishJob(Seconds load) {
        constexpr double inertiaS = 10;
        m_loadLeft -= load;
        m_loadDone += load;
        m_overheadDone += m_overheads[m_jobsDone];
        m_overheadLeft -= m_overheads[m_jobsDone++];
        const Seconds actual = std::chrono::milliseconds(m_clock.elapsed()) - m_loadDone;
        m_correction = (std::max(actual.count(), 0.0) + inertiaS) / (m_overheadDone + inertiaS);
    }

private:
    QElapsedTimer m_clock;
    std::vector<double> m_overheads;
    std::size_t m_jobsDone = 0;
    Seconds m_loadLeft{};
    Seconds m_loadDone{};
    double m_overheadLeft = 0;
    double m_overheadDone = 0;
    double m_correction = 1;
};

struct Session {
    Recorder recorder;
    Countdown countdown;
    const RunObserver& observer;
    const Task& task;
    /// By point, so that its repeats begin with the times that the first one needed.
    std::map<Params, Timing> timings;

    Result<void> runPlan(const Plan& plan) {
        timings.clear();
        // Rounds of another sitting were not neighbours of these, even if they ran the same points.
        const QString sitting = QUuid::createUuid().toString(QUuid::Id128).left(8);
        std::vector<std::unique_ptr<Server>> servers;
        for (std::size_t build = 0; build < plan.builds.size(); ++build) {
            servers.push_back(makeServer(plan, build, task.stop, observer.onNotice));
        }
        std::map<std::pair<std::size_t, QByteArray>, const Job*> lastUses;
        for (const Job& job : plan.jobs) {
            lastUses[{job.build, datasetOf(plan, job).key()}] = &job;
        }
        for (const Job& job : plan.jobs) {
            if (auto done = runJob(plan, job, *servers[job.build], sitting); !done) {
                return done;
            }
            const Dataset dataset = datasetOf(plan, job);
            servers[job.build]->endRun(dataset, lastUses.at({job.build, dataset.key()}) == &job);
            countdown.finishJob(plan.experiment.timing.length());
        }
        return {};
    }

    Result<void> runJob(const Plan& plan, const Job& job, Server& server, const QString& sitting) {
        const QString label = plan.experiment.name + ", " + jobLabel(plan, job);
        auto run = measureLongEnough(plan, job, server, label);
        if (!run) {
            return task.stop.stop_requested() ? cancelled() : failure(run);
        }

        run->pair = fill("%1/%2/%3", plan.experiment.name, sitting, job.round + 1);
        if (run->failure) {
            observer.onNotice(fill(Tr::tr("Failed: %1: %2."), label, *run->failure));
        }
        auto stored = recorder.store(*run);
        (stored ? observer.onRun : observer.onUnstoredRun)(*run);
        return stored;
    }

    Result<Run> measureLongEnough(const Plan& plan, Job job, Server& server, const QString& label) {
        std::size_t ratesTold = 0;
        const LoadWatcher watcher = [&](Seconds elapsed, const std::vector<double>& rates) {
            task.report(countdown.progress(label, std::min<Seconds>(elapsed, plan.experiment.timing.length())));
            if (rates.size() != ratesTold) {
                ratesTold = rates.size();
                observer.onRates(label, rates);
            }
        };

        // The first longer run shows what the later executions take, and so how long the second must be.
        constexpr int mostLengthenings = 2;
        Timing& timing = timings.try_emplace(job.params, job.timing).first->second;
        for (int lengthenings = 0;; ++lengthenings) {
            job.timing = timing;
            watcher({}, {});
            TRY(server.ensureAvailable());
            const Attempt attempt = TRY(measure(plan, job, server, watcher, task.stop));
            if (!attempt.longer || lengthenings == mostLengthenings) {
                return attempt.run;
            }

            timing = *attempt.longer;
            observer.onNotice(fill(Tr::tr("%1: the first plannings outweigh so short a run, so it is made again, with "
                                          "%2 s of warm-up and %3 s measured."),
                                   label, timing.warmup.count(), timing.duration.count()));
            server.endRun(datasetOf(plan, job), false);
        }
    }
};

/// A sweep that is resumed must not mix placements: with few clients they give different figures.
void keepPlacement(Plan& plan, const Run& finished) {
    const auto recorded = finished.provenance.facts.find(fact::placement);
    const bool wasTogether = recorded != finished.provenance.facts.end() && recorded->second == "together";
    if (wasTogether != (plan.experiment.placement == Placement::Together)) {
        plan.experiment.placement = wasTogether ? Placement::Together : Placement::Free;
        plan.notes << fill(Tr::tr("The finished runs had placement = \"%1\", so the others get it too."),
                           QString(wasTogether ? "together" : "free"));
    }
}

} // namespace

Result<Runs> skipFinishedJobs(std::vector<Plan>& plans, const QString& studyPath) {
    return storedRuns(studyPath).map([&](const Runs& stored) {
        std::map<QString, const Run*> finished;
        for (const Run& run : stored) {
            if (!run.failure) {
                finished[run.job] = &run;
            }
        }
        Runs skipped;
        for (Plan& plan : plans) {
            for (const Job& job : plan.jobs) {
                if (finished.contains(job.id)) {
                    skipped.push_back(*finished[job.id]);
                }
            }
            if (std::erase_if(plan.jobs, [&](const Job& job) { return finished.contains(job.id); }) > 0 &&
                !plan.jobs.empty()) {
                keepPlacement(plan, skipped.back());
            }
        }
        return skipped;
    });
}

Result<void> runPlans(std::span<const Plan> plans, const QString& studyPath, const RunObserver& observer,
                      const Task& task) {
    auto recorder = Recorder::open(studyPath);
    if (!recorder) {
        return failure(recorder);
    }
    removeAbandonedFolders();
    Session session{std::move(*recorder), Countdown(plans), observer, task};
    for (const Plan& plan : plans) {
        std::ranges::for_each(plan.notes, observer.onNotice);
        if (auto done = session.runPlan(plan); !done) {
            return done;
        }
    }
    return {};
}

} // namespace benchscope::bench

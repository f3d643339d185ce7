#include "core/bench/stored_sweeps.h"

#include "core/bench/plan/further_jobs.h"
#include "core/bench/plan/schedule.h"
#include "core/bench/sweep_study.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/models/locks.h"

#include <QRegularExpression>

#include <set>

namespace benchscope::bench {
namespace {

/// Adding repeats changes the stored text, but not what its earlier runs are.
QString withoutRepeats(QString text) {
    static const QRegularExpression line(R"(^(?:max_)?repeats = .*\n)", QRegularExpression::MultilineOption);
    return text.remove(line);
}

RunRefs runsMadeBy(const ExperimentSource& source, const Runs& runs) {
    const QString wanted = withoutRepeats(source.text);
    std::map<QString, bool> verdicts;
    RunRefs made;
    for (const Run& run : runs) {
        const auto [verdict, isNew] = verdicts.try_emplace(run.provenance.experiment);
        if (isNew) {
            verdict->second = withoutRepeats(run.provenance.experiment) == wanted;
        }
        if (verdict->second) {
            made.push_back(&run);
        }
    }
    return made;
}

/// The version decides which points are left out. A build that has no run yet is taken to lack nothing.
Build recordedBuild(const QString& name, const RunRefs& runs) {
    constexpr int futureVersion = 99;
    for (const Run* run : runs | std::views::reverse) {
        const auto major = majorVersion(factOf(*run, fact::serverVersion));
        if (major && (name.isEmpty() || textParam(run->params, param::variant) == name)) {
            return {name.isEmpty() ? fill("PostgreSQL %1", *major) : name, {.major = *major}};
        }
    }
    return {name, {.major = futureVersion}};
}

Result<Plan> recordedPlan(const Experiment& experiment, const RunRefs& runs) {
    Plan plan{.experiment = experiment, .memoryLimitBytes = memoryLimitOf(experiment)};
    if (experiment.needsExistingServer) {
        plan.existingServer = Address();
    }

    for (const NamedBuild& build : experiment.builds) {
        plan.builds.push_back(recordedBuild(build.name, runs));
    }
    if (plan.builds.empty()) {
        plan.builds.push_back(recordedBuild(experiment.variant, runs));
    }

    plan.pgbench = std::ranges::max(plan.builds, {}, [](const Build& build) { return build.postgres.major; }).postgres;
    plan.loadPgbench = plan.pgbench;
    TRY(scheduleJobs(plan));
    return plan;
}

/// Each needs at least one more run.
std::ptrdiff_t searchesGoingOn(const Plan& plan, const RunRefs& own) {
    Runs made;
    std::ranges::transform(own, std::back_inserter(made), [](const Run* run) { return *run; });
    return std::ssize(furtherJobs(plan, made));
}

Result<StoredSweep> sweepOf(const ExperimentSource& source, const Runs& runs) {
    const Experiment experiment = TRY(parseExperiment(source));
    const RunRefs own = runsMadeBy(source, runs);
    const Plan plan = TRY(recordedPlan(experiment, own));
    std::set<QString> planned;
    for (const Job& job : plan.jobs) {
        planned.insert(job.id);
    }

    // A job's id also depends on the cores and on an existing server's address, so its own runs count under any id.
    std::set<QString> done;
    for (const Run* run : own) {
        if (!run->failure && run->job.section(u'/', -1).toInt() <= experiment.repeats) {
            done.insert(run->job);
        }
    }
    for (const Run& run : runs) {
        if (!run.failure && planned.contains(run.job)) {
            done.insert(run.job);
        }
    }

    const auto unmade = std::max<std::ptrdiff_t>(std::ssize(planned) - std::ssize(done), 0);
    const auto left = unmade + (experiment.rateLimit ? searchesGoingOn(plan, own) : 0);
    return StoredSweep{experiment.name,
                       source,
                       experiment.maxRepeats ? "max_repeats" : "repeats",
                       experiment.maxRepeats.value_or(experiment.repeats),
                       experiment.needsExistingServer,
                       static_cast<int>(left)};
}

} // namespace

Result<std::vector<StoredSweep>> storedSweeps(const QString& studyPath) {
    const std::vector<ExperimentSource> sources = TRY(storedExperiments(studyPath));
    const Study study = TRY(Study::open(studyPath, Study::Access::Read));
    const Runs runs = TRY(study.runs(Study::Detail::Skip));

    std::vector<StoredSweep> sweeps;
    for (const ExperimentSource& source : sources) {
        if (const auto sweep = sweepOf(source, runs)) {
            sweeps.push_back(*sweep);
        }
    }
    return sweeps;
}

} // namespace benchscope::bench

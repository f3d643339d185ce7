#include "core/bench/plan/schedule.h"

#include "core/bench/builds/digest.h"
#include "core/bench/plan/demands.h"
#include "core/bench/plan/further_jobs.h"
#include "core/data/secrets.h"
#include "core/data/sql_script.h"
#include "core/data/text.h"
#include "core/design/factor.h"

namespace benchscope::bench {
namespace {

std::map<QString, TextMap> blankedVariables(const Experiment& experiment) {
    std::map<QString, TextMap> blanks;
    for (const Sweep& sweep : experiment.sweeps) {
        TextMap variables;
        Run trial{.job = experiment.name + u'/'};
        for (const auto& [key, choices] : sweep.axes) {
            if (key.startsWith(variablesPrefix) && !choices.values.isEmpty()) {
                const QString name = key.section('.', 1);
                variables[name] = choices.values.front();
                trial.params[name] = choices.values.front();
            }
        }
        trial.provenance.setupSql = substituteVariables(experiment.setupSql, variables);
        for (const WorkloadScript& script : experiment.scripts) {
            trial.provenance.scripts.push_back({script.name, script.text.value_or("")});
        }
        for (const Query& query : experiment.queries) {
            trial.provenance.scripts.push_back({query.name, query.sql});
        }
        removeSecrets(trial);

        for (const auto& [name, value] : trial.params) {
            if (toText(value) != blankedPassword) {
                continue;
            }
            // Numbers keep the points of a sweep apart.
            TextMap& standIns = blanks[variablesPrefix + name];
            for (const QString& password : sweep.axes.at(variablesPrefix + name).values) {
                standIns.emplace(password,
                                 blankedPassword + (standIns.empty() ? "" : QString::number(standIns.size() + 1)));
            }
        }
    }
    return blanks;
}

Params paramsOf(const Plan& plan, const Build& build, const Point& point) {
    Params params{{param::experiment, plan.experiment.name}, {param::variant, build.name}};
    for (const auto& [name, value] : plan.experiment.labels) {
        params[name] = paramValue(name, value);
    }

    for (const auto& [key, value] : point.values) {
        const QString name = key.contains('.') ? key.section('.', 1) : key;
        const auto blanks = plan.blankedVariables.find(key);
        const bool isPassword = blanks != plan.blankedVariables.end() && blanks->second.contains(value);
        params[name] = isPassword ? blanks->second.at(value) : paramValue(name, value);
    }
    return params;
}

/// Of all that shapes a run, apart from its point. A digest of a password would let anyone test guesses at it.
QString methodDigest(const Plan& plan) {
    const Experiment& experiment = plan.experiment;
    QStringList parts{fill("%1 %2 %3 %4 %5", experiment.timing.duration.count(), experiment.timing.warmup.count(),
                           experiment.seed, static_cast<int>(experiment.schema), static_cast<int>(experiment.log)),
                      withoutSecrets(experiment.setupSql),
                      plan.existingServer ? "at " + plan.existingServer->pgbenchArgument() : ""};
    if (experiment.log == LogKind::Sampled) {
        parts << exactNumber(experiment.samplingRate);
    }

    if (experiment.isInPlace || !experiment.templateDatabase.isEmpty()) {
        parts << "on" << experiment.templateDatabase;
    }
    if (!experiment.dumpHash.isEmpty()) {
        parts << experiment.dumpHash;
    }

    parts << experiment.tablespaceDirs << experiment.tablespaceNames << experiment.loadHosts;
    for (const WorkloadScript& script : experiment.scripts) {
        parts << withoutSecrets(script.text.value_or(script.name)) << QString::number(script.weight);
    }

    for (const Query& query : experiment.queries) {
        parts << withoutSecrets(query.sql) << QString::number(experiment.executions);
    }
    if (experiment.transactions) {
        parts << "transactions" << QString::number(*experiment.transactions);
    }
    for (const auto& [name, choices] : experiment.cluster) {
        parts << name << choices.values;
    }
    if (experiment.dataChecksums) {
        parts << "data_checksums" << (*experiment.dataChecksums ? "on" : "off");
    }
    if (experiment.disk != DiskDescription()) {
        std::ranges::copy(std::views::values(diskTexts(experiment.disk)), std::back_inserter(parts));
    }
    return digestOf(parts).toHex();
}

QString jobId(const Plan& plan, const Job& job, const QString& method) {
    QStringList parts{method};
    for (const auto& [key, value] : job.params) {
        parts << key << toText(value);
    }
    const QString which = job.profiled ? "profile" : QString::number(job.repeat + 1);
    return fill("%1/%2/%3", plan.experiment.name, QString(digestOf(parts).left(8).toHex()), which);
}

std::vector<Job> variantsOf(Plan& plan, const std::vector<Point>& group) {
    std::vector<Job> variants;
    for (const Point& point : group) {
        for (std::size_t build = 0; build < plan.builds.size(); ++build) {
            const auto reason = obstacle(plan, plan.builds[build], point);
            if (!reason) {
                variants.push_back({.build = build,
                                    .point = point,
                                    .params = paramsOf(plan, plan.builds[build], point),
                                    .timing = plan.experiment.timing});
                continue;
            }

            const QString note = fill(Tr::tr("Left out for %1: %2."), plan.builds[build].name, *reason);
            if (!plan.notes.contains(note)) {
                plan.notes << note;
            }
        }
    }
    return variants;
}

void addRounds(Plan& plan, const std::vector<std::vector<Point>>& groups) {
    const QString method = methodDigest(plan);
    // A search begins with one run at no fixed rate, and repeats only its answer.
    const int rounds = plan.experiment.rateLimit ? 1 : plan.experiment.repeats + (plan.experiment.profiles ? 1 : 0);

    int round = 0;
    for (const std::vector<Point>& group : groups) {
        const std::vector<Job> variants = variantsOf(plan, group);
        for (int repeat = 0; repeat < rounds; ++repeat, ++round) {
            for (std::size_t index = 0; index < variants.size(); ++index) {
                Job& job = plan.jobs.emplace_back(variants[round % 2 == 0 ? index : variants.size() - 1 - index]);
                job.profiled = repeat == plan.experiment.repeats;
                job.repeat = job.profiled ? 0 : repeat;
                job.round = round;
                job.id = jobId(plan, job, method);
            }
            if (repeat == 0 && plan.experiment.isAdaptive()) {
                plan.firstRounds.emplace_back(plan.jobs.end() - std::ssize(variants), plan.jobs.end());
            }
        }
    }
}

Result<void> checkRoles(const Plan& plan) {
    const Roles& roles = plan.experiment.roles;
    Runs planned;
    std::ranges::transform(plan.jobs, std::back_inserter(planned),
                           [](const Job& job) { return Run{.params = job.params}; });
    const RunRefs runs = refsOf(planned);

    for (const QString& key : {roles.by, roles.x}) {
        if (!key.isEmpty() && !paramKeys(runs).contains(key)) {
            return badInput("[design]: " + noSuchParam(runs, key).value().cause, plan.experiment.file);
        }
    }

    // The baseline of a single level may be run later.
    QStringList levels;
    const QStringList varying = varyingParams(runs);
    for (const QString& key : varying) {
        if (roles.by.isEmpty() || roles.by == key) {
            levels << factorOf(runs, key).levels;
        }
    }
    if (!roles.baseline.isEmpty() && !levels.isEmpty() && !levels.contains(roles.baseline)) {
        return badInput(fill(Tr::tr("[design]: the baseline \"%1\" is none of: %2"), roles.baseline, fewNames(levels)),
                        plan.experiment.file);
    }
    return {};
}

} // namespace

Result<void> scheduleJobs(Plan& plan) {
    const auto groups = TRY(pointGroups(plan.experiment));
    plan.blankedVariables = blankedVariables(plan.experiment);
    addRounds(plan, groups);

    if (plan.jobs.empty()) {
        return badInput(fill(Tr::tr("no point can be run. %1"), plan.notes.join(' ').chopped(1)), plan.experiment.file);
    }

    const auto hasRivals = [](const std::vector<Job>& variants) { return variants.size() > 1; };
    if (plan.experiment.maxRepeats && std::ranges::none_of(plan.firstRounds, hasRivals)) {
        return badInput(
            Tr::tr("repeats = \"auto\" goes on until a verdict, and so needs two builds or settings to compare"),
            plan.experiment.file);
    }

    const auto mayBeLengthened = [](const Job& job) {
        return job.point.isPrepared() && job.params.contains(param::partitions) && !job.timing.isOpenEnded();
    };
    if (std::ranges::any_of(plan.jobs, mayBeLengthened)) {
        plan.notes << Tr::tr(
            "A prepared statement is slow until its plan is cached, so some runs may be made again, for longer.");
    }

    for (std::size_t build = 0; build < plan.builds.size(); ++build) {
        plan.builds[build].clusterSettings = clusterSettings(plan, build);
    }
    return plan.experiment.roles == Roles() ? Result<void>() : checkRoles(plan);
}

QString jobLabel(const Plan& plan, const Job& job) {
    Params params = job.params;
    params.erase(param::experiment);
    params.erase(param::threads);
    const QString label = describe(params);
    if (job.profiled) {
        return fill(Tr::tr("%1, profile"), label);
    }
    return plan.experiment.repeats == 1 && job.repeat == 0 ? label
                                                           : fill(Tr::tr("%1, repeat %2"), label, job.repeat + 1);
}

QString setupId(const Experiment& experiment) {
    const QStringList recipe{schemaNames[static_cast<int>(experiment.schema)],
                             withoutSecrets(experiment.setupSql).trimmed()};
    return digestOf(recipe).left(4).toHex();
}

std::optional<Job> Schedule::next() const {
    if (m_jobsDone == m_jobs.size()) {
        return std::nullopt;
    }

    Job job = m_jobs[m_jobsDone];
    if (const auto needed = m_timings.find(job.params); needed != m_timings.end()) {
        job.timing = needed->second;
    }
    return job;
}

bool Schedule::accept(const Attempt& attempt) {
    // The first longer run shows what the later executions take, and so how long the second must be.
    constexpr int mostLengthenings = 2;
    if (attempt.longer && m_lengthenings < mostLengthenings) {
        m_timings[m_jobs[m_jobsDone].params] = *attempt.longer;
        ++m_lengthenings;
        return false;
    }

    if (m_plan.experiment.isAdaptive()) {
        Run& kept = m_runs.emplace_back(attempt.run);
        kept.detail = nullptr;
    }
    ++m_jobsDone;
    m_lengthenings = 0;
    return true;
}

std::vector<Job> Schedule::extend() {
    if (m_jobsDone < m_jobs.size()) {
        return {};
    }

    m_jobs = furtherJobs(m_plan, m_runs);
    m_jobsDone = 0;
    return m_jobs;
}

} // namespace benchscope::bench

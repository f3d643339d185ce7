#include "core/bench/sweep_study.h"

#include "core/bench/experiment/experiment_text.h"
#include "core/bench/experiment/named_builds.h"
#include "core/bench/plan/further_jobs.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/inputs/detail_link.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace benchscope::bench {
namespace {

Result<Runs> storedRuns(const QString& path) {
    if (QFileInfo(path).size() == 0) {
        return Runs();
    }
    const Study study = TRY(Study::open(path, Study::Access::Read));
    Runs runs = TRY(study.runs(Study::Detail::Skip));
    linkToStudy(runs, path);
    return runs;
}

/// Where either binary is not known, the version is all that can be compared.
bool isOfBuild(const Run& run, const Build& build) {
    const QString hash = factOf(run, fact::build);
    if (!hash.isEmpty() && !build.hash.isEmpty()) {
        return hash == build.hash;
    }

    const QString version = build.postgres.version.section(u' ', 0, 0);
    return version.isEmpty() || version == factOf(run, fact::serverVersion).section(u' ', 0, 0);
}

/// A sweep that is resumed must not mix placements: with few clients they give different figures.
void keepPlacement(Plan& plan, const Run& finished) {
    const Placement earlier = factOf(finished, fact::placement) == "together" ? Placement::Together : Placement::Free;
    if (earlier != plan.experiment.placement) {
        plan.experiment.placement = earlier;
        plan.notes << fill(Tr::tr("The finished runs had placement = \"%1\", so the others get it too."),
                           placementNames[static_cast<int>(earlier)]);
    }
}

QString buildText(const QString& hash, const QString& version) {
    return hash.isEmpty() ? version.section(u' ', 0, 0) : hash;
}

QString rebuiltNote(const Build& build, const Run& earlier) {
    return fill(Tr::tr("%1 is another build than before (%2, and was %3), so its runs are made again. The earlier ones "
                       "stay in the study, and are never taken for repeats of these."),
                build.name, buildText(build.hash, build.postgres.version),
                buildText(factOf(earlier, fact::build), factOf(earlier, fact::serverVersion)));
}

/// The newest result of the job that is of its build; null if there is none.
const Run* resultOf(const Job& job, const Plan& plan, const std::map<QString, RunRefs>& resultsByJob) {
    const RunRefs results = resultsByJob.contains(job.id) ? resultsByJob.at(job.id) : RunRefs();
    const auto own = std::find_if(results.rbegin(), results.rend(),
                                  [&](const Run* run) { return isOfBuild(*run, plan.builds[job.build]); });
    return own == results.rend() ? nullptr : *own;
}

/// Those that `repeats = "auto"` has added.
Runs finishedLaterRepeats(const Plan& plan, const std::map<QString, RunRefs>& resultsByJob) {
    Runs finished;
    for (const Job& first : plan.firstRounds | std::views::join) {
        for (int repeat = plan.experiment.repeats; repeat < plan.experiment.maxRepeats; ++repeat) {
            if (const Run* result = resultOf(laterRepeat(first, repeat), plan, resultsByJob)) {
                finished.push_back(*result);
            }
        }
    }
    return finished;
}

/// A search asks for the same rates again, as long as it gets the same results.
void replaySearch(const Plan& plan, const std::map<QString, RunRefs>& resultsByJob, Runs& finished) {
    // A run that the user has excluded leaves its rate open, so the search would ask for it without end.
    std::set<QString> replayed;
    std::size_t known = 0;
    while (known < finished.size()) {
        known = finished.size();
        for (const Job& job : furtherJobs(plan, finished)) {
            const Run* result = resultOf(job, plan, resultsByJob);
            if (result != nullptr && !replayed.contains(job.id)) {
                replayed.insert(job.id);
                finished.push_back(*result);
            }
        }
    }
}

Runs takeFinishedJobs(Plan& plan, const std::map<QString, RunRefs>& resultsByJob) {
    Runs finished;
    std::vector<Job> left;
    QStringList notes;
    for (const Job& job : plan.jobs) {
        const Build& build = plan.builds[job.build];
        const Run* own = resultOf(job, plan, resultsByJob);
        if (own == nullptr) {
            left.push_back(job);
            if (resultsByJob.contains(job.id)) {
                notes << rebuiltNote(build, *resultsByJob.at(job.id).back());
            }
            continue;
        }

        finished.push_back(*own);
        if (factOf(*own, fact::build).isEmpty() && !build.hash.isEmpty()) {
            notes << fill(
                Tr::tr("The finished runs of %1 do not record their binary. They count as done, but are never "
                       "taken for repeats of new ones."),
                build.name);
        }
    }

    std::ranges::move(finishedLaterRepeats(plan, resultsByJob), std::back_inserter(finished));
    if (plan.experiment.rateLimit) {
        replaySearch(plan, resultsByJob, finished);
    }
    plan.finished = plan.experiment.isAdaptive() ? finished : Runs();
    plan.jobs = left.empty() ? furtherJobs(plan, finished) : std::move(left);
    if (!plan.jobs.empty()) {
        notes.removeDuplicates();
        plan.notes << notes;
    }
    if (!plan.jobs.empty() && !finished.empty()) {
        keepPlacement(plan, finished.back());
    }
    return finished;
}

/// The same for the repeats of one job by one build.
QString pointOfJob(const Run& run) {
    return withoutRepeat(run.job) + u'/' + factOf(run, fact::build);
}

std::set<QString> judgedPoints(const Runs& runs) {
    static const QRegularExpression line(R"(^repeats = (\d+)$)", QRegularExpression::MultilineOption);
    std::map<QString, int> counts;
    std::set<QString> judged;
    for (const Run& run : runs) {
        const int planned = line.match(run.provenance.experiment).captured(1).toInt();
        if (!isUsable(run) || planned == 0) {
            continue;
        }

        const QString point = pointOfJob(run);
        ++counts[point];
        if (counts[point] >= std::max(planned, 2)) {
            judged.insert(point);
        }
    }
    return judged;
}

/// A library that goes by a bare name comes from the build's own folder.
bool runsProgram(const QString& setting, const QString& value) {
    const bool namesLibrary = setting.contains("librar") || setting == "jit_provider" || setting.endsWith("_path");
    return setting.endsWith("_command") || (namesLibrary && value.contains(u'/'));
}

/// By the keys that `--set` takes.
std::map<QString, QStringList> pathsIn(const Experiment& experiment) {
    std::map<QString, QStringList> paths{{"pgbench", {experiment.pgbench}},
                                         {"tablespace_dirs", experiment.tablespaceDirs},
                                         {"load_hosts", experiment.loadHosts},
                                         {"ssh_options", experiment.sshOptions}};
    if (experiment.isInPlace) {
        paths["in_place"] << "true";
    }
    if (experiment.loadPgbench != Experiment().loadPgbench) {
        paths["load_pgbench"] << experiment.loadPgbench;
    }
    for (const auto& [name, folder, recipe] : experiment.builds) {
        paths[buildsPrefix + name] << folder;
        if (!recipe) {
            continue;
        }
        for (const auto& [key, values] : recipeValues(*recipe)) {
            paths[buildsPrefix + name + u'.' + key] = values;
        }
    }

    const auto addSettings = [&](const std::map<QString, Choices>& settings, const QString& prefix) {
        for (const auto& [key, choices] : settings) {
            for (const QString& value : choices.values) {
                if (runsProgram(key.section('.', -1), value)) {
                    paths[prefix + key] << value;
                }
            }
        }
    };
    addSettings(experiment.cluster, clusterPrefix);
    for (const Sweep& sweep : experiment.sweeps) {
        addSettings(sweep.axes, {});
    }
    return paths;
}

} // namespace

Result<Recorder> Recorder::open(const QString& path, std::span<const Plan> plans) {
    Recorder recorder;
    recorder.m_path = path;
    if (path.isEmpty()) {
        return recorder;
    }

    const QFileInfo file(path);
    if (!QFileInfo(file.absolutePath()).isWritable() || (file.exists() && !file.isWritable())) {
        return badInput(Tr::tr("a study cannot be written there"), path);
    }

    const Runs runs = TRY(storedRuns(path));
    for (const Run& run : runs) {
        if (run.failure) {
            recorder.m_failedAttempts[run.job].push_back(run.id);
        }
    }
    recorder.m_judgedPoints = judgedPoints(runs);

    for (const Plan& plan : plans) {
        recorder.m_experiments.push_back({plan.experiment.name, experimentText(plan.experiment)});
    }
    return recorder;
}

Result<void> Recorder::store(Run& run, std::size_t plan) {
    if (m_path.isEmpty()) {
        return {};
    }

    run.provenance.experiment = m_experiments[plan].text;
    run.sequential = run.sequential || m_judgedPoints.contains(pointOfJob(run));
    auto written = write(run);
    if (!written) {
        run.id = 0;
        written.error().kind = ErrorKind::BenchmarkFailed;
    }
    return written;
}

Result<void> Recorder::write(Run& run) {
    Study study = TRY(Study::open(m_path, Study::Access::Write));
    const auto attempts = m_failedAttempts.extract(run.job);
    const auto work = [&]() -> Result<void> {
        if (!m_hasWritten) {
            TRY(study.addExperiments(m_experiments));
        }

        const std::vector<qint64> added = TRY(study.add({&run, 1}));
        run.id = added.empty() ? 0 : added.front();
        return attempts && !added.empty() ? study.remove(attempts.mapped()) : Result<void>();
    };
    TRY(study.transaction(work));

    m_hasWritten = true;
    return {};
}

Result<Runs> skipFinishedJobs(std::vector<Plan>& plans, const QString& studyPath) {
    const Runs stored = TRY(storedRuns(studyPath));
    std::map<QString, RunRefs> resultsByJob;
    for (const Run& run : stored) {
        if (!run.failure) {
            resultsByJob[run.job].push_back(&run);
        }
    }

    Runs skipped;
    for (Plan& plan : plans) {
        std::ranges::move(takeFinishedJobs(plan, resultsByJob), std::back_inserter(skipped));
    }
    return skipped;
}

Result<std::vector<ExperimentSource>> storedExperiments(const QString& studyPath) {
    const Study study = TRY(Study::open(studyPath, Study::Access::Read));
    const std::vector<StoredExperiment> all = TRY(study.experiments());
    if (all.empty()) {
        return badInput(Tr::tr("the study holds no experiment; name the experiment's file, and the study with --into"),
                        studyPath);
    }

    std::vector<ExperimentSource> sources;
    std::set<QString> names;
    for (const StoredExperiment& experiment : all | std::views::reverse) {
        if (names.insert(experiment.name).second) {
            sources.insert(sources.begin(), {experiment.text, studyPath, true});
        }
    }
    return sources;
}

Result<QStringList> unconfirmedPaths(const Request& request) {
    QStringList ownKeys;
    std::ranges::copy(std::views::keys(request.overrides.lists), std::back_inserter(ownKeys));
    for (const QString& assignment : request.overrides.assignments) {
        ownKeys << assignment.section('=', 0, 0).trimmed();
    }

    QStringList unconfirmed;
    for (const ExperimentSource& source : request.sources) {
        if (!source.isStored) {
            continue;
        }

        const Experiment experiment = TRY(parseExperiment(source, request.overrides));
        const bool hasOwnBuilds = !request.builds.empty() || ownKeys.contains(sourceKey);
        for (const auto& [key, paths] : pathsIn(experiment)) {
            const bool isReplaced = ownKeys.contains(key) || (key.startsWith(buildsPrefix) && hasOwnBuilds);
            if (!isReplaced && !paths.join(QString()).isEmpty()) {
                unconfirmed << key + u'=' + paths.join(u',');
            }
        }
    }
    unconfirmed.removeDuplicates();
    return unconfirmed;
}

} // namespace benchscope::bench

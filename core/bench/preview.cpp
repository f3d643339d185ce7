#include "core/bench/preview.h"

#include "core/analysis/rate_search.h"
#include "core/bench/builds/build_cache.h"
#include "core/bench/load/workload.h"
#include "core/bench/plan/dataset.h"
#include "core/bench/plan/schedule.h"
#include "core/bench/server/cluster.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

#include <numeric>
#include <set>

namespace benchscope::bench {
namespace {

/// Stand for names that are chosen at random when the run starts.
const ClusterFolders ownFolders{.home = "TEMPORARY_FOLDER", .data = "TEMPORARY_FOLDER/data"};
const ClusterFolders emulatedFolders{.home = "TEMPORARY_FOLDER", .data = "DISK_1/data", .wal = "DISK_1/wal"};
const QString scratchDatabase = QStringLiteral("benchscope_ID");

QString comment(const QString& text) {
    return "# " + text.simplified() + '\n';
}

QString indented(const QString& text) {
    return "    " + text.trimmed().replace('\n', "\n    ") + '\n';
}

QString databaseArgument(const Plan& plan, const Job& job) {
    if (!plan.existingServer) {
        return Cluster::databaseName;
    }

    const Address& server = *plan.existingServer;
    return (plan.experiment.isInPlace ? server : server.with("dbname", scratchDatabase))
        .withSettings(job.point.settings())
        .pgbenchArgument();
}

bool isYetToBeBuilt(const Build& build) {
    return build.source && !BuildCache().has(*build.source);
}

QString sourceComment(const Build& build) {
    QStringList facts;
    for (const auto& [name, value] : build.source->facts()) {
        facts << name + u'=' + value;
    }
    return comment(
        fill(isYetToBeBuilt(build) ? Tr::tr("%1 is built from %2: %3.") : Tr::tr("%1 was built from %2: %3."),
             build.name, build.source->repository, listText(facts)));
}

/// Writes the steps of a plan's jobs, leaving out what an earlier job has done already.
class StepWriter {
public:
    explicit StepWriter(const Plan& plan) : m_plan(plan) {}

    QString stepsOf(const Job& job) {
        QString steps = m_plan.existingServer ? QString() : serverSteps(job);
        steps += dataSteps(job);
        if (job.profiled) {
            steps += comment(Tr::tr("perf records the backends of this run."));
        }
        return steps + loadSteps(job);
    }

private:
    QString serverSteps(const Job& job) {
        const Build& build = m_plan.builds[job.build];
        const auto disks = job.point.whole(param::disks);
        const ClusterFolders& folders = disks ? emulatedFolders : ownFolders;
        QString steps;
        if (disks) {
            steps += comment(fill(Tr::tr("A new cluster, on emulated disks: %1."), *disks));
            m_started.clear();
            m_made.clear();
        }
        if (!m_started.contains(job.build)) {
            steps += shellLine(Cluster::initCommand(build.postgres, folders, m_plan.experiment.dataChecksums)) + '\n';
        }

        TextMap settings = job.point.settings();
        settings.insert(build.clusterSettings.begin(), build.clusterSettings.end());
        const QStringList start = Cluster::startCommand(build.postgres, folders, settings);
        if (m_started[job.build] != start) {
            m_started[job.build] = start;
            steps += shellLine(start) + '\n';
        }
        return steps;
    }

    QString dataSteps(const Job& job) {
        const Dataset dataset = datasetOf(m_plan, job);
        if (!m_made.emplace(job.build, dataset.key()).second) {
            return {};
        }

        QString steps;
        if (!dataset.original.isEmpty()) {
            steps += comment(fill(Tr::tr("A copy of the database %1."), dataset.original));
        }
        if (!dataset.dump.isEmpty()) {
            steps += comment(fill(Tr::tr("psql restores %1, without owners and privileges."), dataset.dump));
        }
        if (!dataset.command.isEmpty()) {
            steps += shellLine(dataset.command + QStringList{databaseArgument(m_plan, job)}) + '\n';
        }
        if (!dataset.sql.isEmpty()) {
            steps += comment(Tr::tr("Set-up SQL:")) + indented(dataset.sql);
        }
        return steps;
    }

    QString loadSteps(const Job& job) {
        QString steps;
        for (const Script& script : scriptFiles(m_plan, job)) {
            if (m_scripts[script.name] != script.text) {
                m_scripts[script.name] = script.text;
                steps += comment(script.name + ':') + indented(script.text);
            }
        }

        if (!m_plan.experiment.queries.empty()) {
            return steps +
                   comment(fill(
                       Tr::tr("After a warm-up, %1 executions are timed and as many explained. Each is rolled back."),
                       m_plan.experiment.executions));
        }
        for (const LoadShare& share : loadShares(m_plan, job)) {
            steps += comment(fill(Tr::tr("On %1, through ssh:"), share.host)) +
                     shellLine(pgbenchCommand(m_plan, job, databaseArgument(m_plan, job), share)) + '\n';
        }
        return m_plan.experiment.loadHosts.isEmpty() ? steps + shellLine(plannedCommand(m_plan, job)) + '\n' : steps;
    }

    const Plan& m_plan;
    std::map<std::size_t, QStringList> m_started;
    std::set<std::pair<std::size_t, QByteArray>> m_made;
    TextMap m_scripts;
};

} // namespace

std::size_t runsOfEachJob(const Plan& plan) {
    if (!plan.experiment.rateLimit) {
        return 1;
    }

    // Each variant of a round has a search of its own.
    std::size_t searches = 0;
    for (const std::vector<Job>& round : plan.firstRounds) {
        searches += round.size();
    }
    const std::size_t made = plan.finished.size() / searches;
    return runsOfSearch - std::min<std::size_t>(made, runsOfSearch - 1);
}

std::vector<double> overheadSeconds(const Plan& plan) {
    std::vector<double> overheads;
    std::set<std::pair<std::size_t, QByteArray>> made;
    for (const Job& job : plan.jobs) {
        const double tables =
            job.point.whole(param::partitions).value_or(0) * (plan.experiment.schema == Schema::Accounts ? 2 : 1);
        const double scale = plan.experiment.schema == Schema::Pgbench ? *job.point.whole(param::scale) : 0;
        double seconds = 0.7 + tables * 1e-4 + scale * 0.03;
        if (made.emplace(job.build, datasetOf(plan, job).key()).second) {
            // Each new partition makes the server read the bounds of all the others again.
            seconds += 0.3 + tables * 5e-4 + tables * tables * 4e-7 + scale * 0.2;
        }
        if (const auto disks = job.point.whole(param::disks)) {
            seconds += 3 + *disks * 0.3;
        }
        overheads.push_back(seconds);
    }
    return overheads;
}

std::chrono::seconds expectedTime(std::span<const Plan> plans) {
    std::chrono::duration<double> total{};
    for (const Plan& plan : plans) {
        const std::vector<double> overheads = overheadSeconds(plan);
        const std::chrono::duration<double> overhead(std::reduce(overheads.begin(), overheads.end()));
        total += (plan.experiment.timing.length() * plan.jobs.size() + overhead) * runsOfEachJob(plan);
    }
    return std::chrono::round<std::chrono::seconds>(total);
}

QString timeText(std::chrono::seconds time) {
    const auto minutes = std::chrono::round<std::chrono::minutes>(time).count();
    if (time < std::chrono::seconds(100)) {
        return fill(Tr::tr("%1 s"), time.count());
    }
    return minutes < 100 ? fill(Tr::tr("%1 min"), minutes) : fill(Tr::tr("%1 h %2 min"), minutes / 60, minutes % 60);
}

QString estimateText(std::span<const Plan> plans) {
    std::size_t runs = 0;
    std::optional<int> maxRepeats;
    bool needsBuilding = false;
    bool isOpenEnded = false;
    bool searches = false;
    for (const Plan& plan : plans) {
        runs += plan.jobs.size() * runsOfEachJob(plan);
        isOpenEnded = isOpenEnded || plan.experiment.timing.isOpenEnded();
        searches = searches || plan.experiment.rateLimit;
        maxRepeats = std::max(maxRepeats, plan.experiment.maxRepeats);
        needsBuilding = needsBuilding || std::ranges::any_of(plan.builds, isYetToBeBuilt);
    }

    QStringList sentences;
    if (isOpenEnded) {
        sentences << fill(Tr::tr("Runs: %1. Their time depends on the server."), runs);
    } else {
        sentences << fill(Tr::tr("Runs: %1. Expected time: about %2."), runs, timeText(expectedTime(plans)));
    }
    if (searches) {
        sentences << Tr::tr("The first has no fixed rate, and the results choose the rates of the others.");
    }
    if (needsBuilding) {
        sentences << Tr::tr("Building comes first, and takes minutes the first time.");
    }
    if (maxRepeats) {
        sentences << fill(Tr::tr("Points without a verdict then get more, up to %1 repeats."), *maxRepeats);
    }
    return joinedSentences(sentences);
}

QString previewText(std::span<const Plan> plans) {
    QString text;
    for (const Plan& plan : plans) {
        text +=
            comment(fill(plan.experiment.isInPlace
                             ? Tr::tr("Experiment %1, with %2 (%3). It runs on your own tables, as they are.")
                             : Tr::tr("Experiment %1, with %2 (%3). Each run starts from fresh data and a checkpoint."),
                         plan.experiment.name, plan.pgbench.path, plan.pgbench.version));
        for (const QString& note : plan.notes) {
            text += comment(note);
        }
        for (const Build& build : plan.builds) {
            if (build.source) {
                text += sourceComment(build);
            }
        }

        StepWriter writer(plan);
        for (const Job& job : plan.jobs) {
            text += '\n' + comment(jobLabel(plan, job)) + writer.stepsOf(job);
        }
        text += '\n';
    }
    return text + comment(estimateText(plans));
}

QStringList plannedCommand(const Plan& plan, const Job& job) {
    return pgbenchCommand(plan, job, databaseArgument(plan, job));
}

} // namespace benchscope::bench

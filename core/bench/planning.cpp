#include "core/bench/planning.h"

#include "core/bench/builds/digest.h"
#include "core/bench/load/remote_shell.h"
#include "core/bench/plan/schedule.h"
#include "core/bench/session/connection.h"
#include "core/bench/storage/emulated_disk.h"
#include "core/data/text.h"
#include "core/platform/machine.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace benchscope::bench {
namespace {

QString versionName(int major) {
    return fill("PostgreSQL %1", major);
}

/// One from source is what its source says, until it is built.
Result<Build> findBuild(const NamedBuild& named) {
    if (named.recipe) {
        const SourceBuild source = TRY(inspectRecipe(*named.recipe));
        auto postgres = programOf(source.repository, "(PostgreSQL) " + source.version);
        TRY(postgres);
        postgres->path = BuildCache().placeOf(source) + "/bin/postgres";
        return Build{.name = named.name, .postgres = *postgres, .hash = source.key, .source = source};
    }

    const Program postgres =
        TRY(named.folder.isEmpty() ? findInstalled("postgres") : programIn(named.folder, "postgres"));
    return Build{named.name.isEmpty() ? versionName(postgres.major) : named.name, postgres, fileDigest(postgres.path)};
}

Result<void> choosePgbench(Plan& plan) {
    const Build& newest =
        *std::ranges::max_element(plan.builds, {}, [](const Build& build) { return build.postgres.major; });
    const Program own{newest.postgres.sibling("pgbench"), newest.postgres.version, newest.postgres.major};
    if (!plan.experiment.pgbench.isEmpty()) {
        plan.pgbench = TRY(inspectProgram(plan.experiment.pgbench));
    } else if (newest.source) {
        plan.pgbench = own;
    } else {
        plan.pgbench = TRY(inspectProgram(own.path));
    }
    plan.loadPgbench = plan.pgbench;
    return {};
}

/// The experiment then names just what was found, so that its text means the same builds on another day.
Result<void> findBuilds(Plan& plan, const std::vector<NamedBuild>& named) {
    Experiment& experiment = plan.experiment;
    if (experiment.needsExistingServer || experiment.isInPlace || !experiment.templateDatabase.isEmpty()) {
        return badInput(Tr::tr("this experiment is for an existing server; name that with --dsn"), experiment.file);
    }

    experiment.builds.clear();
    for (NamedBuild wanted : named.empty() ? std::vector<NamedBuild>{{experiment.variant}} : named) {
        const Build build = TRY(findBuild(wanted));
        if (std::ranges::count(plan.builds, build.name, &Build::name) > 0) {
            return badInput(fill(Tr::tr("two builds are named \"%1\""), build.name));
        }
        plan.builds.push_back(build);

        if (build.source) {
            wanted.recipe->rev = build.source->commit;
            experiment.builds.push_back(wanted);
        } else if (!named.empty()) {
            experiment.builds.push_back({build.name, QFileInfo(build.postgres.path).path()});
        }
    }

    if (std::ranges::any_of(plan.builds,
                            [](const Build& build) { return build.source && build.source->leavesOutChanges; })) {
        plan.notes << Tr::tr("Changes that are not committed are not built; give them as a patch.");
    }
    return choosePgbench(plan);
}

Result<Program> clientPgbench(const Experiment& experiment, const std::vector<NamedBuild>& named) {
    if (!experiment.pgbench.isEmpty()) {
        return inspectProgram(experiment.pgbench);
    }
    if (!named.empty()) {
        return programIn(named.front().folder, "pgbench");
    }
    // Debian's pgbench on the PATH is a wrapper that picks a cluster of its own.
    const auto server = findInstalled("postgres");
    return server ? inspectProgram(server->sibling("pgbench")) : findInstalled("pgbench");
}

/// It also settles how the plan's server is best reached.
Result<Build> existingBuild(Plan& plan) {
    Address& address = *plan.existingServer;
    Connection connection = TRY(Connection::open(address));
    const auto direct = connection.checkIsDirect();
    if (!plan.experiment.isInPlace) {
        TRY(direct);
    }
    address.isPooled = !direct;

    // A database cannot be copied while a session of ours is in it.
    if (connection.keywordValue("dbname") == plan.experiment.templateDatabase) {
        address = address.with("dbname", "postgres");
    }

    const Program postgres = TRY(programOf({}, "(PostgreSQL) " + connection.serverVersion()));
    return Build{.postgres = postgres, .hash = runningBuildHash(connection)};
}

/// Such a setting would outlive its point, and change the user's server.
Result<void> checkLeavesSettingsAlone(const Experiment& experiment) {
    static const QRegularExpression lasting(
        R"(\bALTER\s+(?:SYSTEM\b|(?:ROLE|USER(?!\s+MAPPING)|DATABASE)\b[^;]*?\b(?:RE)?SET\b))",
        QRegularExpression::CaseInsensitiveOption);
    if (experiment.setupSql.contains(lasting)) {
        return badInput(Tr::tr("on an existing server the set-up may not change the settings of a role, a database or "
                               "the system; put them under [settings]"),
                        experiment.file);
    }
    return {};
}

Result<void> findExistingServer(Plan& plan, const QString& dsn, const std::vector<NamedBuild>& named, Reach reach) {
    if (std::ranges::any_of(named, [](const NamedBuild& build) { return build.recipe.has_value(); })) {
        return badInput(Tr::tr("builds from source run in throw-away clusters, and not with --dsn"));
    }
    if (named.size() > 1) {
        return badInput(Tr::tr("an existing server is one build, so only one can be named, for its pgbench"));
    }
    if (plan.experiment.sweeps.front().axes.contains(param::disks)) {
        return badInput(Tr::tr("an existing server cannot be put on emulated disks"), plan.experiment.file);
    }
    TRY(checkLeavesSettingsAlone(plan.experiment));
    plan.existingServer = TRY(Address::fromDsn(dsn));
    plan.pgbench = TRY(clientPgbench(plan.experiment, named));

    Build server{.postgres = {.major = plan.pgbench.major}};
    if (reach == Reach::Online) {
        server = TRY(existingBuild(plan));
    }
    const QString name = named.empty() ? plan.experiment.variant : named.front().name;
    server.name = name.isEmpty() ? versionName(server.postgres.major) : name;
    plan.builds = {server};

    plan.experiment.variant = name;
    plan.experiment.builds.clear();
    plan.experiment.needsExistingServer = true;
    plan.experiment.placement = Placement::Free;

    if (reach == Reach::Offline) {
        plan.notes << fill(Tr::tr("The server was not contacted; it is taken to be PostgreSQL %1."),
                           server.postgres.major);
    }
    if (!plan.experiment.cluster.empty() || plan.experiment.dataChecksums) {
        plan.notes << Tr::tr("The settings under [cluster] are not applied to an existing server.");
    }
    return {};
}

Result<void> findLoadPgbench(Plan& plan, Reach reach) {
    const Experiment& experiment = plan.experiment;
    plan.loadPgbench = plan.pgbench;
    if (!experiment.loadHosts.isEmpty() && !plan.existingServer) {
        return badInput(Tr::tr("load_hosts needs --dsn, because other hosts cannot reach a throw-away cluster"),
                        experiment.file);
    }
    if (reach == Reach::Offline) {
        return {};
    }

    for (const QString& host : experiment.loadHosts) {
        const auto pgbench = TRY(remotePgbench(host, experiment));
        if (host != experiment.loadHosts.front() && pgbench.major != plan.loadPgbench.major) {
            return badInput(fill(Tr::tr("the load hosts need one version of pgbench, but %1 has %2 and %3 has %4"),
                                 experiment.loadHosts.front(), plan.loadPgbench.major, host, pgbench.major));
        }
        plan.loadPgbench = pgbench;
    }
    return {};
}

/// The settings that a server of that version would be given.
std::multimap<QString, Choices> settingsFor(const Plan& plan, int major) {
    std::multimap<QString, Choices> settings;
    if (!plan.existingServer) {
        settings.insert(plan.experiment.cluster.begin(), plan.experiment.cluster.end());
    }

    for (const Sweep& sweep : plan.experiment.sweeps) {
        for (const auto& [key, choices] : sweep.axes) {
            if (key.startsWith(settingsPrefix) && major >= sweep.minVersion) {
                settings.emplace(key.mid(settingsPrefix.size()), choices);
            }
        }
    }
    return settings;
}

Result<void> checkSessionSetting(const Address& server, const QString& name, const QString& value, const Place& place) {
    const auto connection = Connection::open(server.withSettings({{name, value}}));
    if (connection) {
        return {};
    }
    return place.refuse(fill(Tr::tr("on an existing server only sessions can be given settings, and it refuses %1: %2"),
                             name, connection.error().cause.section("FATAL:", -1).trimmed()));
}

Result<void> checkSettings(const Plan& plan, Reach reach) {
    if (plan.existingServer && reach == Reach::Offline) {
        return {};
    }

    Mistakes mistakes;
    for (const Build& build : plan.builds) {
        // Only a server that exists can judge a setting.
        if (build.source && !QFile::exists(build.postgres.path)) {
            continue;
        }
        for (const auto& [name, choices] : settingsFor(plan, build.postgres.major)) {
            for (const QString& value : choices.values) {
                mistakes.check(plan.existingServer
                                   ? checkSessionSetting(*plan.existingServer, name, value, choices.place)
                                   : checkSetting(build.postgres, name, value, choices.place));
            }
        }
    }
    return mistakes.outcome();
}

Result<void> checkTablespaceFolders(Plan& plan) {
    for (const QString& folder : plan.experiment.tablespaceDirs) {
        if (plan.existingServer) {
            return badInput(Tr::tr("Benchscope makes no tablespaces on an existing server; "
                                   "list some that it has as tablespace_names, in place of tablespace_dirs"),
                            plan.experiment.file);
        }
        if (const QFileInfo info(folder); !info.isDir() || !info.isWritable()) {
            return badInput(Tr::tr("this is not a folder in which tablespaces can be made"), folder);
        }
    }

    const auto hasTablespaces = [](const Sweep& sweep) { return sweep.axes.contains(param::tablespaces); };
    if (!(plan.experiment.tablespaceDirs + plan.experiment.tablespaceNames).isEmpty() &&
        std::ranges::none_of(plan.experiment.sweeps, hasTablespaces)) {
        plan.notes << Tr::tr("Without the key tablespaces, tablespace_dirs and tablespace_names are not used.");
    }
    return {};
}

/// What keeps this user or machine from emulating the disks of the plan's largest point.
Result<void> checkEmulation(const Plan& plan) {
    int disks = 0;
    for (const Job& job : plan.jobs) {
        disks = std::max(disks, job.point.whole(param::disks).value_or(0));
    }
    if (disks == 0) {
        return {};
    }

    TRY(Emulator::find());
    const double neededBytes = emulationBytes(disks, plan.experiment.disk);
    if (const auto available = availableMemoryBytes(); available && neededBytes > *available) {
        return benchmarkFailed(fill(Tr::tr("the emulated disks can take %1 GB of memory, and only %2 GB is available; "
                                           "lower disks or disk.size"),
                                    neededBytes / 0x1p30, *available / 0x1p30));
    }
    return {};
}

Result<void> findPerf(Plan& plan, Reach reach) {
    if (!plan.experiment.profiles) {
        return {};
    }

    std::optional<qint64> postmaster;
    if (plan.existingServer && reach == Reach::Online) {
        const Connection session = TRY(Connection::open(*plan.existingServer));
        if (!isLocal(session)) {
            return benchmarkFailed(Tr::tr("only a server on this machine can be profiled; run Benchscope there"));
        }
        postmaster = parentOf(session.backendPid());
    }
    plan.perf = TRY(Perf::find(postmaster));
    return {};
}

Result<void> findAndCheckServers(Plan& plan, const Request& request, Reach reach) {
    const std::vector<NamedBuild> named = request.builds.empty() ? plan.experiment.builds : request.builds;
    if (request.dsn) {
        TRY(findExistingServer(plan, *request.dsn, named, reach));
    } else {
        TRY(findBuilds(plan, named));
    }
    return checkSettings(plan, reach);
}

Result<Plan> makePlan(const ExperimentSource& source, const Request& request, Reach reach) {
    // The server's objections to the settings are told along with the file's other mistakes.
    Mistakes mistakes;
    const Experiment experiment = readExperiment(source, request.overrides, mistakes);
    Plan plan{.experiment = experiment, .memoryLimitBytes = memoryLimitOf(experiment)};
    if (!experiment.sweeps.empty()) {
        mistakes.check(findAndCheckServers(plan, request, reach));
    }
    TRY(mistakes.outcome());

    if (experiment.lacksQuick) {
        plan.notes << fill(Tr::tr("%1 has no [quick] table, so it runs at its full length."), experiment.name);
    }
    plan.experiment.dumpHash = experiment.dumpFile.isEmpty() ? QString() : fileDigest(experiment.dumpFile);
    TRY(findLoadPgbench(plan, reach));
    TRY(checkTablespaceFolders(plan));
    TRY(scheduleJobs(plan));

    // A preview can be had on any machine.
    for (const Result<void>& possible : {checkEmulation(plan), findPerf(plan, reach)}) {
        if (!possible && reach == Reach::Online) {
            return failure(possible);
        }
        if (!possible) {
            plan.notes << fill(Tr::tr("It cannot run here: %1."), possible.error().cause);
        }
    }
    return plan;
}

} // namespace

double memoryLimitOf(const Experiment& experiment) {
    const double available = availableMemoryBytes().value_or(std::numeric_limits<double>::infinity());
    return experiment.memoryLimitBytes.value_or(available / 2);
}

Result<std::vector<Plan>> makePlans(const Request& request, Reach reach) {
    std::vector<Plan> plans;
    Mistakes mistakes;
    for (const ExperimentSource& source : request.sources) {
        if (auto plan = makePlan(source, request, reach); mistakes.check(plan)) {
            plans.push_back(std::move(*plan));
        }
    }
    TRY(mistakes.outcome());
    return plans;
}

Result<void> makeBuilds(Plan& plan, BuildCache& cache, const Task& task) {
    std::vector<Build*> wanted;
    for (Build& build : plan.builds) {
        if (build.source && !plan.jobs.empty()) {
            wanted.push_back(&build);
        }
    }
    if (wanted.empty()) {
        return {};
    }

    // A patch that is at fault shows before minutes have gone into its baseline.
    std::ranges::stable_partition(wanted, [](const Build* build) { return !build->source->patches.empty(); });
    for (Build* build : wanted) {
        const QString folder = TRY(cache.provide(build->name, *build->source, task));
        build->postgres = TRY(programIn(folder, "postgres"));
    }

    TRY(choosePgbench(plan));
    return checkSettings(plan, Reach::Online);
}

Result<std::vector<NamedBuild>> parseBuilds(const QStringList& items) {
    std::vector<NamedBuild> builds;
    for (const QString& item : items) {
        const qsizetype equals = item.indexOf('=');
        const NamedBuild build{equals < 0 ? QString() : item.left(equals).trimmed(), item.mid(equals + 1).trimmed()};
        if (build.folder.isEmpty()) {
            return badInput(fill(Tr::tr("a build is written NAME=DIR, unlike \"%1\""), item));
        }
        builds.push_back(build);
    }
    return builds;
}

} // namespace benchscope::bench

#include "app/commands.h"
#include "app/next_step.h"
#include "app/run_output.h"
#include "core/bench/preview.h"
#include "core/bench/runner.h"
#include "core/bench/sweep_study.h"
#include "core/data/run_json.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/design/naming.h"
#include "core/platform/interrupt.h"
#include "core/wording/profile_words.h"

#include <QJsonArray>

namespace benchscope {
namespace {

using namespace bench;

/// That of `--into`, or else the one that is resumed.
QString chosenStudy(const QCommandLineParser& arguments) {
    const QStringList names = arguments.positionalArguments();
    const bool resumesStudy = arguments.isSet("resume") && names.size() == 1 && Study::isDatabase(names.first());
    return resumesStudy && !arguments.isSet("into") ? names.first() : arguments.value("into");
}

Result<Overrides> chosenOverrides(const QCommandLineParser& arguments) {
    Overrides overrides{arguments.isSet("quick"), arguments.values("set")};
    if (arguments.isSet("profile")) {
        overrides.assignments << "profile=true";
    }

    const Params labels = TRY(parseParams(arguments.values("label")));
    for (const auto& [name, value] : labels) {
        if (name == param::variant && arguments.isSet("bindir")) {
            return badInput(
                Tr::tr("a build's name is its variant, so write --bindir NAME=DIR in place of --label variant=NAME"));
        }

        // The experiment has keys of its own for these two.
        const QMap<QString, QString> ownKeys{{param::variant, "variant"}, {param::experiment, "name"}};
        overrides.assignments << ownKeys.value(name, labelsPrefix + name) + u'=' + toText(value);
    }
    return overrides;
}

Result<Request> requestOf(const QCommandLineParser& arguments) {
    if (arguments.positionalArguments().isEmpty()) {
        return badInput(fill(Tr::tr("name an experiment: a .toml file, or one of %1"), presetNames().join(", ")));
    }
    if (arguments.isSet("resume") && chosenStudy(arguments).isEmpty()) {
        return badInput(Tr::tr("--resume needs the study to go on with, as --into STUDY"));
    }

    Request request;
    request.overrides = TRY(chosenOverrides(arguments));
    request.builds = TRY(parseBuilds(arguments.values("bindir")));
    if (arguments.isSet("dsn")) {
        request.dsn = arguments.value("dsn");
    }

    for (const QString& name : arguments.positionalArguments()) {
        if (Study::isDatabase(name)) {
            const std::vector<ExperimentSource> stored = TRY(storedExperiments(name));
            request.sources.insert(request.sources.end(), stored.begin(), stored.end());
        } else {
            const ExperimentSource source = TRY(loadExperiment(name));
            request.sources.push_back(source);
        }
    }
    return request;
}

/// A study may be a stranger's.
Result<void> confirmPaths(const Request& request) {
    const QStringList paths = TRY(unconfirmedPaths(request));
    if (paths.isEmpty() || askYesOrNo(fill(Tr::tr("The study names %1. Run and use these?"), paths.join(", ")))) {
        return {};
    }

    QStringList options;
    for (const QString& path : paths) {
        options << (path.startsWith(buildsPrefix) ? QStringList{"--bindir", path.mid(buildsPrefix.size())}
                                                  : QStringList{"--set", path});
    }
    return badInput(
        fill(Tr::tr("nothing that a study names is run unless you name it too; if you trust these, add: %1"),
             shellLine(options)));
}

Result<void> printPreview(const std::vector<Plan>& plans, Format format) {
    if (format == Format::Text) {
        return printText(previewText(plans));
    }

    Printout printout{.table = {.headings = {"name", "command"}}};
    QJsonArray runs;
    for (const Plan& plan : plans) {
        for (const Job& job : plan.jobs) {
            const QStringList command = plannedCommand(plan, job);
            runs << QJsonObject{{"name", describe(job.params)},
                                {"params", toJson(job.params)},
                                {"command", QJsonArray::fromStringList(command)}};
            printout.table.rows.push_back({describe(job.params), shellLine(command)});
        }
        printout.remarks << plan.notes;
    }

    printout.json = {{"planned", runs},
                     {"expected_s", static_cast<qint64>(expectedTime(plans).count())},
                     {"notes", QJsonArray::fromStringList(printout.remarks)}};
    printout.remarks << estimateText(plans);
    return print(printout, format);
}

void printProfileNotes(const Runs& runs) {
    const RunRefs all = refsOf(runs);
    const auto profiles = hasProfile(all) ? loadProfiles({&all, 1}) : std::vector<PointProfile>();
    std::ranges::for_each(profiles ? profileNotes(*profiles) : QStringList(), printNotice);
}

/// Whatever was measured is printed, also after Ctrl-C or an error.
Result<ExitStatus> runAndPrint(const std::vector<Plan>& plans, Runs runs, const QString& study,
                               const QCommandLineParser& arguments, const Task& task) {
    // A sweep goes on when nobody reads its progress any more.
    surviveClosedPipe();

    bool allAreStored = !study.isEmpty();
    // Of the bulky part of a run only a profile is printed, and a long sweep would pile up the rest.
    const auto keep = [&](const Run& run) {
        runs.emplace_back(run).detail =
            run.profile ? std::make_shared<RunDetail>(RunDetail{.profile = run.detail->profile}) : nullptr;
    };
    const RunObserver observer{.onNotice = printNotice, .onRun = keep, .onUnstoredRun = [&](const Run& run) {
                                   allAreStored = false;
                                   keep(run);
                               }};
    const auto done = runPlans(plans, study, observer, task);

    // A run that no study holds still needs a number.
    qint64 highestId = runs.empty() ? 0 : std::ranges::max(idsOf(refsOf(runs)));
    for (Run& run : runs) {
        run.id = run.id == 0 ? ++highestId : run.id;
    }
    nameFactors(runs);

    const auto printed = runs.empty() ? Result<void>() : printRuns(runs, arguments);
    printProfileNotes(runs);
    if (!done && !runs.empty() && allAreStored) {
        printNotice(Tr::tr("The finished runs are in the study. The same command with --resume does the rest."));
    }
    TRY(done);
    TRY(printed);
    if (!runs.empty() && chosenFormat(arguments) == Format::Text) {
        TRY(printText(u'\n' + nextStep(runs, arguments, study)));
    }

    const bool anyFailed = std::ranges::any_of(runs, [](const Run& run) { return run.failure.has_value(); });
    return anyFailed ? ExitStatus::Failed : ExitStatus::Done;
}

Result<ExitStatus> run(const QCommandLineParser& arguments, const Task& task) {
    const bool isDry = arguments.isSet("dry-run");
    const QString study = chosenStudy(arguments);
    const Request request = TRY(requestOf(arguments));
    TRY(confirmPaths(request));
    std::vector<Plan> plans = TRY(makePlans(request, isDry ? Reach::Offline : Reach::Online));

    Runs finished;
    if (arguments.isSet("resume")) {
        finished = TRY(skipFinishedJobs(plans, study));
        printNotice(fill(Tr::tr("Runs that the study holds already: %1."), finished.size()));
    }

    if (isDry) {
        TRY(printPreview(plans, *chosenFormat(arguments)));
        return ExitStatus::Done;
    }
    return runAndPrint(plans, finished, study, arguments, task);
}

} // namespace

Command runCommand() {
    return {
        .name = "run",
        .synopsis = "EXPERIMENT... [--into STUDY] [--quick] [--bindir NAME=DIR]... [--dsn DSN] [--set KEY=VALUE]...",
        .summary =
            Tr::tr("Runs experiments: .toml files, those of a study, or the presets %1.").arg(presetNames().join(", ")),
        .example = "benchscope run clients --quick --into clients.benchscope",
        .options = {{"into", Tr::tr("Stores each run in this study as soon as it has ended."), "STUDY"},
                    {"quick", Tr::tr("Uses the shorter sweeps and durations of the experiment's [quick] table.")},
                    {"bindir", Tr::tr("A PostgreSQL build to run; NAME becomes the variant. May be repeated."),
                     "NAME=DIR"},
                    {"dsn", Tr::tr("Runs on an existing server, inside a database or schema of its own."), "DSN"},
                    {"set", Tr::tr("Overrides a key of the experiment, as in partitions=100,200. May be repeated."),
                     "KEY=VALUE"},
                    {"label", Tr::tr("Gives every run a further parameter, as in host=big. May be repeated."),
                     "KEY=VALUE"},
                    {"profile", Tr::tr("Adds a run under perf to each point, for why and the flame graph.")},
                    {"dry-run", Tr::tr("Prints every command and the expected time, and runs nothing.")},
                    {"resume", Tr::tr("Does only the runs that the study lacks.")},
                    runsOption(),
                    formatOption()},
        .run = run,
    };
}

} // namespace benchscope

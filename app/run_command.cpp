#include "app/commands.h"
#include "app/input_options.h"
#include "app/next_step.h"
#include "app/run_output.h"
#include "core/bench/check.h"
#include "core/bench/experiment/experiment_text.h"
#include "core/bench/experiment/named_builds.h"
#include "core/bench/preview.h"
#include "core/bench/runner.h"
#include "core/bench/sweep_study.h"
#include "core/data/run_json.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/design/naming.h"
#include "core/inputs/detail_link.h"
#include "core/platform/interrupt.h"
#include "core/report/answer_report.h"
#include "core/report/wrap.h"
#include "core/wording/profile_words.h"

#include <QJsonArray>

namespace benchscope {
namespace {

/// A shell turns `--patch v3-*.patch` into one value and further arguments.
bool isFurtherPatch(const QCommandLineParser& arguments, const QString& name) {
    return arguments.isSet("patch") && (name.endsWith(".patch") || name.endsWith(".diff"));
}

QStringList experimentNames(const QCommandLineParser& arguments) {
    QStringList names = arguments.positionalArguments();
    names.removeIf([&](const QString& name) { return isFurtherPatch(arguments, name); });
    return names;
}

Result<std::map<QString, QStringList>> chosenRecipe(const QCommandLineParser& arguments) {
    TRY(checkGivenOnce(arguments, {"source"}));
    if (arguments.isSet("source") && arguments.isSet("bindir")) {
        return badInput(Tr::tr("give --source or --bindir; an experiment's [builds] can have both kinds"));
    }

    QStringList patches = arguments.values("patch");
    std::ranges::copy_if(arguments.positionalArguments(), std::back_inserter(patches),
                         [&](const QString& name) { return isFurtherPatch(arguments, name); });
    std::map<QString, QStringList> recipe{{bench::sourceKey, arguments.values("source")},
                                          {bench::revKey, arguments.values("rev")},
                                          {bench::patchesKey, patches}};
    std::erase_if(recipe, [](const auto& entry) { return entry.second.isEmpty(); });
    return recipe;
}

/// That of `--into`, or else the one that is resumed.
QString chosenStudy(const QCommandLineParser& arguments) {
    const QStringList names = experimentNames(arguments);
    const bool resumesStudy = arguments.isSet("resume") && names.size() == 1 && Study::isDatabase(names.first());
    return resumesStudy && !arguments.isSet("into") ? names.first() : arguments.value("into");
}

Result<bench::Overrides> chosenOverrides(const QCommandLineParser& arguments) {
    bench::Overrides overrides{arguments.isSet("quick"), arguments.values("set")};
    overrides.lists = TRY(chosenRecipe(arguments));
    if (arguments.isSet("in-place")) {
        overrides.assignments << "in_place=true";
    }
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
        overrides.assignments << ownKeys.value(name, bench::labelsPrefix + name) + u'=' + toText(value);
    }
    return overrides;
}

Result<bench::Request> requestOf(const QCommandLineParser& arguments) {
    if (experimentNames(arguments).isEmpty()) {
        return badInput(fill(Tr::tr("name an experiment: a .toml file, pgbench scripts (.sql), or one of %1"),
                             bench::presetNames().join(", ")));
    }
    if (arguments.isSet("resume") && chosenStudy(arguments).isEmpty()) {
        return badInput(Tr::tr("--resume needs the study to go on with, as --into STUDY"));
    }

    bench::Request request;
    request.overrides = TRY(chosenOverrides(arguments));
    request.builds = TRY(bench::parseBuilds(arguments.values("bindir")));
    if (arguments.isSet("dsn")) {
        request.dsn = arguments.value("dsn");
    }

    QStringList scripts;
    for (const QString& name : experimentNames(arguments)) {
        if (bench::namesScript(name)) {
            scripts << name;
        } else if (Study::isDatabase(name)) {
            const std::vector<bench::ExperimentSource> stored = TRY(bench::storedExperiments(name));
            request.sources.insert(request.sources.end(), stored.begin(), stored.end());
        } else {
            const bench::ExperimentSource source = TRY(bench::loadExperiment(name));
            request.sources.push_back(source);
        }
    }

    if (!scripts.isEmpty()) {
        request.sources.push_back(bench::experimentOfScripts(scripts));
    }
    return request;
}

/// A study may be a stranger's.
Result<void> confirmPaths(const bench::Request& request) {
    const QStringList paths = TRY(unconfirmedPaths(request));
    if (paths.isEmpty() || askYesOrNo(fill(Tr::tr("The study names %1. Run and use these?"), paths.join(", ")))) {
        return {};
    }

    QStringList options;
    for (const QString& path : paths) {
        const bool isFolder = path.startsWith(bench::buildsPrefix) && !bench::isRecipeKey(path.section(u'=', 0, 0));
        if (isFolder) {
            options << "--bindir" << path.mid(bench::buildsPrefix.size());
        } else if (path == "in_place=true") {
            options << "--in-place";
        } else {
            options << "--set" << path;
        }
    }
    return badInput(
        fill(Tr::tr("a study may be a stranger's, so what it names is used only if you name it too; to agree, add: %1"),
             shellLine(options)));
}

Result<void> printPreview(const std::vector<bench::Plan>& plans, Format format) {
    if (format == Format::Text) {
        return printText(previewText(plans));
    }

    Printout printout{.table = {.headings = {"name", "command"}}};
    QJsonArray runs;
    for (const bench::Plan& plan : plans) {
        for (const bench::Job& job : plan.jobs) {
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

Result<void> printChecks(const std::vector<bench::Plan>& plans, Format format, const Task& task) {
    Mistakes mistakes;
    QStringList sentences;
    for (const bench::Plan& plan : plans) {
        if (const auto checked = checkPlan(plan, task); mistakes.check(checked)) {
            sentences << *checked << plan.notes;
        }
    }
    TRY(mistakes.outcome());

    sentences << estimateText(plans);
    return print({.json = {{"checked", QJsonArray::fromStringList(sentences)}}, .remarks = sentences}, format);
}

void printProfileNotes(const Runs& runs) {
    const RunRefs all = refsOf(runs);
    if (!hasProfile(all)) {
        return;
    }
    if (const auto profiles = loadProfiles({&all, 1})) {
        std::ranges::for_each(profileNotes(*profiles), printNotice);
    }
}

/// Answers read the bulky part of only a few runs. A long sweep would pile it up, so it is left to the study if that
/// has it.
Run withDetailOnDemand(Run run, const QString& study) {
    if (run.id == 0) {
        run.readDetail = [detail = run.detail] { return detail; };
    } else {
        run.storedFingerprint = fingerprint(run);
        linkToStudy({&run, 1}, study);
    }
    run.detail.reset();
    return run;
}

Result<void> printMail(const Runs& runs, bool isWhole) {
    Document mail = mailBlocks(runs, {});
    if (!isWhole) {
        mail.insert(mail.begin(), block::Paragraph{Tr::tr("The sweep was cut short; these are its finished runs.")});
    }
    return printText(toText(mail, mailWidth));
}

/// A run that no study holds still needs a number.
void numberUnstoredRuns(Runs& runs) {
    qint64 highestId = runs.empty() ? 0 : std::ranges::max(idsOf(refsOf(runs)));
    for (Run& run : runs) {
        if (run.id == 0) {
            ++highestId;
            run.id = highestId;
        }
    }
}

/// Its output is the mail and nothing else, so that it can go straight into a file.
bool isPatchReview(const QCommandLineParser& arguments) {
    return arguments.isSet("patch") && chosenFormat(arguments) == Format::Text && !arguments.isSet("runs");
}

/// Whatever was measured is printed, also after Ctrl-C or an error.
Result<ExitStatus> runAndPrint(const std::vector<bench::Plan>& plans, Runs runs, const QString& study,
                               const QCommandLineParser& arguments, const Task& task) {
    // A sweep goes on when nobody reads its progress any more.
    surviveClosedPipe();

    bool allAreStored = !study.isEmpty();
    const auto keep = [&](const Run& run) { runs.push_back(withDetailOnDemand(run, study)); };
    const auto keepUnstored = [&](const Run& run) {
        allAreStored = false;
        keep(run);
    };
    const bench::RunObserver observer{.onNotice = printNotice, .onRun = keep, .onUnstoredRun = keepUnstored};
    const auto done = runPlans(plans, study, observer, task);

    numberUnstoredRuns(runs);
    nameFactors(runs);

    const bool isReview = isPatchReview(arguments);
    Result<void> printed;
    if (!runs.empty()) {
        printed = isReview ? printMail(runs, done.has_value()) : printRuns(runs, arguments);
    }
    printProfileNotes(runs);
    if (!done && !runs.empty() && allAreStored) {
        printNotice(Tr::tr("The finished runs are in the study. The same command with --resume does the rest."));
    }
    TRY(done);
    TRY(printed);

    if (!runs.empty() && chosenFormat(arguments) == Format::Text) {
        const QString next = u'\n' + nextStep(runs, arguments, study);
        if (isReview) {
            std::ranges::for_each(next.chopped(1).split(u'\n'), printNotice);
        } else {
            TRY(printText(next));
        }
    }

    const bool anyFailed = std::ranges::any_of(runs, [](const Run& run) { return run.failure.has_value(); });
    return anyFailed ? ExitStatus::Failed : ExitStatus::Done;
}

Result<ExitStatus> run(const QCommandLineParser& arguments, const Task& task) {
    const bool isDry = arguments.isSet("dry-run");
    const QString study = chosenStudy(arguments);
    const bench::Request request = TRY(requestOf(arguments));
    TRY(confirmPaths(request));
    std::vector<bench::Plan> plans = TRY(makePlans(request, isDry ? bench::Reach::Offline : bench::Reach::Online));

    if (arguments.isSet("check") && !isDry) {
        TRY(printChecks(plans, *chosenFormat(arguments), task));
        return ExitStatus::Done;
    }

    Runs finished;
    if (arguments.isSet("resume")) {
        finished = TRY(bench::skipFinishedJobs(plans, study));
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
        .synopsis = "EXPERIMENT... [--into STUDY] [--quick] [--bindir NAME=DIR]... [--source DIR [--patch FILE]...] "
                    "[--dsn DSN] [--set KEY=VALUE]...",
        .summary =
            Tr::tr("Runs experiments: .toml files, scripts as FILE.sql@WEIGHT, those of a study, or the presets %1.")
                .arg(bench::presetNames().join(", ")),
        .example = "benchscope run clients --quick --into clients.benchscope",
        .options =
            {{"into", Tr::tr("Stores each run in this study as soon as it has ended."), "STUDY"},
             {"quick", Tr::tr("Uses the shorter sweeps and durations of the experiment's [quick] table.")},
             {"bindir", Tr::tr("A PostgreSQL build to run; NAME becomes the variant. May be repeated."), "NAME=DIR"},
             {"source", Tr::tr("Builds PostgreSQL from this git repository, which is not changed."), "DIR"},
             {"rev", Tr::tr("The commit to build; by default HEAD. If it is repeated, the first is the baseline."),
              "REV"},
             {"patch", Tr::tr("Compares the commit with and without this patch. May be repeated, for a series."),
              "FILE"},
             {"dsn", Tr::tr("Runs on an existing server, inside a database or schema of its own."), "DSN"},
             {"in-place",
              Tr::tr("With --dsn, runs on the tables of that database; it creates, drops and vacuums nothing.")},
             {"set", Tr::tr("Overrides a key of the experiment, as in partitions=100,200. May be repeated."),
              "KEY=VALUE"},
             {"label", Tr::tr("Gives every run a further parameter, as in host=big. May be repeated."), "KEY=VALUE"},
             {"profile", Tr::tr("Adds a run under perf to each point, for why and the flame graph.")},
             {"dry-run", Tr::tr("Prints every command and the expected time, and runs nothing.")},
             {"check",
              Tr::tr("Tries the set-up and each script or query once, lists all mistakes, and stores nothing.")},
             {"resume", Tr::tr("Does only the runs that the study lacks.")},
             runsOption(),
             formatOption()},
        .run = run,
    };
}

} // namespace benchscope

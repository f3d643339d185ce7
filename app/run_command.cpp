#include "app/run_command.h"

#include "app/show_command.h"
#include "core/bench/plan/preview.h"
#include "core/bench/runner.h"
#include "core/data/run_json.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/platform/interrupt.h"

#include <QJsonArray>

namespace benchscope {
namespace {

using namespace bench;

Result<Request> requestOf(const QCommandLineParser& arguments) {
    if (arguments.positionalArguments().isEmpty()) {
        return badInput(fill(Tr::tr("name an experiment: a .toml file, or one of %1"), presetNames().join(", ")));
    }
    if (arguments.isSet("resume") && arguments.value("into").isEmpty()) {
        return badInput(Tr::tr("--resume needs the study to go on with, as --into STUDY"));
    }
    Request request{.overrides = {arguments.isSet("quick"), arguments.values("set")}};
    if (arguments.isSet("dsn")) {
        request.dsn = arguments.value("dsn");
    }
    for (const QString& name : arguments.positionalArguments()) {
        const auto source = loadExperiment(name);
        if (!source) {
            return failure(source);
        }
        request.sources.push_back(*source);
    }
    return parseBuilds(arguments.values("bindir")).map([&](const std::vector<NamedBuild>& builds) {
        request.builds = builds;
        return request;
    });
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

/// Whatever was measured is printed, also after Ctrl-C or an error.
Result<ExitStatus> runAndPrint(const std::vector<Plan>& plans, Runs runs, const QString& study, Format format,
                               const Task& task) {
    // A sweep goes on when nobody reads its progress any more.
    surviveClosedPipe();

    bool allAreStored = !study.isEmpty();
    // The bulky part of a run is not printed, and a long sweep would pile it up.
    const auto keep = [&](const Run& run) { runs.emplace_back(run).detail.reset(); };
    const RunObserver observer{.onNotice = printNotice, .onRun = keep, .onUnstoredRun = [&](const Run& run) {
                                   allAreStored = false;
                                   keep(run);
                               }};
    const auto done = runPlans(plans, study, observer, task);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        runs[index].id = static_cast<qint64>(index) + 1;
    }
    const auto printed = runs.empty() ? Result<void>() : printRuns(runs, format);
    if (!done && !runs.empty() && allAreStored) {
        printNotice(Tr::tr("The finished runs are in the study. The same command with --resume does the rest."));
    }
    return done.and_then([&] { return printed; }).map([&] {
        const bool anyFailed = std::ranges::any_of(runs, [](const Run& run) { return run.failure.has_value(); });
        return anyFailed ? ExitStatus::Failed : ExitStatus::Done;
    });
}

Result<ExitStatus> run(const QCommandLineParser& arguments, const Task& task) {
    const bool isDry = arguments.isSet("dry-run");
    const QString study = arguments.value("into");
    auto plans = requestOf(arguments).and_then(
        [&](const Request& request) { return makePlans(request, isDry ? Reach::Offline : Reach::Online); });
    if (!plans) {
        return failure(plans);
    }
    const auto finished = arguments.isSet("resume") ? skipFinishedJobs(*plans, study) : Runs();
    if (!finished) {
        return failure(finished);
    }
    if (arguments.isSet("resume")) {
        printNotice(fill(Tr::tr("Runs that the study holds already: %1."), finished->size()));
    }
    return chosenFormat(arguments).and_then([&](Format format) {
        return isDry ? printPreview(*plans, format).map([] { return ExitStatus::Done; })
                     : runAndPrint(*plans, *finished, study, format, task);
    });
}

} // namespace

Command runCommand() {
    return {
        .name = "run",
        .synopsis = "EXPERIMENT... [--into STUDY] [--quick] [--bindir NAME=DIR]... [--dsn DSN] [--set KEY=VALUE]...",
        .summary = Tr::tr("Runs experiments: the presets partitions, clients and tablespaces, or .toml files."),
        .example = "benchscope run clients --quick --into clients.benchscope",
        .options = {{"into", Tr::tr("Stores each run in this study as soon as it has ended."), "STUDY"},
                    {"quick", Tr::tr("Uses the shorter sweeps and durations of the experiment's [quick] table.")},
                    {"bindir", Tr::tr("A PostgreSQL build to run; NAME becomes the variant. May be repeated."),
                     "NAME=DIR"},
                    {"dsn", Tr::tr("Runs on an existing server, inside a database or schema of its own."), "DSN"},
                    {"set", Tr::tr("Overrides a key of the experiment, as in partitions=100,200. May be repeated."),
                     "KEY=VALUE"},
                    {"dry-run", Tr::tr("Prints every command and the expected time, and runs nothing.")},
                    {"resume", Tr::tr("Does only the runs that the study lacks.")},
                    formatOption()},
        .run = run,
    };
}

} // namespace benchscope

#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "app/run_output.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/inputs/selection.h"
#include "core/report/fit_report.h"

namespace benchscope {
namespace {

Result<ExitStatus> fit(const QCommandLineParser& arguments, const Task& task) {
    if (!arguments.isSet("x") || !arguments.isSet("y")) {
        return badInput(Tr::tr("name what to fit with --x PARAM and --y METRIC, such as --x clients --y tps"));
    }
    TRY(checkGivenOnce(arguments, {"x", "y"}));
    const std::optional<double> budgetMs = TRY(chosenBudgetMs(arguments));

    const Runs runs = TRY(readRuns(arguments.positionalArguments(), arguments, task, {.x = arguments.value("x")}));
    const QString metric = metricCalled(runs, arguments.value("y"));
    if (budgetMs && metricOf(metric).unit != "ms") {
        return badInput(Tr::tr("--budget needs a latency as --y, such as latency_avg_ms or update_latency"));
    }
    const std::vector<SweepFit> fits = TRY(fitSweeps(runs, declaredRoles(refsOf(runs)).x, metric));
    printValidityWarnings(runs);

    const Format format = *chosenFormat(arguments);
    Printout printout{fitJson(fits, budgetMs), fitTable(fits, budgetMs),
                      fitRemarks(fits, budgetMs) + sourceRemarks(runs)};
    if (format != Format::Csv) {
        printout.table.dropEmptyColumns();
    }
    TRY(print(printout, format));
    return ExitStatus::Done;
}

} // namespace

Command fitCommand() {
    const QList<QCommandLineOption> options{
        {"x", Tr::tr("The parameter that was swept: partitions, scale, clients or your own."), "PARAM"},
        {"y", Tr::tr("The metric: tps, latency_avg_ms, p99_ms, update_latency and the like."), "METRIC"},
        {"budget", Tr::tr("Also give the largest size whose latency stays within this time, such as 2ms."), "TIME"},
        formatOption()};
    return {.name = "fit",
            .synopsis = "PATH... --x PARAM --y METRIC",
            .summary = Tr::tr("Find how a metric grows with a size, or how tps scales with clients."),
            .example = "benchscope fit reference:partitions --x partitions --y update_latency --budget 2ms",
            .options = options + inputOptions(),
            .run = fit};
}

} // namespace benchscope

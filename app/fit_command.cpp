#include "app/fit_command.h"

#include "app/analysis_output.h"
#include "app/budget_option.h"
#include "app/console.h"
#include "app/input_options.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/inputs/column_names.h"
#include "core/report/fit_report.h"

namespace benchscope {
namespace {

Result<ExitStatus> fit(const QCommandLineParser& arguments, const Task& task) {
    if (!arguments.isSet("x") || !arguments.isSet("y")) {
        return badInput(Tr::tr("name what to fit with --x PARAM and --y METRIC, such as --x clients --y tps"));
    }
    TRY(checkGivenOnce(arguments, {"x", "y"}));
    const auto budgetMs = chosenBudgetMs(arguments);
    if (!budgetMs) {
        return failure(budgetMs);
    }
    auto runs = readRuns(arguments.positionalArguments(), arguments, task);
    if (!runs) {
        return failure(runs);
    }
    const QString x = adoptParam(*runs, arguments.value("x"));
    const QString metric = metricCalled(*runs, arguments.value("y"));
    if (*budgetMs && metricUnit(metric) != "ms") {
        return badInput(Tr::tr("--budget needs a latency as --y, such as latency_avg_ms or update_latency"));
    }
    const auto fits = fitSweeps(*runs, x, metric);
    if (!fits) {
        return failure(fits);
    }
    printValidityWarnings(*runs);
    const Format format = *chosenFormat(arguments);
    Printout printout{fitJson(*fits, *budgetMs), fitTable(*fits, *budgetMs),
                      fitRemarks(*fits, *budgetMs) + sourceRemarks(*runs)};
    if (format != Format::Csv) {
        printout.table.dropEmptyColumns();
    }
    return print(printout, format).map([] { return ExitStatus::Done; });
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

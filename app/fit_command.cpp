#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "app/run_output.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/design/design.h"
#include "core/inputs/selection.h"
#include "core/report/fit_report.h"

namespace benchscope {
namespace {

/// The user's choice, or else the one axis that the experiments were swept along.
Result<QString> chosenX(const Runs& runs, const QCommandLineParser& arguments) {
    if (arguments.isSet("x")) {
        return declaredRoles(refsOf(runs)).x;
    }

    QStringList axes;
    for (const Design& design : designsOf(runs)) {
        axes << design.x;
    }
    axes.removeAll(QString());
    axes.removeDuplicates();
    if (axes.size() != 1) {
        return badInput(fill(Tr::tr("name the parameter that was swept with --x PARAM; these vary: %1"),
                             fewNames(varyingParams(refsOf(runs)))));
    }
    return axes.first();
}

QString chosenMetric(const Runs& runs, const QCommandLineParser& arguments, const QString& x) {
    if (arguments.isSet("y")) {
        return metricCalled(runs, arguments.value("y"));
    }

    const QString latency = "latency_avg_ms";
    const bool isOfCost = x == param::partitions && !metricValues(refsOf(runs), latency).empty();
    return arguments.isSet("budget") || isOfCost ? latency : speedMetric(refsOf(runs));
}

Result<ExitStatus> fit(const QCommandLineParser& arguments, const Task& task) {
    TRY(checkGivenOnce(arguments, {"x", "y"}));
    const std::optional<double> budgetMs = TRY(chosenBudgetMs(arguments));

    const Runs runs = TRY(readRuns(arguments.positionalArguments(), arguments, task, {.x = arguments.value("x")}));
    const QString x = TRY(chosenX(runs, arguments));
    const QString metric = chosenMetric(runs, arguments, x);
    if (budgetMs && metricOf(metric).unit != "ms") {
        return badInput(Tr::tr("--budget needs a latency as --y, such as latency_avg_ms or update_latency"));
    }
    const std::vector<SweepFit> fits = TRY(fitSweeps(runs, x, metric));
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
        {"x", Tr::tr("The parameter that was swept, such as partitions or scale; by default the runs' own axis."),
         "PARAM"},
        {"y", Tr::tr("The metric, such as p99_ms; by default latency_avg_ms for partitions or a budget, and else tps."),
         "METRIC"},
        {"budget", Tr::tr("Also give the largest size whose latency stays within this time, such as 2ms."), "TIME"},
        formatOption()};
    return {.name = "fit",
            .synopsis = "PATH... [--x PARAM] [--y METRIC] [--budget TIME]",
            .summary = Tr::tr("Find how a metric grows with a size, or how tps scales with clients."),
            .example = "benchscope fit reference:partitions --x partitions --y update_latency --budget 2ms",
            .options = options + inputOptions(),
            .run = fit};
}

} // namespace benchscope

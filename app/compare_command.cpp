#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "app/run_output.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/inputs/selection.h"
#include "core/report/comparison_report.h"

namespace benchscope {
namespace {

std::optional<QString> optionalValue(const QCommandLineParser& arguments, const QString& name) {
    return arguments.isSet(name) ? std::optional(arguments.value(name)) : std::nullopt;
}

Result<double> chosenMargin(const QString& given) {
    const bool hasSign = given.endsWith(u'%');
    const double percent = (hasSign ? given.chopped(1) : given).toDouble();
    // A bare 0.05 may mean 5% or 0.05%.
    if (!(percent > 0 && percent < 100) || (!hasSign && percent < 1)) {
        return badInput(
            fill(Tr::tr("--margin needs a percentage above 0 and below 100, such as 3% or 0.5%, not \"%1\""), given));
    }
    return percent / 100;
}

Result<CompareOptions> chosenOptions(const QCommandLineParser& arguments) {
    CompareOptions options{.baseline = optionalValue(arguments, "baseline"),
                           .metric = optionalValue(arguments, "metric")};
    if (arguments.isSet("margin")) {
        options.margin = TRY(chosenMargin(arguments.value("margin").trimmed()));
    }
    return options;
}

Result<std::vector<Verdict>> failingVerdicts(const QCommandLineParser& arguments) {
    constexpr std::array allowed{Verdict::Slower, Verdict::Unknown, Verdict::Faster};
    std::vector<Verdict> verdicts;
    for (const QString& value : arguments.values("fail-on")) {
        for (const QString& name : value.split(u',')) {
            const auto* verdict = std::ranges::find(allowed, name.trimmed().toLower(), verdictKey);
            if (verdict == allowed.end()) {
                return badInput(fill(Tr::tr("--fail-on takes slower, unknown or faster, not \"%1\""), name));
            }
            verdicts.push_back(*verdict);
        }
    }
    return verdicts;
}

Result<ExitStatus> gate(const Comparisons& all, const std::vector<Verdict>& failing) {
    for (const Verdict verdict : failing) {
        if (const std::size_t count = all.count(verdict); count > 0) {
            printNotice(
                fill(Tr::tr("--fail-on %1 tripped; comparisons with that verdict: %2"), verdictKey(verdict), count));
            return ExitStatus::Failed;
        }
    }
    if (const std::size_t count = all.count(Fault::CandidateFailed) + all.count(Fault::CandidateMissing); count > 0) {
        printNotice(fill(Tr::tr("--fail-on tripped; points at which a candidate failed or has no result: %1"), count));
        return ExitStatus::Failed;
    }

    if (!std::ranges::all_of(all.candidates, &Candidate::hasInterval)) {
        return badInput(Tr::tr("--fail-on cannot trip, because no point has repeats on both sides"));
    }
    if (!all.better && std::ranges::count(failing, Verdict::Unknown) == 0) {
        return badInput(
            fill(Tr::tr("--fail-on cannot trip, because %1 has no direction; give one with --better"), all.metric));
    }
    return ExitStatus::Done;
}

Result<ExitStatus> compare(const QCommandLineParser& arguments, const Task& task) {
    TRY(checkGivenOnce(arguments, {"by", "baseline", "metric"}));
    CompareOptions options = TRY(chosenOptions(arguments));
    const std::vector<Verdict> failing = TRY(failingVerdicts(arguments));

    const Runs runs = TRY(readRuns(arguments.positionalArguments(), arguments, task, {.by = arguments.value("by")}));
    const RunRefs refs = refsOf(runs);
    options.by = declaredRoles(refs).by;
    if (options.by.isEmpty()) {
        return badInput(fill(Tr::tr("name the parameter to compare with --by PARAM; these vary: %1"),
                             fewNames(varyingParams(refs))));
    }
    options.metric = options.metric ? metricCalled(runs, *options.metric) : availableMetrics(runs).value(0, "tps");

    const Comparisons all = TRY(compareRuns(refs, options));
    if (!failing.empty() && all.baselineIsByOrder) {
        return badInput(fill(Tr::tr("--fail-on needs to know the baseline; name it with --baseline, as one of: %1"),
                             fewNames(factorOf(refs, options.by).levels)));
    }
    printValidityWarnings(runs);

    const Format format = *chosenFormat(arguments);
    const Printout printout{comparisonJson(all),
                            format == Format::Csv ? fullComparisonTable(all) : comparisonTable(all),
                            comparisonRemarks(all) + differenceRemarks(all) + sourceRemarks(runs)};
    TRY(print(printout, format));
    return failing.empty() ? ExitStatus::Done : gate(all, failing);
}

} // namespace

Command compareCommand() {
    const QList<QCommandLineOption> options{
        {"by", Tr::tr("The parameter whose values are compared, such as variant."), "PARAM"},
        {"baseline",
         Tr::tr("The value to compare the others with; by default one named like master or unpatched, or else, without "
                "--fail-on, the first."),
         "VALUE"},
        {"metric", Tr::tr("The metric to compare; by default tps."), "METRIC"},
        {"margin", Tr::tr("How close to the baseline counts as the same; by default 3%."), "PERCENT"},
        {"fail-on", Tr::tr("Exit with status 1 if any verdict is this one: slower, unknown or faster."), "VERDICT"},
        formatOption()};
    return {.name = "compare",
            .synopsis = "PATH... --by PARAM",
            .summary = Tr::tr("Compare variants with a baseline: ratio, 95% interval and verdict."),
            .example = "benchscope compare reference:clients --by variant --baseline unpatched",
            .options = options + inputOptions(),
            .run = compare};
}

} // namespace benchscope

#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "app/run_output.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/design/factor.h"
#include "core/design/stall_thresholds.h"
#include "core/inputs/selection.h"
#include "core/report/answer_report.h"
#include "core/report/comparison_report.h"
#include "core/wording/comparison_text.h"

#include <QScopeGuard>

namespace benchscope {
namespace {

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

/// With one parameter the baseline may hold a comma. With several, each takes the first value that it has.
Result<std::map<QString, QString>> chosenBaselines(const QCommandLineParser& arguments, const QStringList& keys,
                                                   const RunRefs& runs) {
    std::map<QString, QString> baselines;
    if (keys.size() == 1 && arguments.isSet("baseline")) {
        TRY(checkGivenOnce(arguments, {"baseline"}));
        baselines[keys.first()] = arguments.value("baseline");
        return baselines;
    }

    for (const QString& value : listedValues(arguments, "baseline")) {
        const auto key = std::ranges::find_if(keys, [&](const QString& one) {
            return !baselines.contains(one) && factorOf(runs, one).levels.contains(value);
        });
        if (key == keys.end()) {
            return badInput(
                fill(Tr::tr("the baseline \"%1\" is no value of a parameter that lacks one; give one for each of: %2"),
                     value, fewNames(keys)));
        }
        baselines[*key] = value;
    }
    return baselines;
}

Result<QStringList> chosenKeys(const QCommandLineParser& arguments, const Runs& runs) {
    QStringList keys;
    for (const QString& typed : listedValues(arguments, "by")) {
        const QString key = TRY(paramCalled(runs, typed));
        keys << key;
    }
    if (const QString declared = declaredRoles(refsOf(runs)).by; keys.isEmpty() && !declared.isEmpty()) {
        keys << declared;
    }
    if (!keys.isEmpty()) {
        return keys;
    }

    const QStringList varying = varyingParams(refsOf(runs));
    if (varying.size() != 1) {
        return badInput(
            fill(Tr::tr("name the parameter to compare with --by PARAM; these vary: %1"), fewNames(varying)));
    }
    return varying;
}

/// One for each parameter and metric.
Result<std::vector<CompareOptions>> chosenOptions(const QCommandLineParser& arguments, const Runs& runs) {
    const RunRefs refs = refsOf(runs);
    const QStringList keys = TRY(chosenKeys(arguments, runs));
    const auto baselines = TRY(chosenBaselines(arguments, keys, refs));
    QStringList metrics = listedValues(arguments, "metric");
    if (metrics.isEmpty()) {
        metrics << availableMetrics(runs).value(0, "tps");
    }

    CompareOptions options;
    if (arguments.isSet("margin")) {
        options.margin = TRY(chosenMargin(arguments.value("margin").trimmed()));
    }

    std::vector<CompareOptions> each;
    for (const QString& key : keys) {
        for (const QString& metric : metrics) {
            options.by = key;
            options.baseline = baselines.contains(key) ? std::optional(baselines.at(key)) : std::nullopt;
            options.metric = metricCalled(runs, metric);
            each.push_back(options);
        }
    }
    return each;
}

bool trips(const Comparisons& all, const std::vector<Verdict>& failing) {
    for (const Verdict verdict : failing) {
        if (const std::size_t count = all.count(verdict); count > 0) {
            printNotice(
                fill(Tr::tr("--fail-on %1 tripped; comparisons with that verdict: %2"), verdictKey(verdict), count));
            return true;
        }
    }

    const std::size_t count = all.count(Fault::CandidateFailed) + all.count(Fault::CandidateMissing);
    if (count > 0) {
        printNotice(fill(Tr::tr("--fail-on tripped; points at which a candidate failed or has no result: %1"), count));
    }
    return count > 0;
}

Result<ExitStatus> gate(const std::vector<Comparisons>& together, const std::vector<Verdict>& failing) {
    if (std::ranges::any_of(together, [&](const Comparisons& all) { return trips(all, failing); })) {
        return ExitStatus::Failed;
    }

    for (const Comparisons& all : together) {
        if (!std::ranges::all_of(all.candidates, &Candidate::hasInterval)) {
            return badInput(Tr::tr("--fail-on cannot trip, because no point has repeats on both sides"));
        }
        if (!all.better && std::ranges::count(failing, Verdict::Unknown) == 0) {
            return badInput(
                fill(Tr::tr("--fail-on cannot trip, because %1 has no direction; give one with --better"), all.metric));
        }
    }
    return ExitStatus::Done;
}

Result<void> printComparisons(const std::vector<Comparisons>& together, const Runs& runs,
                              const QCommandLineParser& arguments) {
    std::vector<Answer> answers;
    for (const Comparisons& all : together) {
        answers.push_back(answerOf(refsOf(runs), all));
    }

    // The metrics of one parameter stay together. That more load or data changes things comes last, as it is no news.
    std::map<QString, double> weights;
    for (const Answer& answer : answers) {
        weights.try_emplace(answer.comparisons->by, isSwept(answer.comparisons->by) ? -1 : answer.weight);
    }
    std::ranges::stable_sort(answers, std::greater(),
                             [&](const Answer& answer) { return weights[answer.comparisons->by]; });

    const Format format = *chosenFormat(arguments);
    if (format == Format::Text || format == Format::Markdown) {
        const QStringList notes = comparisonNotes(together);
        return printDocument(concatenated({answerBlocks(answers), {block::Bullets{notes}}}), format);
    }

    printValidityWarnings(runs);
    QJsonObject json = comparisonJson(together);
    json["answers"] = answersJson(answers);
    return print({json, fullComparisonTable(together)}, format);
}

Result<ExitStatus> compare(const QCommandLineParser& arguments, const Task& task) {
    const std::vector<Verdict> failing = TRY(failingVerdicts(arguments));
    const std::optional<double> stallTps = TRY(chosenStallTps(arguments));
    Imported imported = TRY(readQuietly(arguments.positionalArguments(), arguments, task, Study::Detail::Skip,
                                        {.by = listedValues(arguments, "by").value(0)}));
    const auto afterwards = qScopeGuard([&] { printDoubts(imported); });
    Runs& runs = imported.runs;
    addStallShares(runs, stallTps);

    const std::vector<CompareOptions> each = TRY(chosenOptions(arguments, runs));
    const std::vector<Comparisons> together = TRY(compareTogether(refsOf(runs), each));
    for (const Comparisons& all : together) {
        if (!failing.empty() && all.baselineIsByOrder) {
            return badInput(fill(Tr::tr("--fail-on needs to know the baseline; name it with --baseline, as one of: %1"),
                                 fewNames(factorOf(refsOf(runs), all.by).levels)));
        }
    }

    TRY(printComparisons(together, runs, arguments));
    return failing.empty() ? ExitStatus::Done : gate(together, failing);
}

} // namespace

Command compareCommand() {
    const QList<QCommandLineOption> options{
        {"by", Tr::tr("The parameter whose values are compared, such as variant. Commas separate several."), "PARAM"},
        {"baseline",
         Tr::tr("The value to compare the others with; by default one named like master or unpatched, or else, without "
                "--fail-on, the first."),
         "VALUE"},
        {"metric",
         Tr::tr("The metric to compare, such as p99_ms or stall_share; by default tps. Commas separate several."),
         "METRIC"},
        {"margin", Tr::tr("How close to the baseline counts as the same; by default 3%."), "PERCENT"},
        {"fail-on", Tr::tr("Exit with status 1 if any verdict is this one: slower, unknown or faster."), "VERDICT"},
        stallOption(),
        formatOption()};
    return {.name = "compare",
            .synopsis = "PATH... --by PARAM",
            .summary = Tr::tr("Compare variants with a baseline: ratio, 95% interval and verdict."),
            .example = "benchscope compare reference:clients --by variant --baseline unpatched",
            .options = options + inputOptions(),
            .run = compare};
}

} // namespace benchscope

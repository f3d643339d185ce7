#include "app/commands.h"
#include "app/console.h"
#include "app/input_options.h"
#include "core/data/text.h"
#include "core/report/answer_report.h"
#include "core/report/history_report.h"

#include <QScopeGuard>

namespace benchscope {
namespace {

/// A date and a commit are no parameters of the runs that Benchscope makes, and can still be followed.
QString chosenAlong(const QCommandLineParser& arguments, const Runs& runs) {
    const QString typed = arguments.value("along").trimmed();
    return typed.isEmpty() ? typed : paramCalled(runs, typed).value_or(typed.toLower());
}

tl::unexpected<Error> nothingToFollow(const Runs& runs, const QString& along) {
    const RunRefs all = refsOf(runs);
    if (!along.isEmpty() && along != alongDate) {
        return noSuchParam(all, along);
    }
    return badInput(fill(Tr::tr("no run has both a date and a result; give a table a column \"date\", or name what "
                                "orders the runs with --along PARAM; these vary: %1"),
                         fewNames(varyingParams(all))));
}

Result<void> printHistories(const std::vector<Answer>& answers, Format format) {
    if (format == Format::Text || format == Format::Markdown) {
        return printDocument(answerBlocks(answers), format);
    }

    QJsonObject json = historyJson(answers);
    json["answers"] = answersJson(answers);
    return print({json, historyTable(answers)}, format);
}

Result<ExitStatus> judgeNewestNights(const std::vector<Answer>& answers, const std::vector<Verdict>& failing) {
    bool anyIsJudged = false;
    for (const Answer& answer : answers) {
        for (const History& history : answer.histories) {
            const std::optional<Step>& newest = history.newest;
            if (newest && (newest->after == 0 || std::ranges::count(failing, newest->verdict) > 0)) {
                printNotice(fill(Tr::tr("--fail-on tripped: the verdict on %1 is %2"), newest->night.at,
                                 verdictKey(newest->verdict)));
                return ExitStatus::Failed;
            }
            anyIsJudged = anyIsJudged || newest;
        }

        if (!answer.better) {
            return badInput(fill(Tr::tr("--fail-on cannot trip, because %1 has no direction; give one with --better"),
                                 answer.metric));
        }
    }

    if (!anyIsJudged) {
        return badInput(fill(Tr::tr("--fail-on cannot trip, because no series has %1 results before its newest"),
                             fewestEarlierNights));
    }
    return ExitStatus::Done;
}

Result<ExitStatus> history(const QCommandLineParser& arguments, const Task& task) {
    TRY(checkGivenOnce(arguments, {"along", "metric"}));
    const std::vector<Verdict> failing = TRY(failingVerdicts(arguments));
    const Imported imported = TRY(readQuietly(arguments.positionalArguments(), arguments, task, Study::Detail::Skip));
    const auto afterwards = qScopeGuard([&] { printDoubts(imported); });
    const Runs& runs = imported.runs;

    const QString metric = arguments.isSet("metric") ? metricCalled(runs, arguments.value("metric")) : QString();
    if (!metric.isEmpty() && metricValues(refsOf(runs), metric).empty()) {
        return noSuchMetric(refsOf(runs), metric);
    }

    const QString along = chosenAlong(arguments, runs);
    const std::vector<Answer> answers = historyAnswers(runs, along, metric);
    if (answers.empty()) {
        return nothingToFollow(runs, along);
    }

    TRY(printHistories(answers, *chosenFormat(arguments)));
    return failing.empty() ? ExitStatus::Done : judgeNewestNights(answers, failing);
}

} // namespace

Command historyCommand() {
    const QList<QCommandLineOption> options{
        {"along", Tr::tr("What puts the runs in order, such as commit; by default their date."), "PARAM"},
        {"metric", Tr::tr("The metric to follow, such as p99_ms; by default tps."), "METRIC"},
        {"fail-on",
         Tr::tr("Exit with status 1 if the newest, against the level before it, is slower, unknown or faster."),
         "VERDICT"},
        formatOption()};
    return {.name = "history",
            .synopsis = "PATH... [--along PARAM] [--metric METRIC] [--fail-on slower]",
            .summary = Tr::tr("Say when the level of a metric changed, and by how much."),
            .example = "benchscope history nightly.benchscope --fail-on slower",
            .options = options + inputOptions(),
            .run = history};
}

} // namespace benchscope

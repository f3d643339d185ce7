#include "app/run_output.h"

#include "core/analysis/validity.h"
#include "core/data/text.h"
#include "core/report/answer_report.h"
#include "core/report/run_report.h"
#include "core/report/run_table.h"
#include "core/wording/cut_text.h"
#include "core/wording/warning_text.h"

#include <set>

namespace benchscope {

QCommandLineOption runsOption() {
    return {"runs", Tr::tr("Also prints a row for each run.")};
}

Result<void> printRuns(const Runs& runs, const QCommandLineParser& arguments, std::optional<double> stallTps,
                       std::span<const Error> leftOut) {
    const Format format = *chosenFormat(arguments);
    if (format == Format::Json) {
        return print({.json = jsonReport(runs, stallTps, leftOut)}, format);
    }
    if (format == Format::Csv) {
        return printText(toCsv(fullRunTable(runs, stallTps)));
    }

    // Where every run is excluded there is no answer, and the runs are all that there is to show.
    const Document answers = answerBlocks(answersOf(runs, {stallTps}));
    const bool listsRuns = arguments.isSet("runs") || answers.empty();
    return printDocument(concatenated({answers, listsRuns ? resultBlocks(runs, stallTps) : Document()}), format);
}

void printValidityWarnings(std::span<const Run> runs, const QString& exceptCode) {
    std::set<QString> said{exceptCode};
    for (const Run& run : runs) {
        if (!isUsable(run)) {
            continue;
        }
        for (const WarningText& warning : worded(allWarnings(run), toolOf(run))) {
            if (!hasWarning(run.warnings, warning.code) && !said.contains(warning.code)) {
                said.insert(warning.code);
                printNotice(fill(Tr::tr("warning: %1: %2"), displayName(run), warning.message));
            }
        }
    }
}

QStringList sourceRemarks(std::span<const Run> runs) {
    QStringList remarks;
    for (const Run& run : runs) {
        if (isUsable(run) && !run.provenance.credit.isEmpty()) {
            remarks << fill(Tr::tr("Source: %1."), run.provenance.credit);
        }
    }
    remarks << cutSentence(refsOf(runs));
    remarks.removeDuplicates();
    remarks.removeAll(QString());
    return remarks;
}

} // namespace benchscope

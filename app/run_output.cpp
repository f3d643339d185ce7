#include "app/run_output.h"

#include "core/analysis/validity.h"
#include "core/data/text.h"
#include "core/report/run_report.h"
#include "core/report/run_table.h"
#include "core/wording/warning_text.h"

#include <set>

namespace benchscope {

Result<void> printRuns(const Runs& runs, Format format, std::optional<double> stallTps,
                       std::span<const Error> leftOut) {
    constexpr int terminalWidth = 150;
    switch (format) {
    case Format::Json:
        return print({.json = jsonReport(runs, stallTps, leftOut)}, format);
    case Format::Csv:
        return printText(toCsv(fullRunTable(runs, stallTps)));
    case Format::Markdown:
        return printText(toMarkdown(shortReport(runs, stallTps)));
    case Format::Text:
        break;
    }
    return printText(toText(shortReport(runs, stallTps), terminalWidth));
}

void printValidityWarnings(std::span<const Run> runs) {
    std::set<QString> said;
    for (const Run& run : runs) {
        for (const WarningText& warning : worded(isUsable(run) ? allWarnings(run) : std::vector<Warning>())) {
            if (!hasWarning(run.warnings, warning.code) && said.insert(warning.code).second) {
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
    remarks.removeDuplicates();
    return remarks;
}

} // namespace benchscope

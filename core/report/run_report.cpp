#include "core/report/run_report.h"

#include "core/analysis/validity.h"
#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/design/stall_thresholds.h"
#include "core/report/answer_report.h"
#include "core/report/design_json.h"
#include "core/report/run_table.h"
#include "core/report/stall_json.h"
#include "core/report/wrap.h"
#include "core/wording/findings.h"
#include "core/wording/warning_text.h"

namespace benchscope {
namespace {

QJsonObject reportedRun(Run run, std::optional<double> stallTps) {
    run.warnings = allWarnings(run);
    QJsonObject object = toJson(run);

    QJsonArray warnings = object.value("warnings").toArray();
    for (qsizetype index = 0; const WarningText& text : worded(run.warnings, toolOf(run))) {
        QJsonObject warning = warnings[index].toObject();
        warning["message"] = text.message;
        warnings[index++] = warning;
    }
    if (!warnings.isEmpty()) {
        object["warnings"] = warnings;
    }

    if (const auto summary = perSecond(run, stallTps)) {
        object["per_second"] = toJson(*summary);
    }

    // It is read once for all that follows.
    run.detail = run.timeline ? detailOrEmpty(run) : nullptr;
    if (run.detail && !run.detail->lanes.empty()) {
        QJsonObject lanes;
        for (const auto& [name, track] : run.detail->lanes) {
            lanes[name] = toJson(track);
        }
        object["lanes"] = lanes;
    }
    addStalls(object, run, stallTps);
    return object;
}

/// A summary line for each run, under a heading for each threshold. A few seconds make no distribution.
QString perSecondLines(std::span<const Run> runs, std::optional<double> stallTps) {
    constexpr std::size_t fewestIntervals = 5;
    const StallThresholds thresholds(runs, stallTps);
    QString lines;
    QString lastHeading;
    for (const Run& run : runs) {
        const auto summary = perSecond(run, thresholds.of(run));
        if (!summary || (run.timeline && run.timeline->steadyTps().size() < fewestIntervals)) {
            continue;
        }
        const QString heading = "per second avg ± stddev [min, q1, median, q3, max]" +
                                (summary->stallTps ? fill(" <=%1tps", exactNumber(*summary->stallTps)) : QString());
        if (heading != lastHeading) {
            lines += heading + u'\n';
            lastHeading = heading;
        }

        QString line = fill("#%1 %2", run.id, summaryLine(*summary));
        if (line.size() > mailWidth) {
            line.replace(".0,", ",").replace(".0]", "]").replace(", ", " ");
        }
        lines += line + u'\n';
    }
    return lines;
}

} // namespace

QJsonArray leftOutJson(std::span<const Error> leftOut) {
    QJsonArray items;
    for (const Error& entry : leftOut) {
        QJsonObject item{{"source", entry.file}, {"reason", entry.cause}};
        if (entry.line) {
            item["line"] = *entry.line;
        }
        items << item;
    }
    return items;
}

QJsonObject jsonReport(std::span<const Run> runs, std::optional<double> stallTps, std::span<const Error> leftOut) {
    const StallThresholds thresholds(runs, stallTps);
    QJsonArray runItems;
    std::map<qint64, qint64> places;
    for (const Run& run : runs) {
        places[run.id] = runItems.size();
        runItems.append(reportedRun(run, thresholds.of(run)));
    }

    const std::vector<Answer> answers = answersOf(runs, {stallTps});
    QJsonArray findingItems;
    for (const Finding& finding : findingsOf(answers)) {
        QJsonArray concerned;
        for (const qint64 id : finding.runIds) {
            concerned.append(places[id]);
        }
        findingItems.append(QJsonObject{{"kind", finding.kind},
                                        {"sentence", finding.sentence},
                                        {"evidence", finding.evidence},
                                        {"runs", concerned}});
    }

    QJsonObject report = designJson(runs);
    report["answers"] = answersJson(answers, runs);
    report["runs"] = runItems;
    report["findings"] = findingItems;
    report["left_out"] = leftOutJson(leftOut);
    return report;
}

Document resultBlocks(std::span<const Run> runs, std::optional<double> stallTps) {
    Document document;
    for (RunSection& section : runSections(runs)) {
        if (!section.credit.isEmpty()) {
            document.emplace_back(block::Paragraph{fill(Tr::tr("Source: %1."), section.credit)});
        }
        document.emplace_back(std::move(section.table));
    }
    if (const QString lines = perSecondLines(runs, stallTps); !lines.isEmpty()) {
        document.emplace_back(block::Verbatim{lines});
    }

    for (const Run& run : runs) {
        if (run.failure) {
            document.emplace_back(block::Paragraph{fill(Tr::tr("Run %1 has no result: %2"), run.id, *run.failure)});
        }
        if (!run.note.isEmpty()) {
            document.emplace_back(block::Paragraph{fill(Tr::tr("Note on run %1: %2"), run.id, run.note)});
        }
    }
    return document;
}

} // namespace benchscope

#include "core/report/run_description.h"

#include "core/analysis/validity.h"
#include "core/charts/sources.h"
#include "core/data/metrics.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/wording/stall_text.h"
#include "core/wording/warning_text.h"

namespace benchscope {

QString describeRun(const Run& run, std::optional<double> stallTps) {
    QStringList lines{displayName(run), run.note};
    if (run.failure) {
        lines << fill(Tr::tr("No result: %1"), *run.failure);
    }

    for (const WarningText& warning : worded(allWarnings(run), toolOf(run))) {
        lines << fill(Tr::tr("Warning: %1"), warning.message);
    }

    QStringList figures;
    for (const QString& metric : availableMetrics({&run, 1})) {
        if (const auto value = metricValue(run, metric)) {
            figures << fill("%1 = %2", metric, roundedNumber(*value, 6));
        }
    }

    lines << figures.join(",  ");
    if (const auto summary = perSecond(run, stallTps)) {
        lines << fill(Tr::tr("Per-second tps: %1"), summaryLine(*summary)) +
                     (summary->stallTps ? " ≤ " + exactNumber(*summary->stallTps) : "");
    }

    lines << describeStalls(run, stallTps);
    const Series alone{.runs = {&run}};
    lines << describe(run.params) << sourceNotes({&alone, 1});
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join(u'\n');
}

QString describeCommands(const Run& run) {
    const Provenance& provenance = run.provenance;
    QStringList parts{shellLine(provenance.command)};
    for (const Script& script : provenance.scripts) {
        parts << "-- " + script.name + u'\n' + script.text.trimmed();
    }

    QStringList setup;
    std::ranges::transform(provenance.setupCommands, std::back_inserter(setup), shellLine);
    if (const QString text = (setup << provenance.setupSql).join(u'\n').trimmed(); !text.isEmpty()) {
        parts << "-- " + Tr::tr("Set-up") + u'\n' + text;
    }
    return parts.join("\n\n").trimmed();
}

} // namespace benchscope

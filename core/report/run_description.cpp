#include "core/report/run_description.h"

#include "core/analysis/validity.h"
#include "core/charts/sources.h"
#include "core/data/metrics.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"
#include "core/wording/script_text.h"
#include "core/wording/stall_text.h"
#include "core/wording/warning_text.h"

namespace benchscope {

std::vector<FieldGroup> runFields(const Run& run, std::optional<double> stallTps) {
    FieldGroup remarks;
    if (!run.note.isEmpty()) {
        remarks.fields.emplace_back(Tr::tr("Note"), run.note);
    }
    if (run.failure) {
        remarks.fields.emplace_back(Tr::tr("No result"), *run.failure);
    }
    for (const WarningText& warning : worded(allWarnings(run), toolOf(run))) {
        remarks.fields.emplace_back(Tr::tr("Warning"), warning.message);
    }

    FieldGroup figures{Tr::tr("Figures")};
    for (const QString& metric : availableMetrics({&run, 1})) {
        if (const auto value = metricValue(run, metric)) {
            const QString unit = metric == "tps" ? QString() : metricOf(metric).unit;
            figures.fields.emplace_back(metricName(metric), fill("%1 %2", roundedNumber(*value, 5), unit).trimmed());
        }
    }

    FieldGroup scripts{Tr::tr("Scripts")};
    for (const ScriptFigures& script : run.perScript) {
        scripts.fields.emplace_back(scriptLabel(scripts.fields.size() + 1, script), scriptFiguresText(script));
    }

    FieldGroup seconds{Tr::tr("Over time")};
    if (const auto summary = perSecond(run, stallTps)) {
        seconds.fields.emplace_back(Tr::tr("Per-second tps"), summaryLine(*summary));
    }
    for (const QString& sentence : describeStalls(run, stallTps)) {
        seconds.fields.emplace_back(QString(), sentence);
    }

    FieldGroup params{Tr::tr("Parameters")};
    for (const QString& key : orderedKeys(run.params)) {
        params.fields.emplace_back(key, toText(run.params.at(key)));
    }

    const Series alone{.origin = run.origin, .runs = {&run}};
    FieldGroup source{Tr::tr("Source")};
    for (const QString& note : sourceNotes({&alone, 1})) {
        source.fields.emplace_back(QString(), note);
    }
    return {remarks, figures, scripts, seconds, params, source};
}

QString describeRun(const Run& run, std::optional<double> stallTps) {
    QStringList lines{displayName(run)};
    for (const FieldGroup& group : runFields(run, stallTps)) {
        for (const auto& [label, value] : group.fields) {
            lines << about(label, value);
        }
    }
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
    setup << provenance.setupSql;
    if (const QString text = setup.join(u'\n').trimmed(); !text.isEmpty()) {
        parts << "-- " + Tr::tr("Set-up") + u'\n' + text;
    }
    return parts.join("\n\n").trimmed();
}

} // namespace benchscope

#include "core/wording/script_text.h"

#include "core/data/text.h"
#include "core/wording/headline.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

/// A folder says nothing about what a script does.
QString shortName(const ScriptFigures& script) {
    return script.name.startsWith(u'<') ? script.name : script.name.section(u'/', -1);
}

} // namespace

QString scriptLabel(std::size_t number, const ScriptFigures& script) {
    return withContext(fill(Tr::tr("script %1"), number), shortName(script));
}

QString scriptFiguresText(const ScriptFigures& script) {
    QStringList figures;
    if (script.tps) {
        figures << metricText(*script.tps, "tps");
    }
    for (const char* metric : {"latency_avg_ms", "p50_ms", "p99_ms", "p99.9_ms"}) {
        if (const auto latency = latencyOf(script, metric)) {
            figures << fill("%1 %2", metricName(metric), durationText(*latency));
        }
    }
    return listText(figures);
}

Table scriptTable(const Answer& answer) {
    Table table{.headings = {Tr::tr("point"), Tr::tr("script"), Tr::tr("name"), "tps", Tr::tr("latency (ms)"),
                             "p50 (ms)", "p99 (ms)", "p99.9 (ms)", Tr::tr("slowest (ms)")},
                .dispensable = {Tr::tr("slowest (ms)"), "p99.9 (ms)", "p50 (ms)"}};
    for (const DesignPoint& point : answer.design->points) {
        for (double number = 0; const ScriptFigures& script : scriptsOf(point.repeats)) {
            std::vector<Cell> row{labelIn(answer, point.params), ++number, shortName(script), roundedCell(script.tps)};
            for (const char* metric : {"latency_avg_ms", "p50_ms", "p99_ms", "p99.9_ms", "p100_ms"}) {
                row.push_back(roundedCell(latencyOf(script, metric)));
            }
            table.rows.push_back(std::move(row));
        }
    }
    table.dropEmptyColumns();
    return table;
}

QString statementsText(const RunRefs& runs) {
    constexpr qsizetype mostStatements = 3;
    QStringList shared;
    for (const Run* run : runs) {
        if (run->failure) {
            continue;
        }
        const QStringList own = workingStatementMetrics(*run);
        if (own.isEmpty() || own.size() > mostStatements || (!shared.isEmpty() && own != shared)) {
            return {};
        }
        shared = own;
    }

    std::ranges::transform(shared, shared.begin(), metricName);
    return shared.join(" + ");
}

} // namespace benchscope

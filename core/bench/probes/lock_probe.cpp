#include "core/bench/probes/lock_probe.h"

#include "core/bench/load/workload.h"
#include "core/data/text.h"
#include "core/platform/files.h"
#include "core/platform/process.h"

#include <QRegularExpression>

namespace benchscope::bench {
namespace {

constexpr std::chrono::seconds timeLimit{60};

const QString countStatement = QStringLiteral(
    "DO $$BEGIN RAISE INFO 'benchscope locks %', (SELECT count(*) || ' ' || count(*) FILTER (WHERE fastpath) "
    "FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'relation' AND relation >= 16384); END$$;\n");

Result<QString> scriptText(const Program& pgbench, const WorkloadScript& script) {
    if (script.text) {
        return *script.text;
    }
    if (pgbench.major < 13) {
        return benchmarkFailed(Tr::tr("pgbench shows its built-in scripts only from version 13"));
    }
    return runProcess({.command = {pgbench.path, "--show-script=" + script.name}}, {}, timeLimit)
        .map([](const Finished& shown) { return shown.output; });
}

Result<LockCount> lastCount(const Finished& probe) {
    static const QRegularExpression line(R"(benchscope locks (\d+) (\d+))");
    QRegularExpressionMatch match;
    if (probe.output.lastIndexOf(line, &match) < 0) {
        return benchmarkFailed(failureLine(probe.output));
    }
    return LockCount{match.captured(1).toLongLong(), match.captured(2).toLongLong()};
}

} // namespace

QString withLockCount(const QString& script) {
    static const QRegularExpression end(
        R"((?:^|(?<=;))[ \t]*(?:END|COMMIT|ROLLBACK)(?: +(?:WORK|TRANSACTION))?[ \t]*(?:;|$))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    static const QRegularExpression begin(R"(^[ \t]*(?:BEGIN|START TRANSACTION)\b)", end.patternOptions());
    const qsizetype position = script.lastIndexOf(end);
    if (position >= 0 && script.contains(begin)) {
        return QString(script).insert(position, countStatement);
    }
    // A meta-command ends a last statement that lacks its semicolon.
    return "BEGIN;\n" + script + "\n\\set benchscope_probe 0\n" + countStatement + "END;\n";
}

Result<LockCount> probeLocks(const LoadOrder& order, const std::stop_token& stop) {
    const Plan& plan = order.plan;
    const QString mode = order.job.point.text(param::queryMode);
    // The sixth execution of a prepared statement builds its generic plan; the seventh shows what lasts.
    const QString transactions = order.job.point.isPrepared() && !order.job.point.reconnects() ? "7" : "2";
    const QString file = order.folder + "/lock probe.sql";
    const QString script =
        TRY(scriptText(plan.pgbench, std::ranges::max(plan.experiment.scripts, {}, &WorkloadScript::weight)));
    TRY(replaceFile(file, withLockCount(script).toUtf8()));

    const QStringList command = QStringList{plan.pgbench.path, "-n", "-f", file, "-M", mode, "-t", transactions} +
                                variableOptions(order.job.point, script) + QStringList{order.address.pgbenchArgument()};
    const Finished probe =
        TRY(runProcess({command, order.folder, order.address.pgbenchEnvironment()}, stop, timeLimit));
    return lastCount(probe);
}

} // namespace benchscope::bench

#include "core/models/run_locks.h"

#include "core/data/grouping.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Past the model's limit stays past it, for `countLocks` to refuse.
qint64 countParam(const Run& run, const QString& key) {
    return std::llround(std::clamp<double>(numberParam(run.params, key).value_or(0), -1, maxModelledPartitions + 1));
}

/// pgbench shows only the first line of a statement, and a table only its first word.
bool lacksParameters(const Run& run, const QString& shown) {
    static const QRegularExpression parameter(R"((?<!:):\w|\$\d)");
    static const QRegularExpression end(R"(;|\n\s*\\|\z)");
    for (const Script& script : run.provenance.scripts) {
        if (const qsizetype start = script.text.indexOf(shown.trimmed()); start >= 0) {
            return !script.text.mid(start, script.text.indexOf(end, start) - start).contains(parameter);
        }
    }
    return shown.endsWith(u';') && !shown.contains(parameter);
}

std::optional<RunStatement> modelStatement(const Run& run, const QString& sql, int version) {
    static const QRegularExpression pattern(
        R"(^\s*(?|(insert)\b(?:\s+into\s+([\w."]+))?|(update)\b\s*([\w."]*)|(select)\s*$|(select)\b.*?\bfrom\s+([\w."]+)))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const auto match = pattern.match(sql);
    if (!match.hasMatch()) {
        return {};
    }

    const QString table = match.captured(2).toLower();
    StatementCase model{.version = version,
                        .statement = static_cast<StatementKind>(statementKeys().indexOf(match.captured(1).toLower())),
                        .partitions = countParam(run, param::partitions),
                        .indexes = static_cast<int>(countParam(run, param::indexes))};
    if (table.startsWith("pgbench_")) {
        model.partitions = table == "pgbench_accounts" ? model.partitions : 0;
        model.indexes = table == "pgbench_history" ? 0 : 1;
    }
    if (const int maxLocks = settingOf(run, "max_locks_per_transaction").toInt(); maxLocks > 0) {
        model.maxLocksPerTransaction = maxLocks;
    }

    model.plan = plansUsed(model, settingOf(run, param::queryMode), settingOf(run, param::planCacheMode)).back();
    // With nothing left open, even a generic plan is pruned when it is made.
    if (isGeneric(model.plan) && partitionsLocked(model) > 1 && version >= 12 && lacksParameters(run, sql)) {
        model.plan = PlanKind::Custom;
    }
    return RunStatement{.model = model, .table = table};
}

QStringList scriptStatements(const Run& run) {
    static const QRegularExpression commentOrMetaCommand(R"(--.*|\\.*)");
    QStringList statements;
    for (const Script& script : run.provenance.scripts) {
        statements << QString(script.text).replace(commentOrMetaCommand, ";").split(';');
    }
    return statements;
}

} // namespace

QString serverVersionOf(const Run& run) {
    const auto stored = run.provenance.facts.find(fact::serverVersion);
    return stored == run.provenance.facts.end() ? textParam(run.params, fact::serverVersion).value_or("")
                                                : stored->second;
}

std::optional<int> modelledVersion(const Run& run) {
    const auto version = majorVersion(serverVersionOf(run));
    return version >= oldestModelledVersion ? version : std::nullopt;
}

std::vector<RunStatement> runStatements(const Run& run, int version) {
    std::vector<RunStatement> statements;
    const QStringList metrics = statementMetrics(run);
    for (qsizetype i = 0; i < metrics.size(); ++i) {
        if (auto statement = modelStatement(run, run.statements[static_cast<std::size_t>(i)].sql, version)) {
            statement->metric = metrics[i];
            statements.push_back(*statement);
        }
    }
    if (!run.statements.empty()) {
        return statements;
    }

    for (const QString& sql : scriptStatements(run)) {
        if (const auto statement = modelStatement(run, sql, version)) {
            statements.push_back(*statement);
        }
    }
    if (statements.size() == 1) {
        statements.front().metric = "latency_avg_ms";
    }
    return statements;
}

Result<qint64> transactionLocks(std::span<const RunStatement> statements) {
    // pg_locks has a row for each relation and mode, and SELECT takes another mode than the statements that write.
    struct Held {
        qint64 reading = 0;
        qint64 writing = 0;
    };

    std::map<QString, Held> tables;
    for (const auto& [model, table, metric] : statements) {
        const auto locks = TRY(countLocks(model));
        const qint64 secondMode = holdsParentTwice(model) ? 1 : 0;
        Held& held = tables[table];
        qint64& own = model.statement == StatementKind::Select ? held.reading : held.writing;
        own = std::max(own, locks.relation - secondMode);
        held.reading = std::max(held.reading, secondMode);
    }

    qint64 total = 0;
    for (const auto& [table, held] : tables) {
        total += held.reading + held.writing;
    }
    return total;
}

std::optional<qint64> predictedLocks(const Run& run) {
    const auto version = modelledVersion(run);
    if (!version || run.provenance.scripts.size() > 1) {
        return {};
    }
    const qint64 locks = transactionLocks(runStatements(run, *version)).value_or(0);
    return locks > 0 ? std::optional(locks) : std::nullopt;
}

bool probeContradictsModel(const Run& run) {
    const auto probed = metricValue(run, metric::relationLocks);
    const auto predicted = predictedLocks(run);
    if (!probed || !predicted) {
        return false;
    }

    // An index scan, a sequence or a trigger adds a lock or two that the model does not know of.
    const auto modelled = static_cast<double>(*predicted);
    return std::abs(*probed - modelled) > std::max(3.0, 0.1 * modelled);
}

std::vector<Series> lockSeries(std::span<const Run> runs) {
    std::vector<Series> all = seriesAlong(runs, param::partitions);
    std::erase_if(all, [](const Series& series) { return !series.runs.front()->params.contains(param::partitions); });
    for (Series& series : all) {
        series.params.erase(param::clients);
        series.params.erase(param::threads);
    }

    std::vector<Series> merged;
    for (const auto& alike :
         groupedBy(all, [](const Series& series) { return std::pair(series.origin, series.params); })) {
        Series& joined = merged.emplace_back(alike.front());
        for (const Series& series : alike | std::views::drop(1)) {
            std::ranges::copy(series.runs, std::back_inserter(joined.runs));
        }
    }
    labelSeries(merged);
    return merged;
}

const Run& largestRun(const Series& series) {
    return *std::ranges::max(series.runs, {}, [&](const Run* run) { return series.axis.positionOf(run->params); });
}

} // namespace benchscope

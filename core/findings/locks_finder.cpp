#include "core/analysis/run_facts.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/findings/finder.h"
#include "core/models/run_locks.h"

namespace benchscope {
namespace {

constexpr int lastEagerVersion = 11;

bool namesStatements(const Run& run) {
    return !run.statements.empty() || !run.provenance.scripts.empty();
}

qint64 sharedLocks(const RunStatement& statement) {
    return countLocks(statement.model).value_or(LockCount()).shared();
}

/// The locks of the same statement with delayed locking and a plan that is pruned before it locks.
qint64 fewestLocks(StatementCase statement) {
    statement.version = std::max(statement.version, lastEagerVersion + 1);
    statement.plan = PlanKind::Custom;
    return countLocks(statement)->relation;
}

/// The statement whose partitions overflow the fast path most. Of a run that names none, an INSERT, which takes the
/// fewest locks.
std::optional<RunStatement> worstStatement(const Run& run) {
    const Run inserting{.params = run.params, .statements = {{.sql = "INSERT"}}};
    auto statements =
        runStatements(namesStatements(run) ? run : inserting, modelledVersion(run).value_or(lastEagerVersion));
    std::erase_if(statements, [](const RunStatement& statement) {
        return sharedLocks(statement) == 0 || partitionsLocked(statement.model) <= 1;
    });
    return statements.empty() ? std::nullopt : std::optional(std::ranges::max(statements, {}, sharedLocks));
}

/// What many locks do: with the most partitions and clients, a third of the best rate is gone.
bool slowsUnderLoad(const Series& series, const RunStatement& statement) {
    const Run& largest = largestRun(series);
    const QString metric = largest.tps ? "tps" : largest.latencyAvgMs ? "latency_avg_ms" : statement.metric;
    std::map<std::pair<double, double>, SeriesPoint> rates;
    for (const Run* run : series.runs) {
        const double clients = numberParam(run->params, param::clients).value_or(1);
        if (const auto value = metricValue(*run, metric); value > 0) {
            rates[{*series.axis.positionOf(run->params), clients}].values.push_back(
                metricOf(metric).better == Better::Higher ? *value : clients / *value);
        }
    }
    return std::ranges::any_of(
        rates, [&](const auto& load) { return load.second.mean() > 1.5 * rates.rbegin()->second.mean(); });
}

QString sentenceFor(const Run& run, const StatementCase& statement) {
    const LockCount locks = *countLocks(statement);
    if (!namesStatements(run)) {
        return fill(Tr::tr("Up to PostgreSQL 11, any statement on a table of %1 partitions takes at least %2 locks, "
                           "%3 of them in the shared table; from PostgreSQL 12 it can take as few as %4."),
                    statement.partitions, locks.relation, locks.shared(), fewestLocks(statement));
    }

    QString pattern = Tr::tr("With %1 partitions, each %2 takes %3 locks, %4 of them in the shared table; with a "
                             "custom plan it takes %5.");
    if (!modelledVersion(run)) {
        pattern = Tr::tr("With %1 partitions and up to PostgreSQL 11, each %2 takes %3 locks, %4 of them in the shared "
                         "table; from PostgreSQL 12 it takes %5.");
    } else if (statement.version <= lastEagerVersion) {
        pattern = Tr::tr("With %1 partitions, each %2 takes %3 locks, %4 of them in the shared table; from "
                         "PostgreSQL 12 it takes %5.");
    }
    return fill(pattern, statement.partitions, statementKey(statement.statement).toUpper(), locks.relation,
                locks.shared(), fewestLocks(statement));
}

QString evidenceFor(const Run& run) {
    const auto version = modelledVersion(run);
    if (!version) {
        return Tr::tr("From the lock model, not measured. The runs do not name their server version, which "
                      "--set server_version=VERSION supplies.");
    }

    const auto probed = metricValue(run, metric::relationLocks);
    const auto predicted = predictedLocks(run);
    if (probed && predicted) {
        return fill(Tr::tr("One transaction held %1 relation locks, as measured in pg_locks; the lock model of "
                           "PostgreSQL %2 predicts %3."),
                    exactNumber(*probed), *version, *predicted);
    }
    return fill(Tr::tr("From the lock model of PostgreSQL %1, not measured."), *version);
}

/// The locks were measured, and the model either says otherwise or has no statement to speak of.
bool isBeyondModel(const Run& run) {
    return metricValue(run, metric::relationLocks) && (probeContradictsModel(run) || !worstStatement(run));
}

void addMeasuredFinding(const Series& series, const Run& run, std::vector<Weighed>& found) {
    const double locks = *metricValue(run, metric::relationLocks);
    const double shared = locks - metricValue(run, metric::fastpathLocks).value_or(locks);
    if (shared <= 0) {
        return;
    }

    const QString sentence =
        fill(Tr::tr("With %1 partitions, each transaction takes %2 locks, %3 of them in the shared table."),
             exactNumber(*numberParam(run.params, param::partitions)), exactNumber(locks), exactNumber(shared));
    found.push_back({shared,
                     {.kind = "locks",
                      .sentence = about(series.label, sentence),
                      .evidence = Tr::tr("As measured in pg_locks."),
                      .runIds = idsOf(series.runs),
                      .chart = "locks"}});
}

} // namespace

std::vector<Finding> lockFindings(const FinderInput& input) {
    std::vector<Weighed> found;
    for (const Series& series : lockSeries(input.runs)) {
        const Run& run = largestRun(series);
        if (isBeyondModel(run)) {
            addMeasuredFinding(series, run, found);
            continue;
        }

        const auto statement = worstStatement(run);
        if (!statement) {
            continue;
        }
        QString sentence = sentenceFor(run, statement->model);
        if (!modelledVersion(run)) {
            // The server may be a recent one, so the model alone is no reason to speak.
            if (!serverVersionOf(run).isEmpty() || !slowsUnderLoad(series, *statement)) {
                continue;
            }
            sentence.prepend(Tr::tr("If the server is older than PostgreSQL 12, locks may explain the slowdown.") +
                             u' ');
        }
        found.push_back({static_cast<double>(sharedLocks(*statement)),
                         {.kind = "locks",
                          .sentence = about(series.label, sentence),
                          .evidence = evidenceFor(run),
                          .runIds = idsOf(series.runs),
                          .chart = "locks"}});
    }
    return heaviestFirst(std::move(found));
}

} // namespace benchscope

#include "core/analysis/finders/finder.h"
#include "core/analysis/run_facts.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/models/run_locks.h"

namespace benchscope {
namespace {

constexpr int lastEagerVersion = 11;

QString nameOf(const StatementCase& statement) {
    return statementKey(statement.statement).toUpper();
}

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

QString sentenceFor(const StatementCase& statement, bool versionKnown) {
    const LockCount locks = *countLocks(statement);
    QString pattern = Tr::tr("With %1 partitions, each %2 takes %3 locks, %4 of them in the shared table; with a "
                             "custom plan it takes %5.");
    if (!versionKnown) {
        pattern = Tr::tr("With %1 partitions and up to PostgreSQL 11, each %2 takes %3 locks, %4 of them in the shared "
                         "table; from PostgreSQL 12 it takes %5.");
    } else if (statement.version <= lastEagerVersion) {
        pattern = Tr::tr("With %1 partitions, each %2 takes %3 locks, %4 of them in the shared table; from "
                         "PostgreSQL 12 it takes %5.");
    }
    return fill(pattern, statement.partitions, nameOf(statement), locks.relation, locks.shared(),
                fewestLocks(statement));
}

QString evidenceFor(const Run& run) {
    if (!namesStatements(run)) {
        return Tr::tr("From the lock model, not measured. The runs do not name their statements, and none takes fewer "
                      "locks than an INSERT.");
    }
    const auto version = modelledVersion(run);
    if (!version) {
        return Tr::tr("From the lock model, not measured: the runs do not name their server version.");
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

/// The statement that overflows the fast path most. Of a run that names none, an INSERT, which takes the fewest locks.
std::optional<RunStatement> worstStatement(const Run& run) {
    const Run inserting{.params = run.params, .statements = {{.sql = "INSERT"}}};
    const auto statements =
        runStatements(namesStatements(run) ? run : inserting, modelledVersion(run).value_or(lastEagerVersion));
    const auto worst = std::ranges::max_element(statements, {}, sharedLocks);
    return worst != statements.end() && sharedLocks(*worst) > 0 ? std::optional(*worst) : std::nullopt;
}

} // namespace

std::vector<Finding> lockFindings(const FinderInput& input) {
    const std::vector<Series> all = lockSeries(input.runs);
    std::map<QString, std::pair<qint64, Finding>> bySentence;
    for (const Series& series : all) {
        const Run& run = largestRun(series);
        const bool versionKnown = modelledVersion(run).has_value();
        const auto statement = worstStatement(run);
        if (!statement || (!versionKnown && run.provenance.facts.contains(fact::serverVersion))) {
            continue;
        }
        const QString sentence = sentenceFor(statement->model, versionKnown);
        const Finding finding{.kind = "locks",
                              .sentence = versionKnown && all.size() > 1 ? aboutSeries(series, sentence) : sentence,
                              .evidence = evidenceFor(run),
                              .chart = "locks"};
        auto& known = bySentence.try_emplace(finding.sentence, sharedLocks(*statement), finding).first->second.second;
        std::ranges::copy(idsOf(series.runs), std::back_inserter(known.runIds));
    }
    std::multimap<qint64, Finding, std::greater<>> ranked;
    for (const auto& [sentence, weighted] : bySentence) {
        ranked.insert(weighted);
    }
    std::vector<Finding> found;
    for (const auto& [shared, finding] : ranked) {
        found.push_back(finding);
    }
    return found;
}

} // namespace benchscope

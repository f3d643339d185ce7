#include "core/bench/try_pruning.h"

#include "core/bench/server/cluster.h"
#include "core/bench/server/dump.h"
#include "core/bench/session/explain.h"
#include "core/data/text.h"

namespace benchscope::bench {
namespace {

Result<QString> loneStatement(const QString& query) {
    const auto statements = splitSql(query);
    if (!statements) {
        return badInput(fill(Tr::tr("in the query, %1"), statements.error().cause));
    }
    if (statements->size() != 1) {
        return badInput(Tr::tr("the query must be one statement"));
    }
    if (hasParameters(query)) {
        return badInput(Tr::tr("write a value in place of $1; the prepared plans get the values as parameters"));
    }
    return statements->front().text;
}

void addExecution(PruningTrial& trial, PlanKind plan, const Explained& explained) {
    PruningTrial::Execution execution{.plan = plan,
                                      .relationLocks = explained.locks.relation,
                                      .fastpathLocks = explained.locks.fastpath,
                                      .subplansRemoved = explained.subplansRemoved};
    for (const PartitionNode& tree : trial.trees) {
        for (const QString& leaf : tree.leaves()) {
            // Empty tables end a join early, which real rows would not.
            if (explained.scanned.contains(leaf) || explained.unreached.contains(leaf) ||
                explained.written.contains(leaf)) {
                execution.touched << leaf;
            }
        }
    }
    trial.executions.push_back(execution);
}

Result<void> addPreparedExecutions(PruningTrial& trial, Connection& session, Explainer& explainer,
                                   const QString& statement) {
    const ParameterisedSql prepared = withConstantsAsParameters(statement);
    trial.preparedSql = prepared.sql;
    TRY(session.execute(prepareSql(prepared)));

    // The first execution may lock for parsing too, and a statement without parameters has no custom plans.
    const int firstGeneric = prepared.arguments.isEmpty() ? 1 : customExecutions + 1;
    for (int execution = 1; execution <= firstGeneric; ++execution) {
        const Explained explained = TRY(explainer.explain(executeSql(prepared)));
        if (execution == firstGeneric) {
            addExecution(trial, PlanKind::GenericBuild, explained);
        } else if (execution == 2) {
            addExecution(trial, PlanKind::Custom, explained);
        }
    }

    // An older server cannot be made to keep its generic plan.
    constexpr int firstWithPlanCacheMode = 12;
    const bool isForced = session.serverMajor() >= firstWithPlanCacheMode;
    if (isForced) {
        TRY(session.execute("SET plan_cache_mode = force_generic_plan"));
    }
    const Explained reused = TRY(explainer.explain(executeSql(prepared)));
    if (isForced || reused.hasParameters || prepared.arguments.isEmpty()) {
        addExecution(trial, PlanKind::GenericReuse, reused);
    }
    return {};
}

} // namespace

Result<PruningTrial> tryPruning(QIODevice& ddl, const QString& ddlName, const QString& query,
                                const QString& buildFolder, const Task& task) {
    const QString statement = TRY(loneStatement(query));
    const Program postgres =
        TRY(buildFolder.isEmpty() ? findInstalled("postgres") : programIn(buildFolder, "postgres"));

    // Connections make room in the lock table, and unlike max_locks_per_transaction leave the fast path as it is.
    const auto cluster = TRY(Cluster::create(postgres, task.stop));
    TRY(cluster->runWith({{"fsync", "off"}, {"autovacuum", "off"}, {"max_connections", "1000"}}, task.stop));
    TRY(restoreText(ddl, ddlName, cluster->address(), task.stop));

    Connection session = TRY(Connection::open(cluster->address(), task.stop));
    Explainer explainer = TRY(Explainer::open(session));
    // A session's first statement also locks what it has to read into its caches.
    if (const auto first = explainer.explain(statement); !first) {
        const QString& cause = first.error().cause;
        const QString pattern = cause.contains("foreign key constraint")
                                    ? Tr::tr("the server refuses the query: %1; add the rows that it needs to the DDL")
                                    : Tr::tr("the server refuses the query: %1");
        return task.stop.stop_requested() ? cancelled() : badInput(fill(pattern, cause));
    }

    const Explained simple = TRY(explainer.explain(statement));
    PruningTrial trial{.serverVersion = postgres.version.section(u' ', 0, 0), .trees = explainer.trees(simple.trees)};
    addExecution(trial, PlanKind::Simple, simple);
    if (const auto added = addPreparedExecutions(trial, session, explainer, statement); !added) {
        trial.refusal = added.error().cause;
    }
    return trial;
}

} // namespace benchscope::bench

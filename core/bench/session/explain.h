#pragma once

#include "core/bench/session/connection.h"
#include "core/data/query_plan.h"
#include "core/data/sql_script.h"
#include "core/models/locks.h"
#include "core/models/pruning_trial.h"

#include <QJsonObject>

#include <set>

namespace benchscope::bench {

/// What the server says of one execution of a statement. Tables go by the names of the `PartitionNode`s.
struct Explained {
    double planningMs = 0;
    double executionMs = 0;
    double bufferHits = 0;
    double bufferReads = 0;
    QueryPlan plan;
    LockCount locks;
    qint64 subplansRemoved = 0;
    /// The plan mentions `$1`, as a generic one does, and no InitPlan could have that number.
    bool hasParameters = false;

    /// The partitioned tables of which it locked any part.
    std::set<QString> trees;
    /// The partitions that it read.
    std::set<QString> scanned;
    /// Those in a branch of the plan that these rows never led to, and those that got a row.
    std::set<QString> unreached;
    std::set<QString> written;
};

/// Explains statements in a session, which must outlive it.
class Explainer {
public:
    /// Reads which tables are partitions of which.
    [[nodiscard]] static Result<Explainer> open(Connection& session);

    /// Executes the statement in a transaction that is rolled back.
    [[nodiscard]] Result<Explained> explain(const QString& statement);

    /// Those that have these names, with all their partitions.
    [[nodiscard]] std::vector<PartitionNode> trees(const std::set<QString>& names) const;

private:
    /// A table or an index that has a parent or children.
    struct Relation {
        PartitionNode node;
        QString parentOid;
        QStringList childOids;
    };
    struct Branch;

    explicit Explainer(Connection& session) : m_session(&session) {}
    [[nodiscard]] const Relation* find(const QString& schema, const QString& name) const;
    [[nodiscard]] const Relation& rootOf(const Relation& relation) const;
    [[nodiscard]] PartitionNode treeOf(const Relation& relation) const;
    [[nodiscard]] Branch branchOf(const QJsonObject& node, bool isPruned, Explained& explained) const;
    [[nodiscard]] Result<void> readLocks(Explained& explained);

    Connection* m_session;
    std::map<QString, Relation> m_byOid;
    std::map<std::pair<QString, QString>, QString> m_oids;
};

/// The SQL that runs the statement which `prepareSql` has prepared.
[[nodiscard]] QString executeSql(const ParameterisedSql& statement);
[[nodiscard]] QString prepareSql(const ParameterisedSql& statement);

/// The server plans this many executions by their values, before it tries a generic plan.
inline constexpr int customExecutions = 5;

} // namespace benchscope::bench

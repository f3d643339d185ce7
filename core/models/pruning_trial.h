#pragma once

#include "core/models/locks.h"

namespace benchscope {

/// A partitioned table or a partition, as a server's catalogue has it.
struct PartitionNode {
    QString name;
    /// "FROM ('2026-01-01') TO ('2026-02-01')", "DEFAULT"; empty at the top.
    QString bound;
    /// "RANGE (at)"; empty for a leaf.
    QString key;
    std::vector<PartitionNode> children;

    /// The names of the tables under it that hold rows, or else its own.
    [[nodiscard]] QStringList leaves() const {
        QStringList names = key.isEmpty() ? QStringList{name} : QStringList();
        for (const PartitionNode& child : children) {
            names << child.leaves();
        }
        return names;
    }
};

[[nodiscard]] inline qsizetype leafCount(const std::vector<PartitionNode>& trees) {
    return PartitionNode{.key = "all", .children = trees}.leaves().size();
}

/// What a real server did with one query on the user's own tables.
struct PruningTrial {
    struct Execution {
        PlanKind plan = PlanKind::Simple;
        /// The partitions that were read or written, in the order of the trees.
        QStringList touched;
        qint64 relationLocks = 0;
        qint64 fastpathLocks = 0;
        qint64 subplansRemoved = 0;
    };

    QString serverVersion;
    /// The partitioned tables that the query uses.
    std::vector<PartitionNode> trees;
    /// The first is that of the simple plan.
    std::vector<Execution> executions;
    /// The query as it was prepared for the others.
    QString preparedSql;
    /// Why it could not be prepared; empty if it could.
    QString refusal;
};

} // namespace benchscope

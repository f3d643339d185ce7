#pragma once

#include "core/models/locks.h"
#include "core/models/routing.h"

namespace benchscope {

/// What a WHERE clause says about one key column. With no field set it says nothing.
struct ColumnCondition {
    bool isNull = false;
    std::optional<qint64> equals;
    std::optional<qint64> atLeast;
    std::optional<qint64> below;
};

using Condition = std::vector<ColumnCondition>;

/// For each column, with ":" between them: "5", "NULL", "10..20" (the upper end left out), "10..MAX" or "*".
[[nodiscard]] Result<Condition> parseCondition(const QString& text);

enum class PruneTime { Never, Planning, ExecutorStartup };

struct Pruning {
    PruneTime time = PruneTime::Planning;
    /// Those that EXPLAIN lists, in the order of the bounds.
    std::vector<Leaf> scanned;
    /// As EXPLAIN reports it for a generic plan.
    std::size_t subplansRemoved = 0;
};

/// `condition` covers each column of the layout. Of `statement`, only the version, kind and plan are read.
[[nodiscard]] Result<Pruning> prune(const PartitionLayout& layout, const Condition& condition,
                                    const StatementCase& statement);

/// When how many of the table's `partitions` are kept, in sentences.
[[nodiscard]] QString summary(const Pruning& pruning, std::size_t partitions);

} // namespace benchscope

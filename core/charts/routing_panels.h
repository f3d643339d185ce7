#pragma once

#include "core/charts/chart_spec.h"
#include "core/models/pruning.h"
#include "core/models/spread.h"

namespace benchscope {

/// Rows with the keys from 0 on, and the tables that they go into.
struct RoutingQuestion {
    int partitions = 16;
    int keys = 10'000;
    /// As in `KeyDistribution`.
    double skew = 0;
    /// A condition as `parseCondition` takes it; empty for no query.
    QString where;
    StatementCase statement{.statement = StatementKind::Select};
    /// One more table, as `parseLayout` takes it, unless the bounds are empty.
    QString ownStrategy;
    QString ownBounds;
};

/// The same rows in as many partitions by hash, by range and by list, side by side on one scale.
[[nodiscard]] Result<Panel> routingCard(const RoutingQuestion& question, const Task& task = {});

/// The share of the rows that each partition gets, with those that a statement scans marked.
[[nodiscard]] ChartSpec spreadChart(const PartitionLayout& layout, const Spread& spread,
                                    const std::optional<Pruning>& pruning);

} // namespace benchscope

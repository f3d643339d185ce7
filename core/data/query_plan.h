#pragma once

#include <QString>

#include <vector>

namespace benchscope {

/// A node of a query's plan, or several that do the same to sibling partitions. It holds none of the query's values.
struct PlanStep {
    /// From 0 at the top.
    int depth = 0;
    /// "Index Scan", "Hash Left Join".
    QString operation;
    /// A partition and its index go by the names of the partitioned ones. Either may be empty.
    QString table;
    QString index;
    /// How many partitions it reads; 0 for any other node.
    int partitions = 0;
    /// Subplans that were pruned as the executor started.
    int removed = 0;
    /// Over all loops. The buffers include those of the steps under it.
    double rows = 0;
    double buffers = 0;
    bool wasExecuted = true;

    /// "Index Scan using events_at_idx on events"
    [[nodiscard]] QString name() const;

    bool operator==(const PlanStep&) const = default;
};

/// Each step is followed by those under it.
using QueryPlan = std::vector<PlanStep>;

/// JSON, for an attachment.
[[nodiscard]] QString planText(const QueryPlan& plan);
/// Empty if the text is no plan.
[[nodiscard]] QueryPlan planFromText(const QString& text);

/// A row of two plans that stand side by side. It points into them.
struct PlanRow {
    /// Null where only the other has a step.
    const PlanStep* baseline = nullptr;
    const PlanStep* candidate = nullptr;

    [[nodiscard]] bool isShared() const { return baseline != nullptr && candidate != nullptr; }
    [[nodiscard]] bool differs() const { return !isShared() || baseline->partitions != candidate->partitions; }
};

/// Sets as many steps of one name side by side as their order allows.
[[nodiscard]] std::vector<PlanRow> alignedPlans(const QueryPlan& baseline, const QueryPlan& candidate);

} // namespace benchscope

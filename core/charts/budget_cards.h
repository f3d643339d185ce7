#pragma once

#include "core/charts/chart_options.h"
#include "core/models/locks.h"

namespace benchscope {

/// What to suppose of the lock model. What is absent is as in the runs.
struct LockChoices {
    std::optional<int> version;
    std::optional<StatementKind> statement;
    std::optional<PlanKind> plan;
    std::optional<int> indexes;
    std::optional<int> maxLocksPerTransaction;

    bool operator==(const LockChoices&) const = default;
};

struct BudgetQuestion {
    double budgetMs = 5;
    /// The label of the line to answer for. Without such a line, the slowest of the measured ones is taken.
    QString setup;
    LockChoices locks;
};

/// How many partitions stay within the budget, on a card with one chart and a line for each set-up, and the card of
/// the locks. Nothing unless the runs have a latency at two or more partition counts.
[[nodiscard]] std::optional<Figure> budgetCards(std::span<const Run> runs, const BudgetQuestion& question,
                                                const ChartOptions& options);

} // namespace benchscope

#include "core/models/pruning.h"

#include "core/data/text.h"

#include <algorithm>
#include <set>

namespace benchscope {
namespace {

using Columns = std::span<const ColumnCondition>;
using Children = std::set<std::size_t>;

Result<ColumnCondition> parseColumn(const QString& text) {
    if (text.trimmed() == "*") {
        return ColumnCondition{};
    }
    if (!text.contains("..")) {
        const KeyValue value = TRY(parseKeyValue(text));
        return ColumnCondition{.isNull = !value, .equals = value};
    }

    const auto number = [](const Bound& end) {
        return end.front().kind == BoundValue::Kind::Number ? KeyValue(end.front().number) : KeyValue();
    };
    const KeyRange range = TRY(parseKeyRange(text));
    return ColumnCondition{.atLeast = number(range.lower), .below = number(range.upper)};
}

/// The slots of a range-partitioned table that pass each comparison with the leading columns of the key. Like the
/// server, it knows nothing of what lies between two integers, and so keeps some partitions that can hold no match.
class SlotSearch {
public:
    SlotSearch(const RangeBounds& ranges, std::size_t columns)
        : m_ranges(ranges), m_columns(columns), m_last(ranges.bounds.size()) {}

    void keepEqual(const Bound& prefix) {
        std::size_t last = countBounds(prefix, true);
        std::size_t first = isWhole(prefix) ? last : countBounds(prefix, false);
        if (first < last && m_ranges.bounds[first][prefix.size()].kind == BoundValue::Kind::Min) {
            ++first;
        }
        if (first < last && m_ranges.bounds[last - 1][prefix.size()].kind == BoundValue::Kind::Max) {
            --last;
        }
        narrow(prefix, first, last);
    }

    void keepAtLeast(const Bound& prefix) {
        narrowOpen(prefix, countBounds(prefix, isWhole(prefix)), m_ranges.bounds.size());
    }

    void keepBelow(const Bound& prefix) { narrowOpen(prefix, 0, countBounds(prefix, false)); }

    [[nodiscard]] std::vector<Child> children() const {
        std::vector<Child> result;
        for (std::size_t slot = m_first; slot <= m_last; ++slot) {
            result.push_back(m_ranges.slotChildren[slot]);
        }
        if (!m_comparedWholeKey) {
            result.emplace_back(); // a later column may be NULL
        }
        return result;
    }

private:
    [[nodiscard]] bool isWhole(const Bound& prefix) const { return prefix.size() == m_columns; }

    [[nodiscard]] std::size_t countBounds(const Bound& prefix, bool orEqual) const {
        const auto end = std::ranges::partition_point(m_ranges.bounds, [&](const Bound& bound) {
            const auto order = std::lexicographical_compare_three_way(bound.begin(), bound.begin() + std::ssize(prefix),
                                                                      prefix.begin(), prefix.end());
            return std::is_lt(order) || (orEqual && std::is_eq(order));
        });
        return static_cast<std::size_t>(end - m_ranges.bounds.begin());
    }

    /// No key lies in a gap below MIN or above MAX.
    void narrowOpen(const Bound& prefix, std::size_t first, std::size_t last) {
        const auto kindAt = [&](std::size_t bound) { return m_ranges.bounds[bound].front().kind; };
        if (first < m_ranges.bounds.size() && !m_ranges.slotChildren[first] && kindAt(first) == BoundValue::Kind::Min) {
            ++first;
        }
        if (last > 0 && !m_ranges.slotChildren[last] && kindAt(last - 1) == BoundValue::Kind::Max) {
            --last;
        }
        narrow(prefix, first, last);
    }

    void narrow(const Bound& prefix, std::size_t first, std::size_t last) {
        m_first = std::max(m_first, first);
        m_last = std::min(m_last, last);
        m_comparedWholeKey = m_comparedWholeKey || isWhole(prefix);
    }

    const RangeBounds& m_ranges;
    std::size_t m_columns;
    std::size_t m_first = 0;
    std::size_t m_last;
    bool m_comparedWholeKey = false;
};

// In the result of each `candidates`, an absent child stands for the default.

std::vector<Child> candidates(const RangeBounds& ranges, Columns columns) {
    if (std::ranges::any_of(columns, &ColumnCondition::isNull)) {
        return {Child()};
    }

    SlotSearch search(ranges, columns.size());
    Bound prefix;
    bool onlyEqualities = true;
    const auto extended = [&prefix](qint64 number) {
        Bound longer = prefix;
        longer.push_back({.number = number});
        return longer;
    };

    for (const ColumnCondition& column : columns) {
        if (column.equals && onlyEqualities) {
            search.keepEqual(extended(*column.equals));
        }
        if (column.atLeast) {
            search.keepAtLeast(extended(*column.atLeast));
        }
        if (column.below && onlyEqualities) {
            search.keepBelow(extended(*column.below));
        }
        if (column.below || (!column.equals && !column.atLeast)) {
            break;
        }
        onlyEqualities = onlyEqualities && column.equals;
        prefix = extended(column.equals ? *column.equals : *column.atLeast);
    }
    return search.children();
}

std::vector<Child> candidates(const ListBounds& lists, Columns columns) {
    const ColumnCondition& column = columns.front();
    std::vector<Child> result{Child()}; // the server never asks whether the lists cover an interval
    for (const auto& [value, child] : lists.children) {
        const bool tooLow = column.atLeast && (!value || value < column.atLeast);
        const bool tooHigh = column.below && (!value || value >= column.below);
        if (!tooLow && !tooHigh) {
            result.emplace_back(child);
        }
    }
    return result;
}

std::vector<Child> candidates(const HashBounds& hashes, Columns) {
    std::vector<Child> result;
    for (const auto& [modulus, byRemainder] : hashes.children) {
        for (const auto& [remainder, child] : byRemainder) {
            result.emplace_back(child);
        }
    }
    return result;
}

Children survivors(const PartitionLevel& level, Columns columns) {
    std::vector<Child> found;
    if (std::ranges::all_of(columns, [](const ColumnCondition& column) { return column.isNull || column.equals; })) {
        Key key;
        std::ranges::transform(columns, std::back_inserter(key), &ColumnCondition::equals);
        found = {level.route(key)};
    } else {
        found = std::visit([columns](const auto& bounds) { return candidates(bounds, columns); }, level.bounds);
    }

    Children result;
    for (const Child& child : found) {
        if (child || level.defaultChild) {
            result.insert(child ? *child : *level.defaultChild);
        }
    }
    return result;
}

std::vector<Leaf> survivors(const PartitionLayout& layout, Columns columns) {
    const std::size_t topColumns = *layout.top.columns;
    const Children grandchildren = layout.below ? survivors(*layout.below, columns.subspan(topColumns)) : Children();
    std::vector<Leaf> result;
    for (const std::size_t child : survivors(layout.top, columns.first(topColumns))) {
        if (layout.isPartitionedAgain(child)) {
            std::ranges::transform(grandchildren, std::back_inserter(result),
                                   [child](std::size_t grandchild) { return Leaf{child, grandchild}; });
        } else {
            result.push_back({child});
        }
    }
    return result;
}

bool needsVersion11(const PartitionLevel& level) {
    return level.defaultChild || std::holds_alternative<HashBounds>(level.bounds);
}

Pruning pruneGenericPlan(const PartitionLayout& layout, const Condition& condition, const StatementCase& statement) {
    Condition withoutParameters;
    for (const ColumnCondition& column : condition) {
        withoutParameters.push_back({.isNull = column.isNull});
    }

    const std::vector<Leaf> planned = survivors(layout, withoutParameters);
    const int prunesFrom = statement.statement == StatementKind::Select ? 11 : 14;
    // From 12, a plan with one scan has no Append node that could prune it.
    if (statement.version < prunesFrom || planned.size() <= 1) {
        const bool pruned = planned.size() < layout.leaves().size();
        return {.time = pruned ? PruneTime::Planning : PruneTime::Never, .scanned = planned};
    }

    std::vector<Leaf> scanned = survivors(layout, condition);
    // Up to 12, one subplan stays in the plan when none survives, and is never executed.
    const std::size_t kept = std::max<std::size_t>(scanned.size(), statement.version <= 12 ? 1 : 0);
    return {
        .time = PruneTime::ExecutorStartup, .scanned = std::move(scanned), .subplansRemoved = planned.size() - kept};
}

} // namespace

Result<Condition> parseCondition(const QString& text) {
    Condition condition;
    for (const QString& part : text.split(':')) {
        const auto column = TRY(parseColumn(part));
        condition.push_back(column);
    }
    return condition;
}

Result<Pruning> prune(const PartitionLayout& layout, const Condition& condition, const StatementCase& statement) {
    TRY(countLocks(statement));
    if (statement.statement == StatementKind::Insert) {
        return badInput(Tr::tr("an INSERT is routed, not pruned; choose select or update"));
    }
    if (statement.version == 10 && (needsVersion11(layout.top) || (layout.below && needsVersion11(*layout.below)))) {
        return badInput(Tr::tr("PostgreSQL 10 has neither hash nor default partitions"));
    }
    if (isGeneric(statement.plan)) {
        return pruneGenericPlan(layout, condition, statement);
    }
    return Pruning{.scanned = survivors(layout, condition)};
}

QString summary(const Pruning& pruning, std::size_t partitions) {
    const std::size_t kept = pruning.scanned.size();
    if (pruning.time == PruneTime::ExecutorStartup) {
        return fill(Tr::tr("The executor keeps %1 of %2 partitions as it starts, after locking every one in the plan "
                           "(Subplans Removed: %3)."),
                    kept, partitions, pruning.subplansRemoved);
    }
    return fill(pruning.time == PruneTime::Never ? Tr::tr("This plan is not pruned: it scans %1 of %2 partitions.")
                                                 : Tr::tr("The planner keeps %1 of %2 partitions."),
                kept, partitions);
}

} // namespace benchscope

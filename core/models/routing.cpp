#include "core/models/routing.h"

#include "core/data/text.h"
#include "core/models/locks.h"

namespace benchscope {
namespace {

constexpr std::size_t maxKeyColumns = 32;

QString childName(const PartitionLevel& level, std::size_t child) {
    return child == level.defaultChild ? QStringLiteral("default") : QString::number(child);
}

void settleColumns(PartitionLayout& layout, std::size_t keyColumns) {
    const auto rest = [keyColumns](std::size_t taken) { return keyColumns > taken ? keyColumns - taken : 1; };
    if (layout.below && !layout.below->columns) {
        layout.below->columns = rest(layout.top.columns.value_or(1));
    }
    if (!layout.top.columns) {
        layout.top.columns = rest(layout.below ? *layout.below->columns : 0);
    }
}

} // namespace

std::size_t PartitionLayout::columns() const {
    return *top.columns + (below ? *below->columns : 0);
}

std::vector<Leaf> PartitionLayout::leaves() const {
    std::vector<Leaf> result;
    for (std::size_t child = 0; child < top.children; ++child) {
        if (!isPartitionedAgain(child)) {
            result.push_back({child});
            continue;
        }
        for (std::size_t grandchild = 0; grandchild < below->children; ++grandchild) {
            result.push_back({child, grandchild});
        }
    }
    return result;
}

QString PartitionLayout::nameOf(const Leaf& leaf) const {
    const QString name = childName(top, leaf.child);
    return leaf.grandchild ? name + '/' + childName(*below, *leaf.grandchild) : name;
}

std::optional<Leaf> PartitionLayout::route(std::span<const KeyValue> key) const {
    const Child child = top.route(key.first(*top.columns));
    if (!child) {
        return {};
    }
    if (!isPartitionedAgain(*child)) {
        return Leaf{*child};
    }
    // A failure below never falls back to the default above.
    const Child grandchild = below->route(key.subspan(*top.columns));
    return grandchild ? std::optional(Leaf{*child, grandchild}) : std::nullopt;
}

Result<PartitionLayout> parseLayout(const QString& strategy, const QString& bounds, std::size_t keyColumns) {
    const QStringList strategies = strategy.toLower().split('/');
    const QStringList specs = bounds.split('/');
    if (strategies.size() > 2) {
        return badInput(Tr::tr("the model covers one or two levels of partitions"));
    }
    if (strategies.size() != specs.size()) {
        return badInput(
            fill(Tr::tr("the strategy %1 needs one set of bounds for each level, with \"/\" between two"), strategy));
    }

    std::vector<PartitionLevel> levels;
    std::size_t leaves = 1;
    for (qsizetype i = 0; i < specs.size(); ++i) {
        auto level = TRY(parseLevel(strategies[i].trimmed(), specs[i]));
        leaves *= level.children;
        levels.push_back(std::move(level));
    }
    if (std::cmp_greater(leaves, maxModelledPartitions)) {
        return badInput(fill(Tr::tr("the model takes at most %1 partitions, not %2"), maxModelledPartitions, leaves));
    }

    PartitionLayout layout{.top = std::move(levels.front())};
    if (levels.size() == 2) {
        layout.below = std::move(levels.back());
    }

    settleColumns(layout, keyColumns);
    if (*layout.top.columns > maxKeyColumns || layout.columns() - *layout.top.columns > maxKeyColumns) {
        return badInput(fill(Tr::tr("a partition key has at most %1 columns"), maxKeyColumns));
    }
    return layout;
}

Result<void> checkColumns(const PartitionLayout& layout, const QString& text) {
    if (std::cmp_not_equal(text.count(':') + 1, layout.columns())) {
        return badInput(fill(Tr::tr("\"%1\" does not fit the partition key, whose number of columns is %2"), text,
                             layout.columns()));
    }
    return {};
}

} // namespace benchscope

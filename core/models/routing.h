#pragma once

#include "core/models/partition_level.h"

namespace benchscope {

/// A partition that holds rows: a child of the table and, where that is partitioned again, its child.
struct Leaf {
    std::size_t child = 0;
    Child grandchild;
    auto operator<=>(const Leaf&) const = default;
};

/// A partitioned table with integer key columns. With two levels, each child but the default is partitioned alike,
/// on the columns that follow those of the first level.
struct PartitionLayout {
    PartitionLevel top;
    std::optional<PartitionLevel> below;

    /// Of both levels together.
    [[nodiscard]] std::size_t columns() const;
    [[nodiscard]] bool isPartitionedAgain(std::size_t child) const { return below && child != top.defaultChild; }
    /// In the order of the bounds.
    [[nodiscard]] std::vector<Leaf> leaves() const;
    /// "3", "default" or "1/0".
    [[nodiscard]] QString nameOf(const Leaf& leaf) const;
    /// `key` has a value for each column. Nothing where the server would refuse the row.
    [[nodiscard]] std::optional<Leaf> route(std::span<const KeyValue> key) const;
};

/// One level as `parseLevel` takes it, or two with "/" between them in both texts: "range/hash", "0..10;10..20/4".
/// Hash bounds do not tell their number of columns: they get what is left of `keyColumns`, and at least one.
[[nodiscard]] Result<PartitionLayout> parseLayout(const QString& strategy, const QString& bounds,
                                                  std::size_t keyColumns = 1);

/// Fails unless `text`, a key or a condition, has as many columns as the layout.
[[nodiscard]] Result<void> checkColumns(const PartitionLayout& layout, const QString& text);

} // namespace benchscope

#pragma once

#include "core/models/key_syntax.h"

#include <map>
#include <variant>

namespace benchscope {

/// A child of a partitioned table, by its position among the bounds as they were written; nothing for none.
using Child = std::optional<std::size_t>;

/// The distinct bounds, in rising order, cut the keys into slots: slot i ends just before bound i.
struct RangeBounds {
    std::vector<Bound> bounds;
    /// One more than there are bounds. A gap between two ranges has no child.
    std::vector<Child> slotChildren;

    [[nodiscard]] std::size_t slotOf(std::span<const KeyValue> keyWithoutNulls) const;
};

struct ListBounds {
    std::map<KeyValue, std::size_t> children;
};

struct HashBounds {
    /// By modulus, then by remainder.
    std::map<quint64, std::map<quint64, std::size_t>> children;
};

/// The children of one partitioned table. Their bounds do not overlap.
struct PartitionLevel {
    std::variant<RangeBounds, ListBounds, HashBounds> bounds;
    /// The default is counted too.
    std::size_t children = 0;
    Child defaultChild;
    /// Nothing where the bounds do not tell, as for hash.
    std::optional<std::size_t> columns;

    /// The child that takes `key`, which may be the default.
    [[nodiscard]] Child route(std::span<const KeyValue> key) const;
};

/// `strategy` is range, list or hash. `bounds` has ";" between the children: "0..10;10..MAX;default",
/// "1 3;NULL 2", "0%2;1%4;3%4", or a bare modulus for a full set of hash partitions.
/// Refuses what the server refuses.
[[nodiscard]] Result<PartitionLevel> parseLevel(const QString& strategy, const QString& bounds);

} // namespace benchscope

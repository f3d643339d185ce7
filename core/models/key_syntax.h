#pragma once

#include "core/data/result.h"
#include "core/models/row_hash.h"

#include <compare>
#include <vector>

namespace benchscope {

using Key = std::vector<KeyValue>;

/// One column of a range bound.
struct BoundValue {
    enum class Kind { Min, Number, Max };
    Kind kind = Kind::Number;
    qint64 number = 0;
    auto operator<=>(const BoundValue&) const = default;
};

using Bound = std::vector<BoundValue>;

/// `lower <= key < upper`.
struct KeyRange {
    Bound lower;
    Bound upper;
};

/// "42" or "NULL".
[[nodiscard]] Result<KeyValue> parseKeyValue(const QString& text);
/// Values with ":" between the columns: "-5:NULL".
[[nodiscard]] Result<Key> parseKey(const QString& text);
/// "0..10", or "MIN:MIN..5:0" on two columns. Fails for a range that holds no key.
[[nodiscard]] Result<KeyRange> parseKeyRange(const QString& text);

} // namespace benchscope

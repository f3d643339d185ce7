#pragma once

#include <QtGlobal>

#include <optional>
#include <span>

namespace benchscope {

/// One integer column of a partition key; nothing is NULL.
using KeyValue = std::optional<qint64>;

/// PostgreSQL's seeded 64-bit hash of an int2, int4 or int8. Equal numbers hash alike in all three types.
[[nodiscard]] quint64 columnHash(qint64 value);

/// A hash partition takes the rows whose hash leaves its remainder.
[[nodiscard]] quint64 rowHash(std::span<const KeyValue> key);

} // namespace benchscope

#pragma once

#include "core/data/result.h"

#include <cstdint>

namespace benchscope::reading {

namespace limit {
inline constexpr std::int64_t mebibyte = 1 << 20;
inline constexpr std::int64_t lineBytes = mebibyte;
inline constexpr std::int64_t spanDays = 14;
inline constexpr std::int64_t spanS = spanDays * 24 * 3600;
/// Every interval of a timeline takes memory. One transaction a minute is free; sparser input shares an allowance.
inline constexpr std::int64_t intervalsPerLine = 60;
inline constexpr std::int64_t emptyIntervals = 200'000;
/// A `.tar.gz` is two levels.
inline constexpr int nesting = 8;
/// Real logs shrink 3 to 10 times and debug output up to 100 times. Small files may shrink as far as they like.
inline constexpr std::int64_t expansion = 500;
inline constexpr std::int64_t freeExpandedBytes = 128 * mebibyte;
inline constexpr std::size_t runs = 100'000;
inline constexpr std::size_t files = 500'000;
/// The values in one file of monitoring: a week of seconds in 50 lanes, and some more.
inline constexpr std::size_t samples = 32'000'000;
inline constexpr qsizetype columns = 2'000;
/// For what must be held whole: a JSON export, a table, log lines inside a text.
inline constexpr std::int64_t heldBytes = 256 * mebibyte;
} // namespace limit

[[nodiscard]] tl::unexpected<Error> lineTooLong(std::optional<qint64> line = {});
[[nodiscard]] tl::unexpected<Error> spanTooLong(std::optional<qint64> line = {});
[[nodiscard]] tl::unexpected<Error> tooManyRuns();
[[nodiscard]] tl::unexpected<Error> tooManyFiles();
[[nodiscard]] tl::unexpected<Error> tooMuchText();

} // namespace benchscope::reading

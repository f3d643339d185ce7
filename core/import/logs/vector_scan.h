#pragma once

#include "core/import/logs/log.h"

#include <array>

namespace benchscope::reading {

/// A script's part of an `OpenSecond`.
struct OpenScript {
    LatencyMoments moments;
    long double sumSquaresUs = 0;
    std::vector<std::uint64_t> buckets = std::vector<std::uint64_t>(latency_bucket::count);
};

/// A second that lines are still being added to: its buckets lie unpacked.
struct OpenSecond {
    /// 0 while unused.
    std::int64_t second = 0;
    qint64 firstLine = 0;
    /// One for each script up to the highest that was seen.
    std::vector<OpenScript> scripts;
};

/// Reads the ordinary lines of a per-transaction log with AVX2. It takes only lines that `parseTransactionLine`
/// would read in the same way, and stops at any other: a word for a latency, a new second or script, a client's first
/// line, a fault.
class VectorScan {
public:
    /// While it reads a line, it fetches the bytes that lie so far ahead. Blocks of this size then never wait for
    /// memory.
    static constexpr std::size_t lookAhead = 8 << 10;

    [[nodiscard]] static bool isAvailable();

    /// `block` is whole lines, followed by `LineBlocks::padding` readable bytes.
    void index(std::string_view block);

    /// Adds the lines from `at` on that have `fields` fields and end within `open`'s second, and moves `at` past
    /// them. `at` must follow a line, whose ending they must share. Gives their number.
    std::size_t addLines(std::size_t& at, int fields, OpenSecond& open, LogTotals& totals);

    /// Up to 7 digits of each wanted field, right-aligned in a word.
    struct Batch {
        static constexpr std::size_t capacity = 256;
        using Words = std::array<std::uint64_t, capacity + 4>;
        /// The lines of one script.
        struct Timings {
            std::size_t count = 0;
            Words latency;
            Words micros;
        };

        std::vector<Timings> scripts;
        Words seventh;
        Words eighth;
    };

private:
    std::string_view m_block;
    /// A bit for each byte of the block.
    std::vector<std::uint64_t> m_spaces;
    /// The same for bytes that end a stretch of numbers and single spaces.
    std::vector<std::uint64_t> m_stops;
    Batch m_batch{};
};

} // namespace benchscope::reading

#pragma once

#include "core/import/logs/vector_scan.h"
#include "core/import/source/warnings.h"

#include <unordered_map>

namespace benchscope::reading {

/// A client's first transaction in a run.
struct ClientStart {
    std::uint64_t client = 0;
    std::int64_t beginUs = 0;
};

/// Successive lines that are sure to be of one run, numbered from 1.
struct Stretch {
    /// Set if the first line is one, and so may begin another run.
    std::optional<ClientStart> start;
    /// Only its totals and seconds are filled.
    Log log;
    qint64 lines = 0;
    UnreadableLines unreadable;
};

/// One thread's count of a per-transaction log.
class Tally {
public:
    enum class Scan {
        /// A client starts with the transaction number 1.
        Vector,
        Portable,
        /// A client starts where its number falls. That needs all lines in order, and serves a log that is a sample or
        /// counts from 0.
        FollowingNumbers
    };

    Tally(int fields, Scan scan);

    /// `block` is as `LineBlocks` gives it.
    void add(std::string_view block);
    /// Counts a transaction that was read elsewhere.
    OpenSecond& add(const TransactionLine& line);
    /// What was added since the last call.
    [[nodiscard]] std::vector<Stretch> take();

private:
    [[nodiscard]] bool isStart(const TransactionLine& line);
    void endStretch();
    void close(OpenSecond& open);
    [[nodiscard]] LatencyHistogram takeHistogram(OpenScript& open);

    int m_fields;
    Scan m_scan;
    std::optional<VectorScan> m_vectorScan;
    /// The number and the end of each client's last transaction.
    std::unordered_map<std::uint64_t, std::pair<std::uint64_t, std::int64_t>> m_last;
    /// Several, as lines merged from many files may go back and forth in time.
    std::array<OpenSecond, 4> m_open;
    std::vector<LatencyHistogram::Bucket> m_used;
    Stretch m_stretch;
    std::vector<Stretch> m_ended;
};

} // namespace benchscope::reading

#pragma once

#include "core/import/logs/vector_scan.h"
#include "core/import/source/warnings.h"

#include <atomic>
#include <mutex>

namespace benchscope::reading {

/// The seconds of one file, which all threads add to: memory does not grow with their number.
class SharedSeconds {
public:
    void add(std::int64_t second, LogSecond part);
    [[nodiscard]] bool spanIsTooLong() const { return m_tooLong; }
    [[nodiscard]] std::map<std::int64_t, LogSecond> take() { return std::move(m_seconds); }

private:
    std::mutex m_mutex;
    std::map<std::int64_t, LogSecond> m_seconds;
    std::atomic<bool> m_tooLong = false;
};

/// A line that holds a client's transaction number 1.
struct ClientStart {
    /// So many clients are watched; a second run starts all of them again.
    static constexpr std::size_t watched = 64;

    std::size_t client = 0;
    qint64 line = 0;
};

/// The lines of one piece of a file, numbered from 1 within it.
struct PieceLines {
    std::size_t piece = 0;
    qint64 count = 0;
    UnreadableLines unreadable;
    /// No more than it takes to show that one came twice.
    std::vector<ClientStart> starts;
};

/// One thread's count of a per-transaction log.
class Tally {
public:
    Tally(int fields, bool vectorised, SharedSeconds& seconds);

    /// `block` is as `LineBlocks` gives it.
    void add(std::string_view block, PieceLines& lines);
    /// Hands over the seconds that are still open.
    [[nodiscard]] LogTotals finish();

private:
    OpenSecond& add(const TransactionLine& line, LinePlace place);
    void close(OpenSecond& open);

    int m_fields;
    std::optional<VectorScan> m_scan;
    SharedSeconds& m_seconds;
    /// Several, as lines merged from many files may go back and forth in time.
    std::array<OpenSecond, 4> m_open;
    std::vector<LatencyHistogram::Bucket> m_used;
    LogTotals m_totals;
};

} // namespace benchscope::reading

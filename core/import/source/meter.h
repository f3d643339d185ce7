#pragma once

#include "core/data/result.h"
#include "core/data/task.h"

#include <atomic>
#include <thread>

namespace benchscope::reading {

/// Counts the bytes of one import, to report progress, notice a stop and refuse a decompression bomb.
/// Any thread may count; only the one that made the meter reports.
class Meter {
public:
    Meter(Task task, qint64 totalBytes);

    void beginFile(const QString& path);
    [[nodiscard]] Result<void> countRead(qint64 bytes);
    [[nodiscard]] Result<void> countExpanded(qint64 bytes);
    /// Whether the file is packed, and may yet turn out to expand too far.
    [[nodiscard]] bool mayBeBomb() const;
    /// Refuses a timeline that is nearly all gaps, once such timelines have taken up their allowance.
    [[nodiscard]] Result<void> countTimeline(double intervals, qint64 lines);

private:
    void report();

    using Clock = std::chrono::steady_clock;
    Task m_task;
    qint64 m_total;
    QString m_path;
    std::thread::id m_owner = std::this_thread::get_id();
    Clock::time_point m_began = Clock::now();
    Clock::time_point m_nextReport = m_began;
    std::atomic<qint64> m_read = 0;
    qint64 m_readBeforeFile = 0;
    std::atomic<qint64> m_expanded = 0;
    double m_emptyIntervals = 0;
};

} // namespace benchscope::reading

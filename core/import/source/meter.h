#pragma once

#include "core/data/result.h"

#include <atomic>
#include <memory>
#include <stop_token>

namespace benchscope::reading {

/// Counts the bytes of one file, to notice a stop and refuse a decompression bomb. Any thread may count.
class Meter {
public:
    /// What the files of one import add up to.
    struct Totals {
        std::atomic<qint64> bytesRead = 0;
        std::atomic<qint64> emptyIntervals = 0;
        std::atomic<std::size_t> members = 0;
    };

    explicit Meter(std::stop_token stop, std::shared_ptr<Totals> totals = std::make_shared<Totals>())
        : m_stop(std::move(stop)), m_totals(std::move(totals)) {}

    [[nodiscard]] Result<void> countRead(qint64 bytes);
    [[nodiscard]] Result<void> countExpanded(qint64 bytes);
    /// For each file in an archive.
    [[nodiscard]] Result<void> countMember();
    /// Whether the file is packed, and may yet turn out to expand too far.
    [[nodiscard]] bool mayBeBomb() const;
    /// Refuses a timeline that is nearly all gaps, once such timelines have taken up their allowance.
    [[nodiscard]] Result<void> countTimeline(double intervals, qint64 lines);

private:
    std::stop_token m_stop;
    std::shared_ptr<Totals> m_totals;
    std::atomic<qint64> m_read = 0;
    std::atomic<qint64> m_expanded = 0;
};

} // namespace benchscope::reading

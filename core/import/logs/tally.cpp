#include "core/import/logs/tally.h"

#include "core/import/source/limits.h"

namespace benchscope::reading {

void SharedSeconds::add(std::int64_t second, LogSecond part) {
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_seconds.find(second); known != m_seconds.end()) {
        known->second.add(part);
    } else {
        m_seconds.emplace(second, std::move(part));
        m_tooLong = m_seconds.rbegin()->first - m_seconds.begin()->first > limit::spanS;
    }
}

Tally::Tally(int fields, bool vectorised, SharedSeconds& seconds) : m_fields(fields), m_seconds(seconds) {
    if (vectorised && VectorScan::isAvailable()) {
        m_scan.emplace();
    }
}

void Tally::add(std::string_view block, PieceLines& lines) {
    if (m_scan) {
        m_scan->index(block);
    }

    for (std::size_t at = 0; at < block.size();) {
        const std::string_view text = block.substr(at, block.find('\n', at) - at);
        at += text.size() + 1;
        ++lines.count;
        if (const auto line = parseTransactionLine(text); line && line->fields == m_fields) {
            OpenSecond& open = add(*line, {lines.piece, lines.count});
            // Up to PostgreSQL 10, skipped lines repeat a number.
            if (line->isFirst && line->outcome != Outcome::Skipped && line->client < ClientStart::watched &&
                lines.starts.size() <= ClientStart::watched) {
                lines.starts.push_back({line->client, lines.count});
            }
            if (m_scan) {
                lines.count += static_cast<qint64>(m_scan->addLines(at, m_fields, open, m_totals));
            }
        } else if (!isBlank(text)) {
            lines.unreadable.add(lines.count);
        }
    }
}

OpenSecond& Tally::add(const TransactionLine& line, LinePlace place) {
    OpenSecond& open = m_open[static_cast<std::size_t>(line.second) % m_open.size()];
    if (open.second != line.second) {
        close(open);
        open.second = line.second;
        open.first = place;
        open.buckets.resize(latency_bucket::count);
    }

    const std::int64_t endUs = line.second * 1'000'000 + line.micros;
    m_totals.beginUs = std::min(m_totals.beginUs, endUs - static_cast<std::int64_t>(line.latencyUs));
    m_totals.endUs = std::max(m_totals.endUs, endUs);
    m_totals.seventhNonZero += line.seventh > 0 ? 1 : 0;
    m_totals.retried += line.eighth > 0 ? 1 : 0;
    if (line.outcome == Outcome::Skipped) {
        ++m_totals.skipped;
    } else if (line.outcome == Outcome::Failed) {
        ++m_totals.failed;
        m_totals.failedWithSeventh = m_totals.failedWithSeventh || line.seventh > 0;
    } else {
        const auto latency = static_cast<double>(line.latencyUs);
        ++open.buckets[latency_bucket::indexOf(line.latencyUs)];
        ++open.moments.count;
        open.moments.sumUs += latency;
        open.sumSquaresUs += static_cast<long double>(latency) * latency;
        open.moments.minUs = std::min(open.moments.minUs, line.latencyUs);
        open.moments.maxUs = std::max(open.moments.maxUs, line.latencyUs);
        m_totals.seventhSum += static_cast<double>(line.seventh);
    }
    return open;
}

void Tally::close(OpenSecond& open) {
    if (open.second == 0) {
        return;
    }

    std::size_t used = 0;
    if (open.moments.count > 0) {
        const std::size_t first = latency_bucket::indexOf(open.moments.minUs);
        const std::size_t last = latency_bucket::indexOf(open.moments.maxUs);
        m_used.resize(std::max(m_used.size(), last - first + 1));
        // No branch: which buckets are empty cannot be predicted.
        for (std::size_t index = first; index <= last; ++index) {
            const std::uint64_t count = std::exchange(open.buckets[index], 0);
            m_used[used] = {index, count};
            used += count > 0 ? 1 : 0;
        }
    }

    open.moments.sumSquaresUs = static_cast<double>(open.sumSquaresUs);
    m_totals.succeeded += static_cast<std::int64_t>(open.moments.count);
    m_totals.sumUs += open.moments.sumUs;
    m_seconds.add(open.second,
                  {LatencyHistogram(open.moments, std::span(m_used).first(used)), open.sumSquaresUs, open.first});
    open.second = 0;
    open.moments = {};
    open.sumSquaresUs = 0;
}

LogTotals Tally::finish() {
    for (OpenSecond& open : m_open) {
        close(open);
    }
    return m_totals;
}

} // namespace benchscope::reading

#include "core/import/logs/tally.h"

namespace benchscope::reading {

Tally::Tally(int fields, Scan scan) : m_fields(fields), m_scan(scan) {
    if (scan == Scan::Vector && VectorScan::isAvailable()) {
        m_vectorScan.emplace();
    }
}

void Tally::add(std::string_view block) {
    if (m_vectorScan) {
        m_vectorScan->index(block);
    }

    for (std::size_t at = 0; at < block.size();) {
        const std::string_view text = block.substr(at, block.find('\n', at) - at);
        at += text.size() + 1;
        const auto line = parseTransactionLine(text);
        if (!line || line->fields != m_fields) {
            ++m_stretch.lines;
            if (!isBlank(text)) {
                m_stretch.unreadable.add(m_stretch.lines);
            }
            continue;
        }

        if (isStart(*line)) {
            endStretch();
            m_stretch.start = {line->client, line->endUs() - static_cast<std::int64_t>(line->latencyUs)};
        }
        OpenSecond& open = add(*line);
        if (m_vectorScan) {
            m_stretch.lines += static_cast<qint64>(m_vectorScan->addLines(at, m_fields, open, m_stretch.log.totals));
        }
    }
}

bool Tally::isStart(const TransactionLine& line) {
    if (m_scan != Scan::FollowingNumbers) {
        return line.isFirst && line.outcome != Outcome::Skipped;
    }

    // In lines that were merely put out of order, the time falls with the number.
    const auto [last, isNew] = m_last.try_emplace(line.client);
    const auto [number, endUs] = std::exchange(last->second, {line.number, line.endUs()});
    return isNew || (line.number < number && line.endUs() > endUs);
}

OpenSecond& Tally::add(const TransactionLine& line) {
    ++m_stretch.lines;
    OpenSecond& open = m_open[static_cast<std::size_t>(line.second) % m_open.size()];
    if (open.second != line.second) {
        close(open);
        open.second = line.second;
        open.firstLine = m_stretch.lines;
    }
    if (line.script >= open.scripts.size()) {
        open.scripts.resize(line.script + 1);
    }

    LogTotals& totals = m_stretch.log.totals;
    const std::int64_t endUs = line.endUs();
    totals.beginUs = std::min(totals.beginUs, endUs - static_cast<std::int64_t>(line.latencyUs));
    totals.endUs = std::max(totals.endUs, endUs);
    totals.scripts = std::max(totals.scripts, line.script + 1);
    totals.seventhNonZero += line.seventh > 0 ? 1 : 0;
    totals.retried += line.eighth > 0 ? 1 : 0;
    if (line.outcome == Outcome::Skipped) {
        ++totals.skipped;
    } else if (line.outcome == Outcome::Failed) {
        ++totals.failed;
        totals.failedWithSeventh = totals.failedWithSeventh || line.seventh > 0;
    } else {
        const auto latency = static_cast<double>(line.latencyUs);
        OpenScript& script = open.scripts[line.script];
        ++script.buckets[latency_bucket::indexOf(line.latencyUs)];
        ++script.moments.count;
        script.moments.sumUs += latency;
        script.sumSquaresUs += static_cast<long double>(latency) * latency;
        script.moments.minUs = std::min(script.moments.minUs, line.latencyUs);
        script.moments.maxUs = std::max(script.moments.maxUs, line.latencyUs);
        totals.seventhSum += static_cast<double>(line.seventh);
    }
    return open;
}

/// Leaves the buckets empty.
LatencyHistogram Tally::takeHistogram(OpenScript& open) {
    const std::size_t first = latency_bucket::indexOf(open.moments.minUs);
    const std::size_t last = latency_bucket::indexOf(open.moments.maxUs);
    m_used.resize(std::max(m_used.size(), last - first + 1));

    // No branch: which buckets are empty cannot be predicted.
    std::size_t used = 0;
    for (std::size_t index = first; index <= last; ++index) {
        const std::uint64_t count = std::exchange(open.buckets[index], 0);
        m_used[used] = {index, count};
        used += count > 0 ? 1 : 0;
    }

    open.moments.sumSquaresUs = static_cast<double>(open.sumSquaresUs);
    return {std::exchange(open.moments, {}), std::span(m_used).first(used)};
}

void Tally::close(OpenSecond& open) {
    if (open.second == 0) {
        return;
    }

    Log& log = m_stretch.log;
    LogSecond second{.firstLine = open.firstLine};
    for (std::size_t number = 0; number < open.scripts.size(); ++number) {
        OpenScript& script = open.scripts[number];
        if (script.moments.count == 0) {
            continue;
        }
        log.totals.succeeded += static_cast<std::int64_t>(script.moments.count);
        log.totals.sumUs += script.moments.sumUs;
        log.totals.scripts = std::max(log.totals.scripts, number + 1);
        second.scripts.push_back({number, takeHistogram(script), script.sumSquaresUs});
        script.sumSquaresUs = 0;
    }

    if (const auto known = log.seconds.find(open.second); known != log.seconds.end()) {
        known->second.add(second);
    } else {
        log.seconds.emplace(open.second, std::move(second));
    }
    open.second = 0;
}

void Tally::endStretch() {
    for (OpenSecond& open : m_open) {
        close(open);
    }
    m_ended.push_back(std::exchange(m_stretch, {}));
}

std::vector<Stretch> Tally::take() {
    endStretch();
    return std::exchange(m_ended, {});
}

} // namespace benchscope::reading

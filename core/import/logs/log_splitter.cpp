#include "core/import/logs/log_splitter.h"

#include "core/import/source/limits.h"

namespace benchscope::reading {

namespace {

/// The line of the first or the last second, whichever lies further from the one of the middle transaction.
qint64 outlyingLine(const Log& log) {
    const auto& seconds = log.seconds;
    auto middle = seconds.begin();
    for (std::int64_t left = log.totals.succeeded / 2; std::next(middle) != seconds.end(); ++middle) {
        left -= static_cast<std::int64_t>(middle->second.moments().count);
        if (left < 0) {
            break;
        }
    }

    const bool isEarly = middle->first - seconds.begin()->first > seconds.rbegin()->first - middle->first;
    return (isEarly ? seconds.begin()->second : seconds.rbegin()->second).firstLine;
}

/// A real stall is followed by a latency that is as long.
void warnOfSilence(Log& log) {
    constexpr std::int64_t suspiciousS = 120;
    std::optional<std::int64_t> previous;
    for (const auto& [second, counted] : log.seconds) {
        const std::int64_t gap = second - previous.value_or(second);
        previous = second;
        if (gap > suspiciousS && static_cast<std::int64_t>(counted.moments().maxUs / 500'000) < gap) {
            warn(log.warnings, warningOf(Reason::GapInLog, fileName(log.sources.front().path), gap, counted.firstLine));
            return;
        }
    }
}

} // namespace

Result<void> LogSplitter::add(Stretch stretch) {
    if (stretch.start) {
        begin(*stretch.start);
    }
    if (m_logs.size() > limit::runs) {
        return tooManyRuns();
    }

    for (auto& [second, counted] : stretch.log.seconds) {
        counted.firstLine += m_lines;
    }
    Part& part = m_latecomers ? *m_latecomers : m_run;
    part.log.add(std::move(stretch.log));
    part.unreadable.add(stretch.unreadable, m_lines);
    m_lines += stretch.lines;

    const auto& seconds = part.log.seconds;
    if (!seconds.empty() && seconds.rbegin()->first - seconds.begin()->first > limit::spanS) {
        return spanTooLong(outlyingLine(part.log));
    }
    return {};
}

void LogSplitter::begin(ClientStart start) {
    if (m_latecomers) {
        const std::int64_t lateUs = m_latecomers->log.totals.beginUs;
        const bool startsWithThem = std::abs(start.beginUs - lateUs) < lateUs - m_run.log.totals.beginUs;
        if (!startsWithThem || m_latecomers->clients.contains(start.client)) {
            keepLatecomers();
        }
    }

    if (m_run.clients.contains(start.client)) {
        endRun(false);
        m_run = std::exchange(m_latecomers, std::nullopt).value_or(Part());
    } else if (!m_latecomers && !m_run.log.seconds.empty() && start.beginUs > m_run.log.totals.endUs) {
        m_latecomers = Part();
    }

    Part& part = m_latecomers ? *m_latecomers : m_run;
    part.clients.insert(start.client);
}

void LogSplitter::keepLatecomers() {
    m_run.log.add(std::move(m_latecomers->log));
    m_run.clients.merge(m_latecomers->clients);
    m_run.unreadable.add(m_latecomers->unreadable);
    m_latecomers.reset();
}

void LogSplitter::endRun(bool isOnlyRun) {
    Log log = m_model;
    log.add(std::move(m_run.log));
    if (!isOnlyRun) {
        log.numbering.highestClient = *m_run.clients.rbegin();
    }

    const QString& file = log.sources.front().path;
    m_run.unreadable.report(log.warnings, file);
    m_run.unreadable.list(log.leftOut, file);
    warnOfSilence(log);
    m_logs.push_back(std::move(log));
}

std::vector<Log> LogSplitter::finish(bool endsMidLine) {
    if (m_latecomers) {
        keepLatecomers();
    }

    endRun(m_logs.empty());
    if (endsMidLine) {
        warn(m_logs.back().warnings, cutOffLine(m_model.sources.front().path, m_lines + 1));
    }
    return std::move(m_logs);
}

} // namespace benchscope::reading

#include "core/import/source/meter.h"

#include "core/data/text.h"
#include "core/import/source/byte_stream.h"
#include "core/import/source/limits.h"
#include "core/import/source/source.h"

namespace benchscope::reading {

using namespace std::chrono_literals;

Meter::Meter(Task task, qint64 totalBytes) : m_task(std::move(task)), m_total(totalBytes) {}

void Meter::beginFile(const QString& path) {
    m_path = path;
    m_readBeforeFile = m_read;
    m_expanded = 0;
}

Result<void> Meter::countRead(qint64 bytes) {
    m_read += bytes;
    if (std::this_thread::get_id() == m_owner && Clock::now() >= m_nextReport) {
        report();
    }
    if (m_task.stop.stop_requested()) {
        return cancelled();
    }
    return {};
}

Result<void> Meter::countExpanded(qint64 bytes) {
    if ((m_expanded += bytes) >
        std::max<qint64>(limit::freeExpandedBytes, (m_read - m_readBeforeFile) * limit::expansion)) {
        return badInput(fill(Tr::tr("it expands to more than the limit of %1 times its size; unpack it first if it is "
                                    "really benchmark output"),
                             limit::expansion));
    }
    return countRead(0);
}

bool Meter::mayBeBomb() const {
    // The last block that was read may have only begun to expand.
    const qint64 consumed = m_read - m_readBeforeFile - static_cast<qint64>(ByteStream::headBytes);
    return m_expanded > std::max<qint64>(consumed, 0) * limit::expansion;
}

Result<void> Meter::countTimeline(double intervals, qint64 lines) {
    const double empty = std::max(0.0, intervals - static_cast<double>(lines * limit::intervalsPerLine));
    if (m_emptyIntervals + empty > limit::emptyIntervals) {
        return badInput(fill(Tr::tr("its %1 lines span %2 intervals, which passes the limit of %3 empty ones in an "
                                    "import; look for a wrong timestamp"),
                             lines, intervals, limit::emptyIntervals));
    }
    m_emptyIntervals += empty;
    return {};
}

void Meter::report() {
    const auto now = Clock::now();
    m_nextReport = now + 100ms;
    Progress progress{.activity = fill(Tr::tr("Reading %1"), fileName(m_path))};
    if (m_total > 0) {
        const double fraction = std::min(1.0, static_cast<double>(m_read) / static_cast<double>(m_total));
        progress.fraction = fraction;
        if (now - m_began > 1s && fraction > 0.001) {
            progress.timeLeft = std::chrono::ceil<std::chrono::seconds>((now - m_began) * ((1 - fraction) / fraction));
        }
    }
    m_task.report(progress);
}

} // namespace benchscope::reading

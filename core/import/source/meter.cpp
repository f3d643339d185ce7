#include "core/import/source/meter.h"

#include "core/data/text.h"
#include "core/import/source/byte_stream.h"
#include "core/import/source/limits.h"

namespace benchscope::reading {

Result<void> Meter::countRead(qint64 bytes) {
    m_read += bytes;
    m_totals->bytesRead += bytes;
    if (m_stop.stop_requested()) {
        return cancelled();
    }
    return {};
}

Result<void> Meter::countExpanded(qint64 bytes) {
    m_expanded += bytes;
    if (m_expanded > std::max<qint64>(limit::freeExpandedBytes, m_read * limit::expansion)) {
        return badInput(fill(Tr::tr("it expands to more than the limit of %1 times its size; unpack it first if it is "
                                    "really benchmark output"),
                             limit::expansion));
    }
    return countRead(0);
}

Result<void> Meter::countMember() {
    if (++m_totals->members > limit::files) {
        return tooManyFiles();
    }
    return {};
}

bool Meter::mayBeBomb() const {
    // The last block that was read may have only begun to expand.
    const qint64 consumed = m_read - static_cast<qint64>(ByteStream::headBytes);
    return m_expanded > std::max<qint64>(consumed, 0) * limit::expansion;
}

Result<void> Meter::countTimeline(double intervals, qint64 lines) {
    const qint64 empty = std::max<qint64>(0, static_cast<qint64>(intervals) - lines * limit::intervalsPerLine);
    if (empty > 0 && m_totals->emptyIntervals.fetch_add(empty) + empty > limit::emptyIntervals) {
        m_totals->emptyIntervals -= empty;
        return badInput(fill(Tr::tr("its %1 lines span %2 intervals, which passes the limit of %3 empty ones in an "
                                    "import; look for a wrong timestamp"),
                             lines, intervals, limit::emptyIntervals));
    }
    return {};
}

} // namespace benchscope::reading

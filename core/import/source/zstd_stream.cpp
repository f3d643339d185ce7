#include "core/import/source/zstd_stream.h"

#include "core/data/text.h"
#include "core/import/source/archive.h"

#include <zstd_errors.h>

namespace benchscope::reading {

Result<std::size_t> ZstdStream::readSome(std::span<char> buffer) {
    ZSTD_outBuffer output{buffer.data(), buffer.size(), 0};
    while (output.pos == 0) {
        if (m_unread.pos == m_unread.size) {
            const std::size_t got = TRY(m_packed.read(m_input));
            m_unread = {m_input.data(), got, 0};
            if (got == 0 && m_isBetweenFrames) {
                return 0;
            }
        }

        const std::size_t status = ZSTD_decompressStream(m_context.get(), &output, &m_unread);
        if (ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge) {
            return unsupportedPacking(ZSTD_getErrorName(status));
        }
        if (ZSTD_isError(status) != 0) {
            return damagedArchive(ZSTD_getErrorName(status));
        }

        m_isBetweenFrames = status == 0;
        if (m_unread.size == 0 && output.pos == 0 && !m_isBetweenFrames) {
            return damagedArchive(Tr::tr("it ends too early"));
        }
    }

    TRY(m_meter.countExpanded(static_cast<qint64>(output.pos)));
    return output.pos;
}

} // namespace benchscope::reading

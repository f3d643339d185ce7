#include "core/import/source/gzip_stream.h"

#include "core/data/text.h"
#include "core/import/source/archive.h"

namespace benchscope::reading {

GzipStream::GzipStream(ByteStream& packed, Meter& meter) : m_packed(packed), m_meter(meter) {
    constexpr int gzipWrapper = 16;
    inflateInit2(&m_zlib, MAX_WBITS + gzipWrapper);
}

GzipStream::~GzipStream() {
    inflateEnd(&m_zlib);
}

Result<std::size_t> GzipStream::readSome(std::span<char> buffer) {
    m_zlib.next_out = reinterpret_cast<Bytef*>(buffer.data());
    m_zlib.avail_out = static_cast<uInt>(buffer.size());
    while (m_zlib.avail_out == buffer.size()) {
        if (m_zlib.avail_in == 0) {
            const auto got = m_packed.read(m_input);
            if (!got || (*got == 0 && m_betweenMembers)) {
                return got;
            }
            m_zlib.next_in = reinterpret_cast<Bytef*>(m_input.data());
            m_zlib.avail_in = static_cast<uInt>(*got);
        }

        // `tar -z` pads with zeros when it writes to a pipe.
        if (m_betweenMembers && *m_zlib.next_in == 0) {
            ++m_zlib.next_in;
            --m_zlib.avail_in;
            continue;
        }

        const int status = inflate(&m_zlib, Z_NO_FLUSH);
        m_betweenMembers = status == Z_STREAM_END;
        if (m_betweenMembers) {
            inflateReset(&m_zlib);
        } else if (status != Z_OK) {
            return damagedArchive(m_zlib.msg != nullptr ? QString::fromUtf8(m_zlib.msg) : Tr::tr("it ends too early"));
        }
    }

    const std::size_t got = buffer.size() - m_zlib.avail_out;
    TRY(m_meter.countExpanded(static_cast<qint64>(got)));
    return got;
}

} // namespace benchscope::reading

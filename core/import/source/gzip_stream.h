#pragma once

#include "core/import/source/byte_stream.h"

#include <zlib.h>

#include <vector>

namespace benchscope::reading {

/// Through zlib, because libarchive does not verify gzip's checksum.
class GzipStream : public ByteStream {
public:
    GzipStream(ByteStream& packed, Meter& meter);
    ~GzipStream() override;

protected:
    Result<std::size_t> readSome(std::span<char> buffer) override;

private:
    ByteStream& m_packed;
    Meter& m_meter;
    std::vector<char> m_input = std::vector<char>(64 << 10);
    z_stream m_zlib{};
    bool m_betweenMembers = false;
};

} // namespace benchscope::reading

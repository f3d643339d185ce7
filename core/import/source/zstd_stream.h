#pragma once

#include "core/import/source/byte_stream.h"

#include <zstd.h>

#include <memory>
#include <vector>

namespace benchscope::reading {

/// Through libzstd, because the further copy that libarchive makes takes a fifth as long as decompressing.
class ZstdStream : public ByteStream {
public:
    ZstdStream(ByteStream& packed, Meter& meter) : m_packed(packed), m_meter(meter) {}

protected:
    Result<std::size_t> readSome(std::span<char> buffer) override;

private:
    ByteStream& m_packed;
    Meter& m_meter;
    std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> m_context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::vector<char> m_input = std::vector<char>(headBytes);
    ZSTD_inBuffer m_unread{};
    bool m_isBetweenFrames = false;
};

} // namespace benchscope::reading

#pragma once

#include "core/import/source/byte_stream.h"

#include <string>

namespace benchscope::reading {

/// Cuts a stream into blocks of whole lines.
class LineBlocks {
public:
    /// So many bytes after a block may be loaded, whatever they hold.
    static constexpr std::size_t padding = 128;

    /// The usual block is small enough to stay in the processor's cache between reading and parsing.
    explicit LineBlocks(ByteStream& stream, std::size_t blockBytes = 128 << 10)
        : m_stream(stream), m_blockBytes(blockBytes) {}

    /// The next lines, each with its line feed, held in `buffer`. Empty at the end.
    [[nodiscard]] Result<std::string_view> next(std::string& buffer);
    /// At the end: whether the last line had no line feed, and so was not given.
    [[nodiscard]] bool endsMidLine() const;

private:
    ByteStream& m_stream;
    std::size_t m_blockBytes;
    std::string m_rest;
};

/// Takes the first line off `text`, and gives it without its line feed.
inline std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

} // namespace benchscope::reading

#pragma once

#include <QFile>

#include <string_view>

namespace benchscope {

/// A part of an open file, mapped into memory. It spares the copy that reading makes, which takes as long as parsing.
class MappedRange {
public:
    MappedRange(QFile& file, qint64 offset, qint64 length);
    MappedRange(const MappedRange&) = delete;
    MappedRange& operator=(const MappedRange&) = delete;
    ~MappedRange();

    /// Empty if the file cannot be mapped, has become shorter or cannot be read there.
    [[nodiscard]] std::string_view bytes() const { return m_bytes; }

private:
    void* m_start = nullptr;
    std::size_t m_length = 0;
    std::string_view m_bytes;
};

} // namespace benchscope

#include "core/import/source/line_blocks.h"

#include "core/import/source/limits.h"

namespace benchscope::reading {

Result<std::string_view> LineBlocks::next(std::string& buffer) {
    while (m_rest.size() <= limit::lineBytes) {
        const std::size_t kept = m_rest.size();
        buffer.resize(std::max(buffer.size(), kept + m_blockBytes + padding));
        m_rest.copy(buffer.data(), kept);
        const auto got = TRY(m_stream.read({buffer.data() + kept, m_blockBytes}));
        const std::string_view text(buffer.data(), kept + got);
        const std::size_t whole = text.rfind('\n') + 1;
        m_rest = text.substr(whole);
        if (whole > 0 || got == 0) {
            return text.substr(0, whole);
        }
    }
    return lineTooLong();
}

bool LineBlocks::endsMidLine() const {
    return m_rest.find_first_not_of(" \t\r") != std::string::npos;
}

} // namespace benchscope::reading

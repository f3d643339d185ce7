#include "core/platform/mapped_range.h"

#include <sys/mman.h>
#include <unistd.h>

namespace benchscope {

MappedRange::MappedRange(QFile& file, qint64 offset, qint64 length) {
    const qint64 intoPage = offset % sysconf(_SC_PAGESIZE);
    m_length = static_cast<std::size_t>(intoPage + length);
    m_start = mmap(nullptr, m_length, PROT_READ, MAP_SHARED, file.handle(), offset - intoPage);

    // Loading the pages now is quicker than a fault for each, and gives an error where touching them gives SIGBUS.
    if (m_start != MAP_FAILED && madvise(m_start, m_length, MADV_POPULATE_READ) == 0) {
        m_bytes = {static_cast<const char*>(m_start) + intoPage, static_cast<std::size_t>(length)};
    }
}

MappedRange::~MappedRange() {
    if (m_start != MAP_FAILED) {
        munmap(m_start, m_length);
    }
}

} // namespace benchscope

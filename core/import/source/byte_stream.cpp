#include "core/import/source/byte_stream.h"

#include "core/data/text.h"

namespace benchscope::reading {

Result<std::size_t> ByteStream::read(std::span<char> buffer) {
    std::size_t filled = m_unreadHead.copy(buffer.data(), buffer.size());
    m_unreadHead.remove_prefix(filled);
    while (filled < buffer.size() && !m_ahead.empty()) {
        const std::size_t copied = m_ahead.front().copy(buffer.data() + filled, buffer.size() - filled);
        filled += copied;
        if (m_ahead.front().erase(0, copied).empty()) {
            m_ahead.pop_front();
        }
    }

    const std::size_t fresh = TRY(readFresh(buffer.subspan(filled)));
    return filled + fresh;
}

Result<std::size_t> ByteStream::readFresh(std::span<char> buffer) {
    std::size_t filled = 0;
    while (filled < buffer.size() && !m_ended && !m_error) {
        if (const auto got = readSome(buffer.subspan(filled))) {
            filled += *got;
            m_ended = *got == 0;
        } else {
            m_error = got.error();
        }
    }
    if (m_error) {
        return tl::unexpected(*m_error);
    }
    return filled;
}

Result<std::string_view> ByteStream::head() {
    if (!m_head) {
        QByteArray bytes(headBytes, Qt::Uninitialized);
        const auto got = TRY(read({bytes.data(), headBytes}));
        m_head = std::move(bytes);
        m_unreadHead = {m_head->constData(), got};
    }
    return m_unreadHead;
}

Result<void> ByteStream::readAhead(const std::function<bool()>& wanted) {
    while (!m_ended && wanted()) {
        std::string block(headBytes, '\0');
        const std::size_t got = TRY(readFresh(block));
        block.resize(got);
        m_ahead.push_back(std::move(block));
    }
    return {};
}

Result<void> ByteStream::drain() {
    QByteArray scratch(headBytes, Qt::Uninitialized);
    while (true) {
        const auto got = TRY(read({scratch.data(), headBytes}));
        if (got == 0) {
            return {};
        }
    }
}

DeviceStream::DeviceStream(QIODevice& device, Meter& meter, qint64 length)
    : m_device(device), m_meter(meter), m_left(length) {}

Result<std::size_t> DeviceStream::readSome(std::span<char> buffer) {
    const qint64 got = m_device.read(buffer.data(), std::min<qint64>(std::ssize(buffer), m_left));
    if (got < 0) {
        return unreadable(m_device);
    }
    m_left -= got;
    TRY(m_meter.countRead(got));
    return static_cast<std::size_t>(got);
}

tl::unexpected<Error> unreadable(const QIODevice& device) {
    return badInput(fill(Tr::tr("the file cannot be read (%1)"), device.errorString()));
}

} // namespace benchscope::reading

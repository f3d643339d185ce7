#pragma once

#include "core/import/source/meter.h"

#include <QIODevice>

#include <deque>
#include <functional>
#include <limits>
#include <span>
#include <string_view>

namespace benchscope::reading {

/// Bytes that are read once, from first to last. After a failure, every read fails in the same way.
class ByteStream {
public:
    static constexpr std::size_t headBytes = 64 << 10;

    ByteStream() = default;
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    virtual ~ByteStream() = default;

    /// Fills all of `buffer`, unless the stream ends first.
    [[nodiscard]] Result<std::size_t> read(std::span<char> buffer);
    /// The first bytes, which `read` will still give. Call it before reading.
    [[nodiscard]] Result<std::string_view> head();
    /// Takes further bytes into memory, which `read` will still give, until `wanted` is false or the stream ends.
    [[nodiscard]] Result<void> readAhead(const std::function<bool()>& wanted);
    /// Reads to the end, where checksums are verified.
    [[nodiscard]] Result<void> drain();
    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }

protected:
    /// Gives 0 only at the end.
    virtual Result<std::size_t> readSome(std::span<char> buffer) = 0;

private:
    Result<std::size_t> readFresh(std::span<char> buffer);

    std::optional<QByteArray> m_head;
    std::string_view m_unreadHead;
    std::deque<std::string> m_ahead;
    bool m_ended = false;
    std::optional<Error> m_error;
};

/// The next `length` bytes of an open device.
class DeviceStream : public ByteStream {
public:
    DeviceStream(QIODevice& device, Meter& meter, qint64 length = std::numeric_limits<qint64>::max());

protected:
    Result<std::size_t> readSome(std::span<char> buffer) override;

private:
    QIODevice& m_device;
    Meter& m_meter;
    qint64 m_left;
};

[[nodiscard]] tl::unexpected<Error> unreadable(const QIODevice& device);

} // namespace benchscope::reading

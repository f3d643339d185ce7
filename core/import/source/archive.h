#pragma once

#include "core/import/source/byte_stream.h"

#include <memory>
#include <vector>

struct archive;

namespace benchscope::reading {

enum class Packing { None, Gzip, Zstd, Xz, Bzip2, Tar, Zip };

[[nodiscard]] Packing packingOf(std::string_view head);
[[nodiscard]] tl::unexpected<Error> damagedArchive(const QString& detail);
[[nodiscard]] tl::unexpected<Error> unsupportedPacking(const QString& detail);

/// The files of a tar or zip archive in turn, or the one content of an xz or bzip2 file.
class Archive {
public:
    Archive(ByteStream& packed, Packing packing, Meter& meter);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    /// Moves to the next regular file and gives its name; nothing after the last.
    [[nodiscard]] Result<std::optional<QString>> next();
    /// Why the current file cannot be read, though the others may be.
    [[nodiscard]] const std::optional<Error>& memberFault() const { return m_memberFault; }
    /// From the current file.
    [[nodiscard]] Result<std::size_t> read(std::span<char> buffer);

private:
    [[nodiscard]] tl::unexpected<Error> fault() const;

    ByteStream& m_packed;
    Packing m_packing;
    Meter& m_meter;
    std::vector<char> m_input = std::vector<char>(64 << 10);
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    bool m_opened = false;
    std::optional<Error> m_memberFault;
};

/// The current file of an archive.
class MemberStream : public ByteStream {
public:
    explicit MemberStream(Archive& owner) : m_owner(owner) {}

protected:
    Result<std::size_t> readSome(std::span<char> buffer) override { return m_owner.read(buffer); }

private:
    Archive& m_owner;
};

} // namespace benchscope::reading

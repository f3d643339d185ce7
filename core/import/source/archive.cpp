#include "core/import/source/archive.h"

#include "core/data/text.h"

#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

namespace benchscope::reading {

using namespace std::string_view_literals;

namespace {

constexpr int tarBlock = 512;

/// libarchive has one error number for zip's Deflate64 and for damage.
bool isUnsupported(const char* detail) {
    return QString::fromUtf8(detail).contains("Unsupported ZIP compression");
}

/// Only the one format that the first bytes name: libarchive never guesses, and never starts another program.
void support(archive* reader, Packing packing) {
    if (packing == Packing::Tar) {
        archive_read_support_format_tar(reader);
        // Or all but the first of several that were joined would be passed over in silence.
        archive_read_set_format_option(reader, "tar", "read_concatenated_archives", "1");
    } else if (packing == Packing::Zip) {
        archive_read_support_format_zip_streamable(reader);
    } else {
        archive_read_support_format_raw(reader);
        archive_read_support_format_empty(reader);
        if (packing == Packing::Xz) {
            archive_read_support_filter_xz(reader);
        } else {
            archive_read_support_filter_bzip2(reader);
        }
    }
}

} // namespace

Packing packingOf(std::string_view head) {
    constexpr std::size_t tarMagicAt = 257;
    const auto has = [&](std::size_t at, std::string_view magic) {
        return head.size() > at && head.substr(at).starts_with(magic);
    };

    if (has(0, "\x1f\x8b")) {
        return Packing::Gzip;
    }

    // pzstd begins with a skippable frame.
    if (has(0, "\x28\xb5\x2f\xfd") || has(0, "\x50\x2a\x4d\x18")) {
        return Packing::Zstd;
    }
    if (has(0, "\xfd\x37zXZ\0"sv)) {
        return Packing::Xz;
    }
    if (has(0, "BZh") && (has(4, "1AY&SY") || has(4, "\x17rE8P"))) {
        return Packing::Bzip2;
    }

    if (has(0, "PK\3\4") || has(0, "PK\5\6")) {
        return Packing::Zip;
    }
    return has(tarMagicAt, "ustar\0"sv) || has(tarMagicAt, "ustar  \0"sv) ? Packing::Tar : Packing::None;
}

tl::unexpected<Error> damagedArchive(const QString& detail) {
    return badInput(fill(Tr::tr("the archive is damaged (%1)"), detail.simplified()));
}

tl::unexpected<Error> unsupportedPacking(const QString& detail) {
    return badInput(fill(Tr::tr("it is packed in a way that cannot be read here (%1); unpack it first"), detail));
}

Archive::Archive(ByteStream& packed, Packing packing, Meter& meter)
    : m_packed(packed), m_packing(packing), m_meter(meter), m_archive(archive_read_new(), archive_read_free) {
    support(m_archive.get(), packing);
    const auto feed = [](archive*, void* data, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<Archive*>(data);
        const auto got = self.m_packed.read(self.m_input);
        *bytes = self.m_input.data();
        return got ? static_cast<la_ssize_t>(*got) : ARCHIVE_FATAL;
    };
    m_opened = archive_read_open(m_archive.get(), this, nullptr, feed, nullptr) == ARCHIVE_OK;
}

Result<std::optional<QString>> Archive::next() {
    while (m_opened) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF) {
            // libarchive takes a tar file that was cut between two members for a whole one.
            const auto endMark =
                archive_filter_bytes(m_archive.get(), 0) - archive_read_header_position(m_archive.get());
            if (m_packing == Packing::Tar && endMark < tarBlock) {
                return damagedArchive(Tr::tr("it ends too early"));
            }
            return std::nullopt;
        }
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            break;
        }
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
            continue;
        }

        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        const QString name = decoder(archive_entry_pathname(entry));
        m_memberFault.reset();
        if (archive_entry_is_encrypted(entry) != 0) {
            m_memberFault = {.cause = Tr::tr("it is encrypted; unpack the archive first")};
        } else if (decoder.hasError()) {
            m_memberFault = {.cause = Tr::tr("its name is not in the encoding UTF-8; unpack the archive first")};
        }
        return name;
    }
    return fault();
}

Result<std::size_t> Archive::read(std::span<char> buffer) {
    const la_ssize_t got = archive_read_data(m_archive.get(), buffer.data(), buffer.size());
    if (got == ARCHIVE_FAILED && !m_packed.error() && isUnsupported(archive_error_string(m_archive.get()))) {
        m_memberFault = fault().value();
    }
    if (got < 0) {
        return fault();
    }

    TRY(m_meter.countExpanded(got));
    return static_cast<std::size_t>(got);
}

tl::unexpected<Error> Archive::fault() const {
    if (m_packed.error()) {
        return tl::unexpected(*m_packed.error());
    }
    const char* detail = archive_error_string(m_archive.get());
    if (isUnsupported(detail)) {
        return unsupportedPacking(QString::fromUtf8(detail));
    }
    return damagedArchive(detail != nullptr ? QString::fromUtf8(detail) : Tr::tr("it ends too early"));
}

} // namespace benchscope::reading

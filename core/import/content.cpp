#include "core/import/content.h"

#include "core/data/text.h"
#include "core/import/formats/formats.h"
#include "core/import/source/gzip_stream.h"
#include "core/import/source/limits.h"
#include "core/import/words/lines.h"

#include <QDir>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

Result<Finds> emptyFile(const Source& source) {
    Result<Finds> finds;
    finds->emptyFiles << source.path;
    return finds;
}

/// Checksums come last, and a stream that is damaged can give any content before them.
Result<Finds> verified(Result<Finds> finds, ByteStream& stream) {
    const auto sound = finds ? stream.drain() : Result<void>();
    return sound ? std::move(finds) : failure(sound);
}

Result<Finds> readUnpacked(const Content& content) {
    if (content.head.size() < ByteStream::headBytes && decoded(content.head).trimmed().isEmpty()) {
        return emptyFile(content.source);
    }
    for (Format* format : formats()) {
        if (auto finds = format(content)) {
            return std::move(*finds);
        }
    }
    return badInput(Tr::tr("it is neither text nor an archive"));
}

} // namespace

Result<Finds> ContentReader::read(ByteStream& stream, const Source& source, qint64 fileBytes, int depth) {
    return unpackAndRead(stream, source, fileBytes, depth).map_error([&](Error error) {
        if (error.file.isEmpty() && error.kind != ErrorKind::Cancelled) {
            error.file = source.path;
        }
        return error;
    });
}

Result<Finds> ContentReader::unpackAndRead(ByteStream& stream, const Source& source, qint64 fileBytes, int depth) {
    const auto head = TRY(stream.head());
    const Packing packing = packingOf(head);
    if (packing == Packing::None) {
        return readUnpacked({stream, head, source, m_options, m_meter, fileBytes});
    }
    if (depth >= limit::nesting) {
        return badInput(fill(Tr::tr("archives are nested deeper than the limit of %1"), limit::nesting));
    }
    if (packing == Packing::Gzip) {
        GzipStream plain(stream, m_meter);
        return verified(read(plain, source, 0, depth + 1), plain);
    }

    Archive archive(stream, packing, m_meter);
    if (packing == Packing::Tar || packing == Packing::Zip) {
        return readArchive(archive, source, depth + 1);
    }

    return archive.next().and_then([&](const std::optional<QString>& content) -> Result<Finds> {
        MemberStream plain(archive);
        return content ? verified(read(plain, source, 0, depth + 1), plain) : emptyFile(source);
    });
}

Result<Finds> ContentReader::readArchive(Archive& archive, const Source& source, int depth) {
    Finds finds;
    auto name = archive.next();
    for (; name && *name; name = archive.next()) {
        if (++m_members > limit::files) {
            return tooManyFiles();
        }
        if (*name == "[Content_Types].xml" || *name == "xl/workbook.xml" || *name == "META-INF/manifest.xml") {
            return badInput(Tr::tr("it is an office document; save the table as CSV, or copy and paste its cells"));
        }
        MemberStream member(archive);
        const QString path = QDir::cleanPath(**name);
        Result<Finds> found;
        if (!isClutter(path) && !archive.memberFault()) {
            found = read(member, source.member(path), 0, depth);
        }
        const auto sound = archive.memberFault() ? Result<void>() : member.drain();
        if (const auto& fault = archive.memberFault()) {
            found = isClutter(path) ? Result<Finds>() : badInput(fault->cause, source.member(path).path);
        } else if (!sound) {
            return failure(sound);
        }

        if (found) {
            finds.add(std::move(*found));
        } else {
            finds.skipped.push_back(found.error());
        }
        if (finds.runs.size() > limit::runs) {
            return tooManyRuns();
        }
    }
    return name ? Result<Finds>(std::move(finds)) : failure(name);
}

bool isClutter(const QString& relativePath) {
    static const QRegularExpression clutter(R"((?:^|/)(?:\.(?!\.?/)|__MACOSX/|Thumbs\.db$|desktop\.ini$))");
    return relativePath.contains(clutter);
}

} // namespace benchscope::reading

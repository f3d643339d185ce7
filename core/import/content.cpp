#include "core/import/content.h"

#include "core/data/text.h"
#include "core/import/formats/formats.h"
#include "core/import/source/gzip_stream.h"
#include "core/import/source/limits.h"
#include "core/import/source/zstd_stream.h"
#include "core/import/words/lines.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace benchscope::reading {

namespace {

Result<Evidence> emptyFile(const Source& source) {
    return Evidence{.emptyFiles = {source.path}};
}

/// Checksums come last, and a stream that is damaged can give any content before them.
Result<Evidence> verified(Result<Evidence> evidence, ByteStream& stream) {
    if (evidence) {
        TRY(stream.drain());
    }
    return evidence;
}

Result<Evidence> readUnpacked(const Content& content) {
    if (content.head.size() < ByteStream::headBytes && decoded(content.head).trimmed().isEmpty()) {
        return emptyFile(content.source);
    }
    for (Format* format : formats()) {
        if (auto evidence = format(content)) {
            return std::move(*evidence);
        }
    }
    return badInput(Tr::tr("it is neither text in the encoding UTF-8 or UTF-16 nor an archive"));
}

/// Also tells whoever asked what the file begins with, and which of those lines were read.
Result<Evidence> readAndExcerpt(const Content& content) {
    if (!content.options.onExcerpt) {
        return readUnpacked(content);
    }

    Excerpt excerpt = excerptOf(content.source.path, content.head, content.head.size() < ByteStream::headBytes);
    Result<Evidence> evidence = readUnpacked(content);
    if (evidence) {
        const bool givesSomething = !evidence->runs.empty() || !evidence->logs.empty() || !evidence->settings.empty() ||
                                    !evidence->recordings.empty() || !evidence->profiles.empty();
        if (givesSomething && evidence->linesRead.empty()) {
            markAsRead(excerpt, {1, std::ssize(excerpt.lines)});
        }
        for (const LineRange& lines : evidence->linesRead) {
            markAsRead(excerpt, lines);
        }
    }
    content.options.onExcerpt(std::move(excerpt));
    return evidence;
}

} // namespace

Result<Evidence> ContentReader::read(ByteStream& stream, const Source& source, qint64 fileBytes, int depth) {
    auto evidence = unpackAndRead(stream, source, fileBytes, depth);
    if (!evidence && evidence.error().file.isEmpty() && evidence.error().kind != ErrorKind::Cancelled) {
        evidence.error().file = source.path;
    }
    return evidence;
}

Result<Evidence> ContentReader::unpackAndRead(ByteStream& stream, const Source& source, qint64 fileBytes, int depth) {
    const auto head = TRY(stream.head());
    const Packing packing = packingOf(head);
    if (const auto admitted = m_rules.admit(source, packing != Packing::None); !admitted) {
        return Evidence{.leftOut = {{.cause = admitted.error().cause, .file = source.path}}};
    }

    if (packing == Packing::None) {
        return readAndExcerpt({stream, head, source, m_options, m_meter, fileBytes});
    }
    if (depth >= limit::nesting) {
        return badInput(fill(Tr::tr("archives are nested deeper than the limit of %1"), limit::nesting));
    }

    if (packing == Packing::Gzip) {
        GzipStream plain(stream, m_meter);
        return verified(read(plain, source, 0, depth + 1), plain);
    }
    if (packing == Packing::Zstd) {
        ZstdStream plain(stream, m_meter);
        return verified(read(plain, source, 0, depth + 1), plain);
    }

    Archive archive(stream, packing, m_meter);
    if (packing == Packing::Tar || packing == Packing::Zip) {
        return readArchive(archive, source, depth + 1);
    }

    const std::optional<QString> content = TRY(archive.next());
    if (!content) {
        return emptyFile(source);
    }
    MemberStream plain(archive);
    return verified(read(plain, source, 0, depth + 1), plain);
}

Result<Evidence> ContentReader::readArchive(Archive& archive, const Source& source, int depth) {
    Evidence evidence;
    QSet<QString> listedClutter;
    while (true) {
        const std::optional<QString> name = TRY(archive.next());
        if (!name) {
            return evidence;
        }
        TRY(m_meter.countMember());
        if (*name == "[Content_Types].xml" || *name == "xl/workbook.xml" || *name == "META-INF/manifest.xml") {
            return badInput(Tr::tr("it is an office document; save the table as CSV, or copy and paste its cells"));
        }

        const QString path = QDir::cleanPath(*name);
        const QString clutter = clutterIn(path);
        MemberStream member(archive);
        Result<Evidence> found;
        if (clutter.isEmpty() && !archive.memberFault()) {
            found = read(member, source.member(path), 0, depth);
        }
        if (!archive.memberFault()) {
            // A fault of the member alone may come to light only now, and does not lose the others.
            const Result<void> drained = member.drain();
            if (!drained && !archive.memberFault()) {
                return failure(drained);
            }
        }

        if (!clutter.isEmpty()) {
            if (!listedClutter.contains(clutter)) {
                evidence.leftOut.push_back(clutterLeftOut(source.member(clutter).path));
            }
            listedClutter << clutter;
        } else if (const auto& fault = archive.memberFault()) {
            evidence.leftOut.push_back({.cause = fault->cause, .file = source.member(path).path});
        } else if (!found) {
            evidence.leftOut.push_back(found.error());
        } else {
            evidence.add(std::move(*found));
        }
        if (evidence.runs.size() > limit::runs) {
            return tooManyRuns();
        }
    }
}

QString clutterIn(const QString& relativePath) {
    static const QRegularExpression clutter(R"((?:^|/)(?:\.(?!\.?/)[^/]*|__MACOSX(?=/|$)|Thumbs\.db$|desktop\.ini$))");
    const auto match = clutter.match(relativePath);
    return match.hasMatch() ? relativePath.left(match.capturedEnd()) : QString();
}

Error clutterLeftOut(const QString& path) {
    return {.cause = Tr::tr("it is hidden, or belongs to the operating system"), .file = path};
}

} // namespace benchscope::reading

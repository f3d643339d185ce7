#include "core/import/content.h"

#include "core/data/text.h"
#include "core/import/json_export.h"
#include "core/import/limits.h"
#include "core/import/logs/aggregate_log.h"
#include "core/import/source/gzip_stream.h"
#include "core/import/text/lines.h"
#include "core/import/text/text_reader.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

bool isBinary(QStringView text) {
    constexpr qsizetype enough = 512;
    // After a crash, a file system may leave zeros at the end of a text.
    return text.left(enough).contains(QChar(0));
}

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

} // namespace

Result<Finds> ContentReader::read(ByteStream& stream, const Source& source, qint64 fileBytes, int depth) {
    return readByKind(stream, source, fileBytes, depth).map_error([&](Error error) {
        if (error.file.isEmpty() && error.kind != ErrorKind::Cancelled) {
            error.file = source.path;
        }
        return error;
    });
}

Result<Finds> ContentReader::readByKind(ByteStream& stream, const Source& source, qint64 fileBytes, int depth) {
    const auto head = stream.head();
    if (!head) {
        return failure(head);
    }
    const Packing packing = packingOf(*head);
    if (packing != Packing::None && depth >= limit::nesting) {
        return badInput(fill(Tr::tr("archives are nested deeper than the limit of %1"), limit::nesting));
    }
    if (packing == Packing::Gzip) {
        GzipStream plain(stream, m_meter);
        return verified(read(plain, source, 0, depth + 1), plain);
    }
    if (packing != Packing::None) {
        Archive archive(stream, packing, m_meter);
        if (packing == Packing::Tar || packing == Packing::Zip) {
            return readArchive(archive, source, depth + 1);
        }
        return archive.next().and_then([&](const std::optional<QString>& content) -> Result<Finds> {
            MemberStream plain(archive);
            return content ? verified(read(plain, source, 0, depth + 1), plain) : emptyFile(source);
        });
    }
    if (const auto layout = layoutOfText(*head)) {
        return readLog(stream, source, *layout, fileBytes);
    }
    const QString text = decoderFor(*head)(QByteArrayView(head->data(), std::ssize(*head)));
    if (head->size() < ByteStream::headBytes && text.trimmed().isEmpty()) {
        return emptyFile(source);
    }
    if (isBinary(text)) {
        return badInput(Tr::tr("it is neither text nor an archive"));
    }
    return isJsonExport(text) ? readJsonExport(stream, source) : readMixedText(stream, source);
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
        auto found = isClutter(path) ? Result<Finds>() : read(member, source.member(path), 0, depth);
        if (auto sound = member.drain(); !sound) {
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

Result<Finds> ContentReader::readLog(ByteStream& stream, const Source& source, LogLayout layout, qint64 fileBytes) {
    const LogInput input{stream, source, layout, m_meter, fileBytes};
    auto log = layout.kind == LogKind::Transactions ? readTransactionLog(input, {.threads = m_options.threads})
                                                    : readAggregateLog(input);
    if (log && log->seconds.empty() && log->intervals.empty()) {
        return badInput(Tr::tr("the log changed while it was read"));
    }
    return std::move(log).map([](Log whole) {
        Finds finds;
        finds.add(std::move(whole));
        return finds;
    });
}

Result<Finds> ContentReader::readMixedText(ByteStream& stream, const Source& source) {
    auto text = readText(stream, source, m_options, m_meter);
    if (!text) {
        return failure(text);
    }
    Finds& finds = text->finds;
    // Beside results, a few lines of a log are an illustration.
    constexpr qsizetype fewLines = 20;
    const auto layout = layoutOfText({text->logLines.constData(), static_cast<std::size_t>(text->logLines.size())});
    if (layout && (finds.runs.empty() || text->logLines.count('\n') > fewLines)) {
        QBuffer buffer(&text->logLines);
        buffer.open(QIODevice::ReadOnly);
        DeviceStream lines(buffer, m_meter);
        auto log = readLog(lines, source, *layout, 0);
        if (!log) {
            return log;
        }
        finds.add(std::move(*log));
    }
    if (finds.runs.empty() && finds.logs.empty() && finds.serverLogs.empty()) {
        if (!text->isPgbenchs) {
            return tl::unexpected(text->refusal);
        }
        finds.skipped.push_back(text->refusal);
    }
    return std::move(finds);
}

bool isClutter(const QString& relativePath) {
    static const QRegularExpression clutter(R"((?:^|/)(?:\.(?!\.?/)|__MACOSX/|Thumbs\.db$|desktop\.ini$))");
    return relativePath.contains(clutter);
}

tl::unexpected<Error> tooManyFiles() {
    return badInput(fill(Tr::tr("the input holds more than the limit of %1 files"), limit::files));
}

} // namespace benchscope::reading

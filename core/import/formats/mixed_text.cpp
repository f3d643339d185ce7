#include "core/import/formats/formats.h"
#include "core/import/text/text_reader.h"
#include "core/import/words/lines.h"

#include <QBuffer>

namespace benchscope::reading {

namespace {

bool isBinary(std::string_view head) {
    // After a crash, a file system may leave zeros at the end of a text.
    constexpr std::size_t enoughBytes = 512;
    return decoded(head.substr(0, enoughBytes)).contains(QChar(0));
}

Result<Finds> readLogLines(QByteArray lines, const Content& around) {
    QBuffer buffer(&lines);
    buffer.open(QIODevice::ReadOnly);
    DeviceStream stream(buffer, around.meter);
    return stream.head().and_then([&](std::string_view head) {
        return readPgbenchLog({stream, head, around.source, around.options, around.meter}).value_or(Finds());
    });
}

} // namespace

std::optional<Result<Finds>> readMixedText(const Content& content) {
    if (isBinary(content.head)) {
        return std::nullopt;
    }

    auto text = TRY(readText(content.stream, content.source, content.options, content.meter));
    Finds& finds = text.finds;
    // Beside results, a few lines of a log are an illustration.
    constexpr qsizetype fewLines = 20;
    if (finds.runs.empty() || text.logLines.count('\n') > fewLines) {
        auto log = readLogLines(std::move(text.logLines), content);
        if (!log) {
            return log;
        }
        finds.add(std::move(*log));
    }

    if (finds.runs.empty() && finds.logs.empty() && finds.serverLogs.empty()) {
        if (!text.isPgbenchs) {
            return tl::unexpected(text.refusal);
        }
        finds.skipped.push_back(text.refusal);
    }
    return std::move(finds);
}

} // namespace benchscope::reading

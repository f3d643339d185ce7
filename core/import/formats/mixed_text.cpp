#include "core/data/text.h"
#include "core/import/formats/formats.h"
#include "core/import/text/text_reader.h"
#include "core/import/words/lines.h"

#include <QBuffer>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

bool isBinary(std::string_view head) {
    // After a crash, a file system may leave zeros at the end of a text.
    constexpr std::size_t enoughBytes = 512;
    return decoded(head.substr(0, enoughBytes)).contains(QChar(0));
}

/// A script has pgbench's words in it, and a configuration has figures with units, but neither holds results.
bool isProgram(const Content& content) {
    static const QRegularExpression ending(
        R"(\.(?:cfg|ini|toml|ya?ml|xml|tf|sql|sh|bash|ps1|bat|py|ipynb|pl|rb|lua|tcl|r|gp|gnuplot|plot|c|h|cpp|go|rs|)"
        R"(java|js|ts|css|svg|eps|patch|diff)$|/(?:Makefile|Dockerfile)$)",
        QRegularExpression::CaseInsensitiveOption);
    return !content.source.isNamed() && (content.head.starts_with("#!") || content.source.path.contains(ending));
}

Result<Evidence> readLogLines(QByteArray lines, const Content& around) {
    QBuffer buffer(&lines);
    buffer.open(QIODevice::ReadOnly);
    DeviceStream stream(buffer, around.meter);
    const std::string_view head = TRY(stream.head());
    return readPgbenchLog({stream, head, around.source, around.options, around.meter}).value_or(Evidence());
}

} // namespace

std::optional<Result<Evidence>> readMixedText(const Content& content) {
    if (isBinary(content.head)) {
        return std::nullopt;
    }
    if (isProgram(content)) {
        return badInput(Tr::tr("it is a program or a configuration"));
    }

    auto text = TRY(readText(content.stream, content.source, content.options, content.meter));
    Evidence& evidence = text.evidence;

    // Beside results, a few lines of a log are an illustration.
    constexpr qsizetype fewLines = 20;
    if (!text.logLines.isEmpty() && (evidence.runs.empty() || text.logLines.count('\n') > fewLines)) {
        Evidence log = TRY(readLogLines(std::move(text.logLines), content));
        evidence.add(std::move(log));
    } else if (!text.logLines.isEmpty()) {
        const QString cause = Tr::tr("its few lines of a log are taken for an illustration");
        evidence.leftOut.push_back({.cause = cause, .file = content.source.path});
    }

    if (evidence.runs.empty() && evidence.logs.empty() && evidence.recordings.empty()) {
        if (!text.hasPgbenchMessages && !text.isServerLog) {
            return tl::unexpected(text.refusal);
        }
        evidence.leftOut = {text.refusal};
    }
    return std::move(evidence);
}

} // namespace benchscope::reading

#include "core/data/run_json.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/import/formats/formats.h"
#include "core/import/source/limits.h"
#include "core/import/words/lines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace benchscope::reading {

namespace {

Result<QByteArray> wholeText(ByteStream& stream) {
    QStringDecoder decode = decoderFor(stream.head().value_or(""));
    QByteArray block(ByteStream::headBytes, Qt::Uninitialized);
    QByteArray text;
    while (text.size() <= limit::heldBytes) {
        const auto got = stream.read({block.data(), ByteStream::headBytes});
        if (!got || *got == 0) {
            return got.map([&](std::size_t) { return text; });
        }
        text += QString(decode(QByteArrayView(block.data(), static_cast<qsizetype>(*got)))).toUtf8();
    }
    return tooMuchText();
}

} // namespace

std::optional<Result<Finds>> readJsonExport(const Content& content) {
    static const QRegularExpression start(R"re(^\s*\{\s*"(?:runs|findings|points|designs)"\s*:)re");
    if (!decoded(content.head).contains(start)) {
        return std::nullopt;
    }
    const auto text = TRY(wholeText(content.stream));
    QJsonParseError error;
    const QJsonArray items = QJsonDocument::fromJson(text, &error)["runs"].toArray();
    if (error.error != QJsonParseError::NoError) {
        return badInput(fill(Tr::tr("the JSON is damaged (%1)"), error.errorString()), {},
                        text.left(error.offset).count('\n') + 1);
    }
    if (items.isEmpty() || static_cast<std::size_t>(items.size()) > limit::runs) {
        return items.isEmpty() ? badInput(Tr::tr("the JSON holds no runs")) : tooManyRuns();
    }
    Finds finds;
    for (const QJsonValue item : items) {
        auto run =
            item.toObject().isEmpty() ? badInput(Tr::tr("it is empty or no object")) : runFromJson(item.toObject());
        if (!run) {
            return badInput(fill(Tr::tr("run %1: %2"), finds.runs.size() + 1, run.error().cause));
        }
        std::erase_if(run->warnings, isOnValidity);
        finds.runs.push_back({.kind = Found::Kind::Export, .run = std::move(*run), .source = content.source});
    }
    return finds;
}

} // namespace benchscope::reading

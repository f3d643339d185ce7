#include "core/import/words/lines.h"

#include "core/import/source/limits.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

void removeEscapes(QString& text) {
    // Pasting often loses the escape character itself, or shows it.
    static const QRegularExpression colour(R"(\x1b\][^\a\x1b]*(?:\a|\x1b\\)|(?:\x1b|\^\[|␛)\[[\d;?]*[A-Za-z]|)"
                                           R"(\[\d\d?(?:;\d+)*m(?![\]a-z]{1,2}\]|\]))");
    static const std::array<std::pair<QString, QString>, 9> spellings{{{"&gt;", ">"},
                                                                       {"&lt;", "<"},
                                                                       {"&nbsp;", " "},
                                                                       {"=3D", "="},
                                                                       {"\u00a0", " "},
                                                                       {"\u202f", " "},
                                                                       {"\u2009", " "},
                                                                       {"\u2212", "-"},
                                                                       {"\ufeff", ""}}};
    if (text.contains(u'[') || text.contains(u'\x1b')) {
        text.remove(colour);
    }
    if (std::ranges::any_of(text, [](QChar c) { return c.unicode() > 127 || c == u'&' || c == u'D'; })) {
        for (const auto& [written, meant] : spellings) {
            text.replace(written, meant);
        }
        // East Asian keyboards type digits and the decimal point at full width.
        for (QChar& c : text) {
            c = (c >= u'０' && c <= u'９') || c == u'．' ? QChar(c.unicode() - u'０' + u'0') : c;
        }
    }
}

Line cleanLine(QString text, qint64 number) {
    static const QRegularExpression wrapping(
        R"(^((?: {0,3}>)++ ?)?(?:([\w.-]+[-_]\d+) +\|(?: |$)(?=[^|]*$)(?![\d.,\s]+(?:ms|tps)?$))?)"
        R"((?:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6,9}Z(?: |$))?)");
    removeEscapes(text);
    Line line{.number = number};
    if (text.contains(u'>') || text.contains(u'|') || text.contains(u'Z')) {
        const auto match = wrapping.match(text);
        line.quoteDepth = static_cast<int>(match.capturedView(1).count(u'>'));
        line.writer = match.captured(2);
        text.remove(0, match.capturedLength());
    }
    line.text = std::move(text);
    return line;
}

} // namespace

QStringDecoder decoderFor(std::string_view head) {
    return QStringDecoder(QStringConverter::encodingForData(QByteArrayView(head.data(), std::ssize(head)))
                              .value_or(QStringConverter::Utf8));
}

QString decoded(std::string_view head) {
    return decoderFor(head)(QByteArrayView(head.data(), std::ssize(head)));
}

Result<void> forEachLine(ByteStream& stream, const std::function<Result<void>(const Line&)>& visit) {
    QStringDecoder decode = decoderFor(stream.head().value_or(""));
    QByteArray bytes(ByteStream::headBytes, Qt::Uninitialized);
    QString pending;
    qint64 number = 1;
    bool afterReturn = false;
    bool afterEmpty = false;
    auto got = stream.read({bytes.data(), ByteStream::headBytes});
    for (; got && *got > 0; got = stream.read({bytes.data(), ByteStream::headBytes})) {
        const QString text = decode(QByteArrayView(bytes.data(), static_cast<qsizetype>(*got)));
        for (const QChar *at = text.begin(), *end = text.end(); at != end;) {
            const QChar* stop = std::find_if(at, end, [](QChar c) { return c == u'\n' || c == u'\r'; });
            pending.append(at, stop - at);
            if (pending.size() > limit::lineBytes) {
                return lineTooLong(number);
            }
            if (stop == end) {
                break;
            }
            at = stop + 1;
            if (std::exchange(afterReturn, *stop == u'\r') && *stop == u'\n' && pending.isEmpty()) {
                continue;
            }
            if (!std::exchange(afterEmpty, pending.isEmpty()) || !pending.isEmpty()) {
                TRY(visit(cleanLine(std::exchange(pending, {}), number)));
            }
            ++number;
        }
    }

    if (!got || pending.isEmpty()) {
        return got.map([](std::size_t) {});
    }

    Line last = cleanLine(pending, number);
    last.unterminated = true;
    return visit(last);
}

} // namespace benchscope::reading

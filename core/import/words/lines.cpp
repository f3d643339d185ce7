#include "core/import/words/lines.h"

#include "core/data/text.h"
#include "core/import/source/limits.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

namespace benchscope::reading {

namespace {

void removeColours(QString& text) {
    // Pasting often loses the escape character itself, or shows it.
    static const QRegularExpression colour(R"(\x1b\][^\a\x1b]*(?:\a|\x1b\\)|(?:\x1b|\^\[|␛)\[[\d;?]*[A-Za-z]|)"
                                           R"(\[\d\d?(?:;\d+)*m(?![\]a-z]{1,2}\]|\]))");
    if (text.contains(u'[') || text.contains(u'\x1b')) {
        text.remove(colour);
    }
}

/// An accent has two spellings, word processors have spaces and a minus of their own, and East Asian keyboards type
/// digits at full width.
void simplifyCharacters(QString& text) {
    if (std::ranges::none_of(std::as_const(text), [](QChar c) { return c.unicode() > 127; })) {
        return;
    }

    text = text.normalized(QString::NormalizationForm_C);
    text.remove(u'\ufeff').replace(u'\u2212', u'-');
    for (QChar& c : text) {
        if (c.category() == QChar::Separator_Space) {
            c = u' ';
        } else if ((c >= u'０' && c <= u'９') || c == u'．') {
            c = QChar(c.unicode() - u'０' + u'0');
        }
    }
}

QStringDecoder decoderFor(std::string_view head) {
    return QStringDecoder(QStringConverter::encodingForData(QByteArrayView(head.data(), std::ssize(head)))
                              .value_or(QStringConverter::Utf8));
}

/// A mail's or a web page's source is ASCII, but spells its signs in a code of its own.
Result<void> checkPlainText(const QString& text, qint64 number) {
    static const QRegularExpression coded(R"( =3D[ \d]|^&gt; .*\d|\d&nbsp;\d)");
    if ((text.contains(u'=') || text.contains(u'&')) && text.contains(coded)) {
        return badInput(Tr::tr("the text is in the encoding of a mail's or a web page's source; copy it from where "
                               "it is shown"),
                        {}, number);
    }
    return {};
}

Line cleanLine(QString text, qint64 number) {
    static const QRegularExpression wrapping(
        R"(^((?: {0,3}>)++ ?)?(?:([\w.-]+[-_]\d+) +\|(?: |$)(?=[^|]*$)(?![\d.,\s]+(?:ms|tps)?$))?)"
        R"((?:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6,9}Z(?: |$))?)");
    removeColours(text);
    simplifyCharacters(text);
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

/// Cuts decoded text into lines, as it comes.
class LineCutter {
public:
    explicit LineCutter(const std::function<Result<void>(const Line&)>& visit) : m_visit(visit) {}

    [[nodiscard]] qint64 number() const { return m_number; }

    Result<void> add(QStringView text) {
        while (true) {
            const QChar* stop = std::ranges::find_if(text, [](QChar c) { return c == u'\n' || c == u'\r'; });
            m_pending.append(text.begin(), stop - text.begin());
            if (m_pending.size() > limit::lineBytes) {
                return lineTooLong(m_number);
            }
            if (stop == text.end()) {
                return {};
            }

            text = QStringView(stop + 1, text.end());
            const bool endsPair = m_isAfterReturn && *stop == u'\n' && m_pending.isEmpty();
            m_isAfterReturn = *stop == u'\r';
            if (!endsPair) {
                TRY(endLine(false));
            }
        }
    }

    Result<void> finish() { return m_pending.isEmpty() ? Result<void>() : endLine(true); }

private:
    Result<void> endLine(bool isUnterminated) {
        const qint64 number = m_number++;
        const bool wasEmpty = std::exchange(m_isAfterEmpty, m_pending.isEmpty());
        if (wasEmpty && m_pending.isEmpty()) {
            return {};
        }

        TRY(checkPlainText(m_pending, number));
        Line line = cleanLine(std::exchange(m_pending, {}), number);
        line.unterminated = isUnterminated;
        return m_visit(line);
    }

    const std::function<Result<void>(const Line&)>& m_visit;
    QString m_pending;
    qint64 m_number = 1;
    bool m_isAfterReturn = false;
    bool m_isAfterEmpty = false;
};

/// Gives `take` the text a block at a time. Where it cannot be decoded, the last block ends before the fault.
Result<void> decode(ByteStream& stream, const std::function<Result<void>(QStringView)>& take) {
    const std::string_view head = TRY(stream.head());
    QStringDecoder decoder = decoderFor(head);
    QByteArray bytes(ByteStream::headBytes, Qt::Uninitialized);
    while (true) {
        const std::size_t got = TRY(stream.read({bytes.data(), ByteStream::headBytes}));
        if (got == 0) {
            return {};
        }

        const QString text = decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(got)));
        if (decoder.hasError()) {
            TRY(take(text.left(text.indexOf(QChar::ReplacementCharacter))));
            return badInput(Tr::tr("its encoding is not UTF-8, nor UTF-16 with a byte order mark; save it as UTF-8"));
        }
        TRY(take(text));
    }
}

} // namespace

QString decoded(std::string_view head) {
    return decoderFor(head)(QByteArrayView(head.data(), std::ssize(head)));
}

Result<void> forEachLine(ByteStream& stream, const std::function<Result<void>(const Line&)>& visit) {
    LineCutter cutter(visit);
    bool lineFailed = false;
    Result<void> done = decode(stream, [&](QStringView text) {
        Result<void> added = cutter.add(text);
        lineFailed = !added;
        return added;
    });
    if (done) {
        return cutter.finish();
    }

    // If neither a line nor the stream failed, the encoding did, and only the cutter knows where.
    if (!lineFailed && !stream.error()) {
        done.error().line = cutter.number();
    }
    return done;
}

Result<QJsonObject> readJsonObject(ByteStream& stream) {
    QByteArray json;
    TRY(decode(stream, [&](QStringView text) {
        json += text.toUtf8();
        return json.size() > limit::heldBytes ? tooMuchText() : Result<void>();
    }));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        return badInput(fill(Tr::tr("the JSON is damaged (%1)"), error.errorString()), {},
                        json.left(error.offset).count('\n') + 1);
    }
    return document.object();
}

} // namespace benchscope::reading

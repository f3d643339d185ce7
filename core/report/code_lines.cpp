#include "core/report/code_lines.h"

#include "core/data/shell_words.h"
#include "core/report/wrap.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Each line but the last ends in `continuation`.
QString filledLines(const QStringList& words, int width, const QString& continuation) {
    QStringList lines;
    for (const QString& word : words) {
        if (lines.isEmpty()) {
            lines << word;
        } else if (columnsOf(lines.last() + u' ' + word + continuation) <= width) {
            lines.last() += u' ' + word;
        } else {
            lines << "  " + word;
        }
    }
    return lines.join(continuation + u'\n') + u'\n';
}

QString brokenScriptLine(const QString& line, int width) {
    static const QRegularExpression commentOrWord(R"(--(.*)|(?:'[^']*'|"[^"]*"|(?!--)\S)+)");
    QStringList words;
    QString comment;
    for (const auto& match : commentOrWord.globalMatch(line)) {
        if (match.captured().startsWith("--")) {
            comment = wrapped(match.captured(1), width, "-- ", "-- ");
        } else {
            words << match.captured();
        }
    }
    if (words.isEmpty()) {
        return comment;
    }

    // A meta-command ends with its line.
    const QString continuation = words.first().startsWith(u'\\') ? " \\" : "";
    return filledLines(words, width, continuation) + comment;
}

} // namespace

QString commandLines(const QStringList& command, int width) {
    QStringList words;
    std::ranges::transform(command, std::back_inserter(words), shellWord);
    return filledLines(words, width, " \\");
}

QString scriptLines(const QString& script, int width) {
    QString lines;
    for (const QString& line : script.trimmed().split(u'\n')) {
        lines += columnsOf(line) > width ? brokenScriptLine(line, width) : line + u'\n';
    }
    return lines;
}

} // namespace benchscope

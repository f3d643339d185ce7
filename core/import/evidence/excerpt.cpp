#include "core/import/evidence/excerpt.h"

#include "core/import/words/lines.h"

namespace benchscope::reading {

Excerpt excerptOf(const QString& path, std::string_view head, bool isWhole) {
    constexpr std::size_t mostLines = 500;
    constexpr qsizetype longestLine = 300;
    QString text = decoded(head);
    if (text.left(longestLine).contains(QChar::Null)) {
        return {.path = path};
    }

    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    text.chop(text.endsWith(u'\n') ? 1 : 0);

    Excerpt excerpt{.path = path, .isCut = !isWhole};
    for (const QStringView line : QStringView(text).split(u'\n')) {
        if (excerpt.lines.size() == mostLines) {
            excerpt.isCut = true;
            break;
        }
        excerpt.lines.push_back(
            {line.size() > longestLine ? line.left(longestLine).toString() + "…" : line.toString()});
    }
    return excerpt;
}

void markAsRead(Excerpt& excerpt, LineRange lines) {
    const qint64 last = std::min<qint64>(lines.second, std::ssize(excerpt.lines));
    for (qint64 number = std::max<qint64>(lines.first, 1); number <= last; ++number) {
        excerpt.lines[static_cast<std::size_t>(number - 1)].isRead = true;
    }
}

} // namespace benchscope::reading

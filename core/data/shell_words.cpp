#include "core/data/shell_words.h"

#include <QRegularExpression>

namespace benchscope {

QString shellWord(const QString& word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return word.contains(plain) ? word : u'\'' + QString(word).replace(u'\'', R"('\'')") + u'\'';
}

QString shellLine(const QStringList& words) {
    QStringList quoted;
    std::ranges::transform(words, std::back_inserter(quoted), shellWord);
    return quoted.join(u' ');
}

} // namespace benchscope

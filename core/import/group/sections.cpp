#include "core/import/group/sections.h"

#include "core/data/text.h"
#include "core/import/source/warnings.h"
#include "core/import/words/labels.h"

#include <QRegularExpression>

#include <set>

namespace benchscope::reading {

namespace {

/// A script's messages come again and again, with other numbers and dates in them.
QString wordingOf(const QString& sentence) {
    static const QRegularExpression changing(R"(\d+|\b\p{Lu}\p{L}\p{L}\b)");
    return QString(sentence).remove(changing);
}

} // namespace

void doubtRepeatsAcrossSentences(const std::vector<Found*>& inFile) {
    std::map<QString, std::set<int>> placesOf;
    for (const Found* found : inFile) {
        placesOf[wordingOf(found->caption.sentence)].insert(found->caption.place);
    }

    QString section;
    std::map<Params, QString> firstSectionOf;
    for (Found* found : inFile) {
        const QString& sentence = found->caption.sentence;
        if (!sentence.isEmpty() && placesOf[wordingOf(sentence)].size() == 1) {
            section = sentence;
        }
        if (firstSectionOf.try_emplace(found->run.params, section).first->second != section) {
            const QString shown = section.size() > longestLabel ? section.left(longestLabel) + u'…' : section;
            warn(found->run.warnings, warningOf(Reason::RepeatsAfterSentence, shown));
        }
    }
}

} // namespace benchscope::reading

#include "core/wording/cut_text.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {

QString cutText(const Cut& cut) {
    QStringList parts;
    if (cut.fromS && cut.toS) {
        parts << fill(Tr::tr("%1 to %2"), momentText(*cut.fromS), momentText(*cut.toS));
    } else if (cut.fromS) {
        parts << fill(Tr::tr("from %1 on"), momentText(*cut.fromS));
    } else if (cut.toS) {
        parts << fill(Tr::tr("up to %1"), momentText(*cut.toS));
    }
    if (cut.script) {
        parts << fill(Tr::tr("script %1"), *cut.script);
    }
    return listText(parts);
}

QString cutSentence(const RunRefs& runs) {
    QStringList parts;
    for (const Run* run : runs) {
        parts << cutText(cutOf(*run));
    }
    parts.removeDuplicates();

    const bool hasWhole = parts.removeOne(QString());
    if (parts.isEmpty()) {
        return {};
    }
    return fill(hasWhole ? Tr::tr("Of some runs, only a part is shown: %1.") : Tr::tr("Only a part is shown: %1."),
                joinedClauses(parts));
}

} // namespace benchscope

#include "core/report/progress_line.h"

#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {

QString progressLine(const Progress& progress) {
    QStringList figures;
    if (progress.fraction) {
        figures << percentText(*progress.fraction, 0);
    }
    if (progress.timeLeft) {
        const auto seconds = progress.timeLeft->count();
        figures << fill(Tr::tr("%1:%2 left"), seconds / 60, QString::number(seconds % 60).rightJustified(2, u'0'));
    }
    return about(listText(figures), progress.activity);
}

} // namespace benchscope

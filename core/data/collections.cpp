#include "core/data/collections.h"

#include <QFileInfo>

namespace benchscope {

Collections::Collections(std::span<const Run> runs) {
    for (const Run& run : runs) {
        ++m_runsInFile[run.provenance.sources.value(0)];
    }
}

QString Collections::of(const Run& run) const {
    if (!run.provenance.credit.isEmpty()) {
        return run.provenance.credit;
    }
    const QString source = run.provenance.sources.value(0);
    const QString place = QFileInfo(m_runsInFile.at(source) > 1 ? source : QFileInfo(source).path()).fileName();
    return textParam(run.params, param::experiment).value_or(place == "." ? QString() : place);
}

} // namespace benchscope

#include "core/models/basis.h"

#include "core/data/text.h"

namespace benchscope {

QString basisKey(Basis basis) {
    return QStringList{"exact", "fitted", "predicted"}.at(static_cast<int>(basis));
}

QString withBasis(const QString& label, Basis basis) {
    const QStringList patterns{Tr::tr("%1 (exact)"), Tr::tr("%1 (fitted)"), Tr::tr("%1 (predicted)")};
    return fill(patterns.at(static_cast<int>(basis)), label);
}

} // namespace benchscope

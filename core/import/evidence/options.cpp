#include "core/import/evidence/options.h"

#include <QRegularExpression>

namespace benchscope {

QStringList headerNames(const QString& typed) {
    static const QRegularExpression comma(R"(\s*,\s*)");
    return typed.trimmed().isEmpty() ? QStringList() : typed.trimmed().split(comma);
}

} // namespace benchscope

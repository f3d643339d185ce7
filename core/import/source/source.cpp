#include "core/import/source/source.h"

#include <QRegularExpression>

namespace benchscope::reading {

Source Source::member(const QString& name) const {
    return {path + u'/' + name, chosen + u'/' + name, isNamed() ? name : below + u'/' + name,
            isNamed() || isInNamedArchive};
}

QString fileName(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString folderOf(const QString& path) {
    return path.left(path.lastIndexOf(u'/') + 1);
}

QString parentOf(const QString& folder) {
    return folderOf(folder.chopped(folder.isEmpty() ? 0 : 1));
}

QString withoutCompression(const QString& path) {
    static const QRegularExpression ending(R"((\.(gz|zstd?|xz|bz2))+$)", QRegularExpression::CaseInsensitiveOption);
    return QString(path).remove(ending);
}

} // namespace benchscope::reading

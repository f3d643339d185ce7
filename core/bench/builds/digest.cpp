#include "core/bench/builds/digest.h"

#include <QCryptographicHash>
#include <QFile>

namespace benchscope::bench {
namespace {

QString shortHex(const QByteArray& digest) {
    constexpr qsizetype keptBytes = 6;
    return QString::fromLatin1(digest.left(keptBytes).toHex());
}

} // namespace

QByteArray digestOf(const QStringList& parts) {
    return QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256);
}

QString shortDigest(const QByteArray& bytes) {
    return shortHex(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256));
}

QString fileDigest(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? shortHex(hash.result()) : QString();
}

} // namespace benchscope::bench

#include "tests/support/paths.h"

#include <QDir>
#include <QFile>

namespace benchscope::test {

QString programPath() {
    return QStringLiteral(BENCHSCOPE_PROGRAM);
}

QString sourcePath(const QString& relative) {
    return QDir(QStringLiteral(BENCHSCOPE_SOURCE)).filePath(relative);
}

QString writeFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(content) != content.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

} // namespace benchscope::test

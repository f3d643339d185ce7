#include "core/platform/files.h"

#include "core/data/text.h"

#include <QSaveFile>

#include <sys/stat.h>
#include <unistd.h>

namespace benchscope {
namespace {

/// Qt loses the error of its last flush, and the reason for a write that succeeds in part.
bool writeDurably(int descriptor, QByteArrayView content) {
    while (!content.isEmpty()) {
        const ssize_t written = write(descriptor, content.data(), static_cast<std::size_t>(content.size()));
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content = content.sliced(std::max<ssize_t>(written, 0));
    }
    return fsync(descriptor) == 0;
}

} // namespace

Result<std::unique_ptr<QFile>> openToRead(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        return badInput(fill(Tr::tr("the file cannot be read (%1)"), file->errorString()), path);
    }
    return file;
}

Result<void> replaceFile(const QString& path, const QByteArray& content, const QStringList& inputs) {
    const FileIdentity target = identityOf(path);
    if (target && std::ranges::count(inputs, target, identityOf) > 0) {
        return badInput(Tr::tr("this is an input, which is never replaced; choose another name"), path);
    }

    const auto refusal = [&](const QString& reason) {
        return badInput(fill(Tr::tr("cannot be written (%1)"), reason), path);
    };
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return refusal(file.errorString());
    }
    if (!writeDurably(file.handle(), content)) {
        return refusal(qt_error_string(errno));
    }
    if (!file.commit()) {
        return refusal(file.errorString());
    }
    return {};
}

FileIdentity identityOf(const QString& path) {
    struct stat status{};
    if (stat(QFile::encodeName(path), &status) != 0) {
        return std::nullopt;
    }
    return std::pair<quint64, quint64>(status.st_dev, status.st_ino);
}

} // namespace benchscope

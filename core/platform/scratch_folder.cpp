#include "core/platform/scratch_folder.h"

#include "core/data/text.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace benchscope {
namespace {

const QString folderPrefix = QStringLiteral("benchscope-tmp-");

/// A server must be able to reach the folder, and the path of its socket can have only 107 bytes.
QString temporaryRoot() {
    constexpr qsizetype longestRoot = 60;
    const QString root = QDir::temp().canonicalPath();
    bool usable = !root.isEmpty() && QFile::encodeName(root).size() <= longestRoot && !root.contains(',');
    for (QString folder = root; usable && serverAccount() && !folder.isEmpty(); folder = folder.section('/', 0, -2)) {
        usable = QFileInfo(folder).permission(QFile::ExeOther);
    }
    return usable ? root : "/tmp";
}

/// The backends of a killed server can go on making files for a moment.
void removeTree(const QString& path) {
    std::error_code error;
    for (int attempt = 0; attempt < 20; ++attempt) {
        std::filesystem::remove_all(QFile::encodeName(path).toStdString(), error);
        if (!error) {
            return;
        }
        QThread::msleep(100);
    }
}

void removeScratch(const QString& path) {
    for (const QFileInfo& item : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfo target(item.symLinkTarget());
        if (item.isSymLink() && target.fileName().startsWith(QFileInfo(path).fileName())) {
            removeTree(target.filePath());
        }
    }
    removeTree(path);
}

/// A lock on the folder itself ends with its program and, unlike a lock file, is never half made or half removed.
int openForLocking(const QString& path) {
    return open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

tl::unexpected<Error> cannotCreate(const QString& path) {
    return benchmarkFailed(fill(Tr::tr("the folder %1 cannot be created (%2)"), path, qt_error_string()));
}

Result<QString> makePrivateFolder(const QString& path, std::optional<Account> owner) {
    const QByteArray name = QFile::encodeName(path);
    if (mkdir(name, S_IRWXU) != 0 || (owner && lchown(name, owner->user, owner->group) != 0)) {
        return cannotCreate(path);
    }
    return path;
}

} // namespace

ScratchFolder::ScratchFolder(const QString& path) : m_path(path), m_lock(openForLocking(path)) {
    flock(m_lock, LOCK_EX);
}

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::create() {
    const QString root = temporaryRoot();
    std::unique_ptr<ScratchFolder> folder;
    // Until it is locked, another program can take a new folder for abandoned.
    while (!folder || !QFile::exists(folder->m_path)) {
        QTemporaryDir made(root + '/' + folderPrefix + "XXXXXX");
        if (!made.isValid()) {
            return benchmarkFailed(fill(Tr::tr("no folder can be created in %1 (%2)"), root, made.errorString()));
        }
        made.setAutoRemove(false);
        folder.reset(new ScratchFolder(made.path()));
    }

    if (fchmod(folder->m_lock, S_IRWXU | S_IXGRP | S_IXOTH) != 0) {
        return cannotCreate(folder->m_path);
    }
    return folder;
}

ScratchFolder::~ScratchFolder() {
    removeScratch(m_path);
    close(m_lock);
}

Result<QString> ScratchFolder::makeFolder(std::optional<Account> owner) {
    return makePrivateFolder(fill("%1/%2", m_path, ++m_folders), owner);
}

Result<QString> ScratchFolder::makeFolderUnder(const QString& parent, std::optional<Account> owner) {
    const int number = ++m_folders;
    const QString path = fill("%1/%2-%3", parent, QFileInfo(m_path).fileName(), number);
    // The link comes first: it is how a later program finds the folder.
    if (!QFile::link(path, fill("%1/%2", m_path, number))) {
        return cannotCreate(path);
    }
    return makePrivateFolder(path, owner);
}

void removeAbandonedFolders() {
    const QDir root(temporaryRoot());
    for (const QFileInfo& folder : root.entryInfoList({folderPrefix + "??????"}, QDir::Dirs | QDir::NoSymLinks)) {
        const int lock = openForLocking(folder.filePath());
        if (folder.ownerId() == geteuid() && flock(lock, LOCK_EX | LOCK_NB) == 0) {
            removeScratch(folder.filePath());
        }
        close(lock);
    }
}

} // namespace benchscope

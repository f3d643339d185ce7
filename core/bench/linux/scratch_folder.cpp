#include "core/bench/linux/scratch_folder.h"

#include "core/data/text.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThread>

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace benchscope::bench {
namespace {

const QString folderPrefix = QStringLiteral("benchscope-run-");
const QString lockName = QStringLiteral("/lock");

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

/// The lock goes last, so that a program killed while it cleans up still leaves a folder that counts as abandoned.
void removeScratch(const QString& path, QLockFile& lock) {
    for (const QFileInfo& item : QDir(path).entryInfoList(QDir::Dirs | QDir::System | QDir::NoDotAndDotDot)) {
        const QFileInfo target(item.symLinkTarget());
        if (item.isSymLink() && target.fileName().startsWith(QFileInfo(path).fileName())) {
            removeTree(target.filePath());
        }
        removeTree(item.filePath());
    }
    lock.unlock();
    removeTree(path);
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

ScratchFolder::ScratchFolder(const QString& path) : m_path(path), m_lock(path + lockName) {}

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::create() {
    const QString root = temporaryRoot();
    QTemporaryDir made(root + '/' + folderPrefix + "XXXXXX");
    if (!made.isValid()) {
        return benchmarkFailed(fill(Tr::tr("no folder can be created in %1 (%2)"), root, made.errorString()));
    }
    made.setAutoRemove(false);
    std::unique_ptr<ScratchFolder> folder(new ScratchFolder(made.path()));
    if (!folder->m_lock.tryLock() || chmod(QFile::encodeName(made.path()), S_IRWXU | S_IXGRP | S_IXOTH) != 0) {
        return cannotCreate(made.path());
    }
    return folder;
}

ScratchFolder::~ScratchFolder() {
    removeScratch(m_path, m_lock);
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
    for (const QFileInfo& folder : root.entryInfoList({folderPrefix + '*'}, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile lock(folder.filePath() + lockName);
        lock.setStaleLockTime(0);
        if (folder.ownerId() == geteuid() && QFile::exists(lock.fileName()) && lock.tryLock()) {
            removeScratch(folder.filePath(), lock);
        }
    }
}

} // namespace benchscope::bench

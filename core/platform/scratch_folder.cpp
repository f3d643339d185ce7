#include "core/platform/scratch_folder.h"

#include "core/data/text.h"
#include "core/platform/loop_device.h"
#include "core/platform/mounts.h"

#include <QDeadlineTimer>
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
const QString mountPrefix = QStringLiteral("mount-");
/// An empty file of this name, with a number after it, says that the loop device of that number is ours.
const QString loopPrefix = QStringLiteral("loop-");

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

/// Whether nothing is mounted in the folder any more. A mount that someone else made there stays.
bool detachOwnMounts(const QString& path) {
    const QRegularExpression own(QRegularExpression::anchoredPattern(mountPrefix + "[0-9]+"));
    for (const QString& point : mountsUnder(path)) {
        if (point.mid(path.size() + 1).contains(own)) {
            detachMount(point);
        }
    }
    return mountsUnder(path).isEmpty();
}

/// Whether all are gone. A device is in use until the last process of a killed server has ended.
bool removeOwnLoopDevices(const QString& path) {
    const QDeadlineTimer deadline(std::chrono::seconds(20));
    for (const QString& record : QDir(path).entryList({loopPrefix + '*'}, QDir::Files)) {
        while (!removeLoopDevice(record.mid(loopPrefix.size()).toInt())) {
            if (deadline.hasExpired()) {
                return false;
            }
            QThread::msleep(20);
        }
        QDir(path).remove(record);
    }
    return true;
}

/// A folder that still has a mount or a device is kept, so that a later program can try again.
void removeScratch(const QString& path) {
    const bool isUnmounted = detachOwnMounts(path);
    if (!removeOwnLoopDevices(path) || !isUnmounted) {
        return;
    }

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

/// `lockMode` says whether to wait for a program that still has the folder.
void removeIfAbandoned(const QString& path, int lockMode) {
    const int lock = openForLocking(path);
    struct stat status{};
    const bool isOurs = fstat(lock, &status) == 0 && status.st_uid == geteuid();
    if (isOurs && flock(lock, lockMode) == 0) {
        removeScratch(path);
    }
    close(lock);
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

Result<QString> ScratchFolder::makeMountPoint() {
    return makePrivateFolder(fill("%1/%2%3", m_path, mountPrefix, ++m_folders), {});
}

Result<int> ScratchFolder::makeLoopDevice() {
    // The record comes first: it is how a later program finds the device.
    const int number = unusedLoopNumber();
    QFile record(fill("%1/%2%3", m_path, loopPrefix, number));
    if (!record.open(QIODevice::WriteOnly)) {
        return cannotCreate(record.fileName());
    }

    if (const auto added = addLoopDevice(number); !added) {
        record.remove();
        return failure(added);
    }
    return number;
}

Result<void> ScratchFolder::watchWith(const QString& sweeper) const {
    QProcess process;
    process.setProgram(sweeper);
    process.setArguments({m_path});
    process.setWorkingDirectory("/");
    process.setStandardInputFile(QProcess::nullDevice());
    if (!process.startDetached()) {
        return benchmarkFailed(fill(Tr::tr("%1 cannot be started (%2)"), sweeper, process.errorString()));
    }
    return {};
}

void removeAbandonedFolders() {
    const QDir root(temporaryRoot());
    for (const QFileInfo& folder : root.entryInfoList({folderPrefix + "??????"}, QDir::Dirs | QDir::NoSymLinks)) {
        removeIfAbandoned(folder.filePath(), LOCK_EX | LOCK_NB);
    }
}

void removeOnceAbandoned(const QString& path) {
    if (QFileInfo(path).fileName().startsWith(folderPrefix)) {
        removeIfAbandoned(path, LOCK_EX);
        removeAbandonedFolders();
    }
}

} // namespace benchscope

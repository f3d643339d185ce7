#include "core/platform/folder_lock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace benchscope {

FolderLock::FolderLock(const QString& folder)
    : m_folder(open(QFile::encodeName(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}

FolderLock::~FolderLock() {
    close(m_folder);
}

bool FolderLock::tryToTake(Kind kind) const {
    return flock(m_folder, (kind == Kind::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

} // namespace benchscope

#include "core/platform/mounts.h"

#include "core/data/text.h"

#include <QFile>

#include <fcntl.h>
#include <mntent.h>
#include <sys/mount.h>
#include <unistd.h>

#include <array>

namespace benchscope {

Result<void> mountXfs(const QString& device, const QString& folder) {
    constexpr auto flags = MS_NOATIME | MS_NODEV | MS_NOSUID;
    if (mount(QFile::encodeName(device), QFile::encodeName(folder), "xfs", flags, nullptr) != 0) {
        return benchmarkFailed(fill(Tr::tr("%1 cannot be mounted as XFS (%2)"), device, qt_error_string()));
    }
    return {};
}

void detachMount(const QString& folder) {
    umount2(QFile::encodeName(folder), MNT_DETACH | UMOUNT_NOFOLLOW);
}

QStringList mountsUnder(const QString& folder) {
    const std::unique_ptr<FILE, int (*)(FILE*)> table(setmntent("/proc/self/mounts", "re"), endmntent);
    QStringList points;
    mntent entry{};
    std::array<char, 3 * PATH_MAX> line{};
    while (table && getmntent_r(table.get(), &entry, line.data(), line.size()) != nullptr) {
        if (const QString point = QFile::decodeName(entry.mnt_dir); point.startsWith(folder + '/')) {
            points << point;
        }
    }
    return points;
}

void syncFileSystem(const QString& folder) {
    const int opened = open(QFile::encodeName(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    syncfs(opened);
    close(opened);
}

} // namespace benchscope

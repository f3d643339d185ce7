#pragma once

#include "core/platform/process.h"

namespace benchscope {

/// A temporary folder that goes with this object or, if the program is killed, with the next `removeAbandonedFolders`.
class ScratchFolder {
public:
    [[nodiscard]] static Result<std::unique_ptr<ScratchFolder>> create();
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    /// A new, empty folder inside this one, closed to all but `owner` (by default this user).
    [[nodiscard]] Result<QString> makeFolder(std::optional<Account> owner = {});
    /// The same under `parent`, which may be on another disk. It is removed with this folder.
    [[nodiscard]] Result<QString> makeFolderUnder(const QString& parent, std::optional<Account> owner);
    /// An empty folder inside this one. What is mounted on it is unmounted with this folder.
    [[nodiscard]] Result<QString> makeMountPoint();
    /// The number of a new loop device, which is removed with this folder.
    [[nodiscard]] Result<int> makeLoopDevice();

    /// Starts a program that calls `removeOnceAbandoned` for this folder, and that outlives this one.
    [[nodiscard]] Result<void> watchWith(const QString& sweeper) const;

private:
    explicit ScratchFolder(const QString& path);

    QString m_path;
    /// The open folder, locked for as long as it is in use.
    int m_lock;
    int m_folders = 0;
};

/// Removes this user's scratch folders whose program no longer runs.
void removeAbandonedFolders();

/// Waits until the program of that scratch folder has let go of it, and removes what is left of it and of others.
void removeOnceAbandoned(const QString& path);

} // namespace benchscope

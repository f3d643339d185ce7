#pragma once

#include "core/bench/storage/emulated_disk.h"

namespace benchscope::bench {

/// What a throw-away cluster is kept on.
struct StorageOrder {
    /// The user's folders for tablespaces, taken in turn.
    QStringList tablespaceDirs;
    /// How many emulated disks there are, in place of the machine's own.
    int disks = 0;
    DiskDescription disk;
};

struct ClusterFolders {
    /// It has the socket.
    QString home;
    QString data;
    /// Empty if the WAL lies with the data.
    QString wal;
};

/// The folders for a throw-away cluster's data, WAL and tablespaces. All that it makes goes with it.
class Storage {
public:
    [[nodiscard]] static Result<std::unique_ptr<Storage>> create(const StorageOrder& order,
                                                                 const std::stop_token& stop);
    ~Storage();

    /// On emulated disks, the data and the WAL are two partitions of the first.
    [[nodiscard]] const ClusterFolders& folders() const { return m_folders; }
    /// A new folder for the tablespace of that place, from 0. The disks are taken in turn.
    [[nodiscard]] Result<QString> makeTablespaceFolder(qsizetype place);

    /// Emulated disks are as fast as memory, except between these two calls.
    [[nodiscard]] Result<void> slowDown();
    void speedUp();

private:
    Storage() = default;
    Result<void> emulate(const StorageOrder& order, const std::stop_token& stop);
    [[nodiscard]] QString slowFlag() const { return m_folders.home + ".slow"; }

    /// Before the scratch folder, so that they still serve while it unmounts them.
    std::vector<EmulatedDisk> m_disks;
    std::unique_ptr<ScratchFolder> m_scratch;
    ClusterFolders m_folders;
    QStringList m_tablespaceParents;
};

} // namespace benchscope::bench

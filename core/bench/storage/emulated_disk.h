#pragma once

#include "core/data/disk_description.h"
#include "core/platform/scratch_folder.h"

namespace benchscope::bench {

/// The programs that emulate a disk.
struct Emulator {
    QString nbdkit;
    QString nbdfuse;
    QString mkfs;
    /// Our own.
    QString plugin;
    QString sweeper;

    /// Fails with one sentence that says all that this machine or user lacks.
    [[nodiscard]] static Result<Emulator> find();
};

/// The most memory that so many disks can take.
[[nodiscard]] double emulationBytes(int disks, const DiskDescription& disk);

/// XFS on a loop device, on a file of nbdfuse, on nbdkit with our plugin. Its mounts and its device go with the scratch
/// folder, and its two processes then end by themselves.
struct EmulatedDisk {
    struct Order {
        const Emulator& emulator;
        DiskDescription description;
        /// Each has the size of the description.
        int partitions = 1;
        /// The disk is slow while this file exists.
        QString slowFlag;
    };

    [[nodiscard]] static Result<EmulatedDisk> create(const Order& order, ScratchFolder& scratch,
                                                     const std::stop_token& stop);

    std::unique_ptr<ChildProcess> server;
    /// One for each partition.
    QStringList mounts;
};

} // namespace benchscope::bench

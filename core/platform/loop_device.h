#pragma once

#include "core/data/result.h"

#include <QFile>

namespace benchscope {

/// A number that no loop device of this machine has, far above those that losetup hands out.
[[nodiscard]] int unusedLoopNumber();
/// Makes the empty device /dev/loopN. It fails if there is one.
[[nodiscard]] Result<void> addLoopDevice(int number);
/// Whether the device is gone. The kernel keeps one that is in use.
[[nodiscard]] bool removeLoopDevice(int number);

/// A file as a block device with no write cache. The device lets go of the file once this object and its mounts have
/// gone.
class AttachedLoop {
public:
    [[nodiscard]] static Result<std::unique_ptr<AttachedLoop>> attach(int number, const QString& file);

    /// Returns the path of its device. Partitions share one queue, and count their own requests.
    [[nodiscard]] Result<QString> addPartition(qint64 startBytes, qint64 lengthBytes);

private:
    explicit AttachedLoop(const QString& path) : m_device(path) {}

    QFile m_device;
    int m_partitions = 0;
};

} // namespace benchscope

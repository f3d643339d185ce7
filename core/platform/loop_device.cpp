#include "core/platform/loop_device.h"

#include "core/data/text.h"

#include <QRandomGenerator>

#include <fcntl.h>
#include <linux/blkpg.h>
#include <linux/loop.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace benchscope {
namespace {

/// The error number, or 0.
int controlLoop(unsigned long request, int number) {
    const int control = open("/dev/loop-control", O_RDWR | O_CLOEXEC);
    const int error = control < 0 || ioctl(control, request, number) < 0 ? errno : 0;
    close(control);
    return error;
}

QString loopPath(int number) {
    return fill("/dev/loop%1", number);
}

tl::unexpected<Error> loopFailed(const QString& device, int error = errno) {
    return benchmarkFailed(fill(Tr::tr("the loop device %1 cannot be set up (%2)"), device, qt_error_string(error)));
}

} // namespace

int unusedLoopNumber() {
    // With the most partitions that a loop device can be given, the numbers end at 4095.
    int number = 0;
    do {
        number = QRandomGenerator::system()->bounded(1000, 4096);
    } while (QFile::exists(fill("/sys/block/loop%1", number)));
    return number;
}

Result<void> addLoopDevice(int number) {
    if (const int error = controlLoop(LOOP_CTL_ADD, number); error != 0) {
        return loopFailed(loopPath(number), error);
    }
    return {};
}

bool removeLoopDevice(int number) {
    const int error = controlLoop(LOOP_CTL_REMOVE, number);
    return error == 0 || error == ENODEV;
}

Result<std::unique_ptr<AttachedLoop>> AttachedLoop::attach(int number, const QString& file) {
    std::unique_ptr<AttachedLoop> loop(new AttachedLoop(loopPath(number)));
    constexpr auto mode = QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered;
    QFile backing(file);
    if (!backing.open(mode) || !loop->m_device.open(mode)) {
        return loopFailed(loopPath(number));
    }

    // Without direct I/O the page cache of the file would take the writes, and hide the disk.
    loop_config config{.fd = static_cast<__u32>(backing.handle())};
    config.info.lo_flags = LO_FLAGS_AUTOCLEAR | LO_FLAGS_DIRECT_IO | LO_FLAGS_PARTSCAN;
    if (ioctl(loop->m_device.handle(), LOOP_CONFIGURE, &config) != 0) {
        return loopFailed(loopPath(number));
    }

    QFile cache(fill("/sys/block/loop%1/queue/write_cache", number));
    if (!cache.open(mode) || cache.write("write through") < 0) {
        return loopFailed(loopPath(number));
    }
    return loop;
}

Result<QString> AttachedLoop::addPartition(qint64 startBytes, qint64 lengthBytes) {
    blkpg_partition partition{.start = startBytes, .length = lengthBytes, .pno = ++m_partitions};
    blkpg_ioctl_arg request{.op = BLKPG_ADD_PARTITION, .datalen = sizeof partition, .data = &partition};
    if (ioctl(m_device.handle(), BLKPG, &request) != 0) {
        return loopFailed(m_device.fileName());
    }
    return fill("%1p%2", m_device.fileName(), m_partitions);
}

} // namespace benchscope

#include "core/bench/storage/emulated_disk.h"

#include "core/data/text.h"
#include "core/platform/loop_device.h"
#include "core/platform/mounts.h"

#include <QDeadlineTimer>
#include <QStandardPaths>

namespace benchscope::bench {
namespace {

using namespace std::chrono_literals;

/// sudo and su do not always put the administrator's folders on the PATH.
QString systemProgram(const QString& name) {
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/sbin", "/sbin"}) : onPath;
}

/// In a build, the program lies beside the folder lib; installed, it lies in bin.
QString ownHelper(const QString& name) {
    const QDir programFolder(QCoreApplication::applicationDirPath());
    const QString inBuild = programFolder.filePath("lib/benchscope/" + name);
    return QFile::exists(inBuild) ? inBuild : QDir::cleanPath(programFolder.filePath("../lib/benchscope/" + name));
}

/// Partitions begin on whole megabytes.
qint64 partitionBytes(const DiskDescription& disk) {
    return static_cast<qint64>(disk.sizeBytes) >> 20 << 20;
}

QStringList serverCommand(const EmulatedDisk::Order& order, const QString& file, const QString& readyFile) {
    const DiskDescription& disk = order.description;
    // A disk does not wait for a busy processor, and one thread keeps the requests in their order.
    QStringList command{"nice", "-n", "-15", order.emulator.nbdfuse, "-s", "-P", readyFile, file};
    command << "--command" << order.emulator.nbdkit << "-s" << "--exit-with-parent" << order.emulator.plugin;
    command << fill("size=%1", order.partitions * partitionBytes(disk)) << "rate=" + exactNumber(disk.bytesPerS);
    command << "near=" + exactNumber(disk.nearSeekS) << "far=" + exactNumber(disk.farSeekS);
    return command << "slow=" + order.slowFlag;
}

Result<void> awaitServer(ChildProcess& server, const QString& readyFile, const std::stop_token& stop) {
    const QDeadlineTimer deadline(30s);
    while (QFileInfo(readyFile).size() == 0) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        if (server.waitForEnd(10ms) || deadline.hasExpired()) {
            const QString output = QString::fromUtf8(server.process().readAll());
            return benchmarkFailed(fill(Tr::tr("an emulated disk did not start: %1"), failureLine(output)));
        }
    }
    return {};
}

Result<void> formatAsXfs(const QString& device, const Emulator& emulator, const std::stop_token& stop) {
    const Finished mkfs = TRY(runProcess({.command = {emulator.mkfs, "-q", "-K", device}}, stop, 120s));
    if (mkfs.status != 0) {
        return benchmarkFailed(fill(Tr::tr("mkfs.xfs failed: %1"), mkfs.output.section('\n', 0, 0)));
    }
    return {};
}

} // namespace

Result<Emulator> Emulator::find() {
    const Emulator emulator{systemProgram("nbdkit"), systemProgram("nbdfuse"), systemProgram("mkfs.xfs"),
                            ownHelper("slow-disk.so"), ownHelper("sweeper")};
    QStringList packages;
    for (const auto& [program, package] : {std::pair{emulator.nbdkit, "nbdkit"},
                                           {emulator.nbdfuse, "libnbd-bin"},
                                           {systemProgram("fusermount3"), "fuse3"},
                                           {emulator.mkfs, "xfsprogs"}}) {
        if (program.isEmpty()) {
            packages << package;
        }
    }

    QStringList lacking;
    if (!isRoot()) {
        lacking << Tr::tr("root (use sudo)");
    }
    if (!packages.isEmpty()) {
        lacking << fill(Tr::tr("packages that are not installed (apt install %1)"), packages.join(' '));
    }
    for (const QString& file :
         {QString("/dev/fuse"), QString("/dev/loop-control"), emulator.plugin, emulator.sweeper}) {
        if (!QFile::exists(file)) {
            lacking << fill(Tr::tr("%1, which is not there"), file);
        }
    }

    if (!lacking.isEmpty()) {
        return benchmarkFailed(fill(Tr::tr("emulated disks need %1"), lacking.join(Tr::tr(", and "))));
    }
    return emulator;
}

double emulationBytes(int disks, const DiskDescription& disk) {
    return (disks + 1) * disk.sizeBytes;
}

Result<EmulatedDisk> EmulatedDisk::create(const Order& order, ScratchFolder& scratch, const std::stop_token& stop) {
    const QString fuse = TRY(scratch.makeMountPoint());
    const QString file = fuse + "/disk";
    const QString readyFile = fuse + ".ready";
    EmulatedDisk disk;
    disk.server = TRY(ChildProcess::start({.command = serverCommand(order, file, readyFile)}));
    TRY(awaitServer(*disk.server, readyFile, stop));

    // From here on only the loop device holds the file, and the server ends when it lets go.
    const int number = TRY(scratch.makeLoopDevice());
    const auto loop = TRY(AttachedLoop::attach(number, file));
    detachMount(fuse);

    const qint64 length = partitionBytes(order.description);
    for (int partition = 0; partition < order.partitions; ++partition) {
        const QString device = TRY(loop->addPartition(partition * length, length));
        TRY(formatAsXfs(device, order.emulator, stop));

        const QString mount = TRY(scratch.makeMountPoint());
        TRY(mountXfs(device, mount));
        disk.mounts << mount;
    }
    return disk;
}

} // namespace benchscope::bench

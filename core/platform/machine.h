#pragma once

#include "core/platform/cores.h"

#include <QString>

#include <map>
#include <optional>

namespace benchscope {

/// This machine's processor, memory and kernel, and the cores that a process may use, by the names in `fact`.
[[nodiscard]] std::map<QString, QString> machineFacts(qint64 pid);

/// What could be allocated now without swapping, within the limits of the program's control group and those above it.
/// `root` is the folder that holds /proc and /sys.
[[nodiscard]] std::optional<double> availableMemoryBytes(const QString& root = {});

/// The processor time that a process may have: its cores, or the quota of its control group if that is less.
class CpuShare {
public:
    explicit CpuShare(qint64 pid, QString root = {});

    [[nodiscard]] double cores() const { return m_quotaCores.value_or(std::ssize(m_cores)); }
    /// A running total that grows by one each second while all of the share is in use.
    [[nodiscard]] std::optional<double> busySeconds() const;

private:
    QString m_root;
    Cores m_cores;
    std::optional<double> m_quotaCores;
    /// The folder of the group that has that quota.
    QString m_group;
};

[[nodiscard]] std::optional<double> processCpuSeconds(qint64 pid);
/// Of those that it has waited for.
[[nodiscard]] double endedChildrenCpuSeconds(qint64 pid);
/// Its running totals, by the names in `cost`, as far as this user may read them. Empty once it has gone.
[[nodiscard]] std::map<QString, double> processCounters(qint64 pid);
/// A running total that grows by one each second while others have all cores: the programs that are neither one of
/// `own` nor started by one, and the host of a virtual machine. The kernel's threads are nobody's.
[[nodiscard]] double othersBusySeconds(const std::vector<qint64>& own);
[[nodiscard]] std::optional<qint64> parentOf(qint64 pid);
/// Resident and not shared with other processes.
[[nodiscard]] double privateMemoryBytes(qint64 pid);
[[nodiscard]] bool isPostgresProcess(qint64 pid);
/// By a signal.
[[nodiscard]] bool isStopped(qint64 pid);

/// What a block device has done since boot.
struct DiskCounters {
    /// For how long it had requests under way.
    double busyS = 0;
    /// The sum of the times that its requests took, their waits in the queue included.
    double requestS = 0;
    double writes = 0;
    double writtenBytes = 0;
};

struct Volume {
    QString device;
    QString fileSystem;
    /// The kernel's counters for the device.
    QString statisticsFile;

    [[nodiscard]] std::optional<DiskCounters> counters() const;
};

/// Where a folder is kept.
[[nodiscard]] std::optional<Volume> volumeOf(const QString& folder);

/// A path that reads as the binary which the process runs, even after that file was replaced.
[[nodiscard]] QString binaryOf(qint64 pid);

} // namespace benchscope

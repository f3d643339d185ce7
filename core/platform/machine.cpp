#include "core/platform/machine.h"

#include "core/data/keys.h"
#include "core/data/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStorageInfo>
#include <QSysInfo>

#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

namespace benchscope {
namespace {

QString contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

std::optional<double> field(const QString& line, qsizetype position) {
    bool isNumber = false;
    const double value = line.simplified().section(' ', position, position).toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// What follows "name:" in a file such as /proc/meminfo.
QString labelled(const QString& path, const QString& name) {
    const QRegularExpression line('^' + name + R"(\s*:\s*(.+))", QRegularExpression::MultilineOption);
    return line.match(contentOf(path)).captured(1);
}

/// The folders of a process's control group for one controller, and of the groups above it, in either hierarchy.
QStringList groupFolders(const QString& root, const QString& process, const QString& controller) {
    QStringList folders;
    for (const QString& line : contentOf(fill("%1/proc/%2/cgroup", root, process)).split('\n', Qt::SkipEmptyParts)) {
        const QString controllers = line.section(':', 1, 1);
        if (!controllers.isEmpty() && !controllers.split(',').contains(controller)) {
            continue;
        }
        const QString mount = root + "/sys/fs/cgroup" + (controllers.isEmpty() ? "" : '/' + controller);
        for (QString group = line.section(':', 2); !group.isEmpty(); group = group.section('/', 0, -2)) {
            folders << mount + group;
        }
        folders << mount;
    }
    return folders;
}

std::optional<double> quotaCores(const QString& group) {
    QString quotaAndPeriod = contentOf(group + "/cpu.max");
    if (quotaAndPeriod.isEmpty()) {
        quotaAndPeriod = contentOf(group + "/cpu.cfs_quota_us") + ' ' + contentOf(group + "/cpu.cfs_period_us");
    }
    const auto quota = field(quotaAndPeriod, 0);
    const auto period = field(quotaAndPeriod, 1);
    return quota > 0 && period > 0 ? std::optional(*quota / *period) : std::nullopt;
}

std::optional<double> usedCpuSeconds(const QString& group) {
    if (const auto microseconds = field(contentOf(group + "/cpu.stat").section("usage_usec", 1), 0)) {
        return *microseconds / 1e6;
    }
    const auto nanoseconds = field(contentOf(group + "/cpuacct.usage"), 0);
    return nanoseconds ? std::optional(*nanoseconds / 1e9) : std::nullopt;
}

QString deviceNumber(dev_t device) {
    return fill("%1:%2", major(device), minor(device));
}

double ticksPerSecond() {
    return static_cast<double>(sysconf(_SC_CLK_TCK));
}

/// The name may hold spaces, so fields are counted from its end.
QString statusAfterName(qint64 pid) {
    return contentOf(fill("/proc/%1/stat", pid)).section(')', -1);
}

/// These are the positions of ppid, flags, utime and cutime in that text; see proc(5).
constexpr qsizetype parentField = 1;
constexpr qsizetype flagsField = 6;
constexpr qsizetype ownTimeField = 11;
constexpr qsizetype childrenTimeField = 13;

/// The time in user space stands at `position`, and that in the kernel after it.
std::optional<double> cpuSecondsAt(const QString& status, qsizetype position) {
    const auto user = field(status, position);
    const auto system = field(status, position + 1);
    return user && system ? std::optional((*user + *system) / ticksPerSecond()) : std::nullopt;
}

} // namespace

std::map<QString, QString> machineFacts(qint64 pid) {
    std::map<QString, QString> facts{{fact::cores, roundedNumber(CpuShare(pid).cores())},
                                     {fact::kernel, fill("%1 %2", QSysInfo::kernelType(), QSysInfo::kernelVersion())}};
    const QString model = labelled("/proc/cpuinfo", "model name");
    facts[fact::cpu] = model.isEmpty() ? QSysInfo::currentCpuArchitecture() : model;
    if (const auto kilobytes = field(labelled("/proc/meminfo", "MemTotal"), 0)) {
        facts[fact::memory] = fill("%1 GB", *kilobytes / 0x1p20);
    }
    return facts;
}

std::optional<double> availableMemoryBytes(const QString& root) {
    const auto kilobytes = field(labelled(root + "/proc/meminfo", "MemAvailable"), 0);
    if (!kilobytes) {
        return std::nullopt;
    }

    double bytes = *kilobytes * 1024;
    for (const QString& group : groupFolders(root, "self", "memory")) {
        for (const char* limit : {"/memory.max", "/memory.limit_in_bytes"}) {
            bytes = std::min(bytes, field(contentOf(group + limit), 0).value_or(bytes));
        }
    }
    return bytes;
}

CpuShare::CpuShare(qint64 pid, QString root) : m_root(std::move(root)), m_cores(allowedCores(pid)) {
    for (const QString& group : groupFolders(m_root, QString::number(pid), "cpu")) {
        if (const auto quota = quotaCores(group); quota && *quota < cores()) {
            m_quotaCores = quota;
            m_group = group;
        }
    }
}

std::optional<double> CpuShare::busySeconds() const {
    if (m_quotaCores) {
        const auto used = usedCpuSeconds(m_group);
        return used ? std::optional(*used / *m_quotaCores) : std::nullopt;
    }

    double ticks = 0;
    int counted = 0;
    for (const QString& line : contentOf(m_root + "/proc/stat").split('\n')) {
        const auto core = line.startsWith("cpu") && !line.startsWith("cpu ") ? field(line.mid(3), 0) : std::nullopt;
        if (!core || std::ranges::count(m_cores, static_cast<int>(*core)) == 0) {
            continue;
        }
        ++counted;
        for (const int userNiceSystemIrqSoftIrq : {1, 2, 3, 6, 7}) {
            ticks += field(line, userNiceSystemIrqSoftIrq).value_or(0);
        }
    }
    return counted > 0 ? std::optional(ticks / ticksPerSecond() / counted) : std::nullopt;
}

std::optional<double> processCpuSeconds(qint64 pid) {
    return cpuSecondsAt(statusAfterName(pid), ownTimeField);
}

double endedChildrenCpuSeconds(qint64 pid) {
    return cpuSecondsAt(statusAfterName(pid), childrenTimeField).value_or(0);
}

std::map<QString, double> processCounters(qint64 pid) {
    static const std::map<QString, QString> labels{{"voluntary_ctxt_switches", cost::switches},
                                                   {"syscr", cost::ioCalls},
                                                   {"syscw", cost::ioCalls},
                                                   {"rchar", cost::readBytes},
                                                   {"wchar", cost::writtenBytes}};
    std::map<QString, double> counters;
    const QString lines = contentOf(fill("/proc/%1/status", pid)) + contentOf(fill("/proc/%1/io", pid));
    for (const QString& line : lines.split('\n')) {
        if (const auto label = labels.find(line.section(':', 0, 0)); label != labels.end()) {
            counters[label->second] += field(line, 1).value_or(0);
        }
    }

    // The scheduler counts nanoseconds, where the usual figures have only hundredths of a second.
    const auto nanoseconds = field(contentOf(fill("/proc/%1/schedstat", pid)), 0);
    const auto seconds = nanoseconds > 0 ? *nanoseconds / 1e9 : processCpuSeconds(pid);
    if (!seconds) {
        return {};
    }
    counters[cost::cpuUs] = *seconds * 1e6;
    return counters;
}

double othersBusySeconds(const std::vector<qint64>& own) {
    constexpr qint64 kernelThreadFlag = 0x200000;
    std::map<qint64, qint64> parents;
    std::map<qint64, double> seconds;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::NoSort)) {
        const qint64 pid = name.toLongLong();
        const QString status = statusAfterName(pid);
        parents[pid] = static_cast<qint64>(field(status, parentField).value_or(0));

        // The time of a process that ends goes on in its parent's total.
        if ((static_cast<qint64>(field(status, flagsField).value_or(0)) & kernelThreadFlag) == 0) {
            seconds[pid] =
                cpuSecondsAt(status, ownTimeField).value_or(0) + cpuSecondsAt(status, childrenTimeField).value_or(0);
        }
    }

    constexpr qsizetype stealField = 8;
    const QString allCores = contentOf("/proc/stat").section('\n', 0, 0);
    double total = field(allCores, stealField).value_or(0) / ticksPerSecond();
    for (const auto& [pid, used] : seconds) {
        qint64 ancestor = pid;
        for (std::size_t step = 0; step < parents.size() && ancestor > 0 && std::ranges::count(own, ancestor) == 0;
             ++step) {
            ancestor = parents[ancestor];
        }
        if (ancestor == 0) {
            total += used;
        }
    }
    return total / static_cast<double>(sysconf(_SC_NPROCESSORS_ONLN));
}

std::optional<qint64> parentOf(qint64 pid) {
    const auto parent = field(statusAfterName(pid), parentField);
    return parent ? std::optional(static_cast<qint64>(*parent)) : std::nullopt;
}

double privateMemoryBytes(qint64 pid) {
    const QString pages = contentOf(fill("/proc/%1/statm", pid));
    return (field(pages, 1).value_or(0) - field(pages, 2).value_or(0)) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

bool isPostgresProcess(qint64 pid) {
    const QString name = contentOf(fill("/proc/%1/comm", pid)).trimmed();
    return name == "postgres" || name == "postmaster";
}

bool isStopped(qint64 pid) {
    return statusAfterName(pid).trimmed().startsWith('T');
}

std::optional<DiskCounters> Volume::counters() const {
    constexpr double sectorBytes = 512;
    const QString line = contentOf(statisticsFile);
    const auto requestMs = field(line, 10);
    if (!requestMs) {
        return std::nullopt;
    }
    return DiskCounters{.busyS = field(line, 9).value_or(0) / 1000,
                        .requestS = *requestMs / 1000,
                        .writes = field(line, 4).value_or(0),
                        .writtenBytes = field(line, 6).value_or(0) * sectorBytes};
}

std::optional<Volume> volumeOf(const QString& folder) {
    struct stat status{};
    if (folder.isEmpty() || stat(QFile::encodeName(folder), &status) != 0) {
        return std::nullopt;
    }
    const QStorageInfo storage(folder);
    QString number = deviceNumber(status.st_dev);
    // Btrfs gives its files an anonymous device, but the mount table names the real one.
    if (major(status.st_dev) == 0 && stat(storage.device(), &status) == 0 && S_ISBLK(status.st_mode)) {
        number = deviceNumber(status.st_rdev);
    }

    // Inside a chroot, the mount table may not list the folder's device.
    return Volume{storage.isValid() ? QString::fromUtf8(storage.device()) : number,
                  storage.isValid() ? QString::fromUtf8(storage.fileSystemType()) : "?",
                  "/sys/dev/block/" + number + "/stat"};
}

QString binaryOf(qint64 pid) {
    return fill("/proc/%1/exe", pid);
}

} // namespace benchscope

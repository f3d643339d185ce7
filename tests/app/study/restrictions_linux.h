#pragma once

#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

namespace benchscope::test {

/// A process that is set up in the child, between fork and exec. The program then meets the limit as a user's would.
class RestrictedProcess : public QProcess {
public:
    /// Root then obeys the permission bits of its own files, as any user does.
    void obeyPermissions() {
        setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
    }

    /// A write past this size then fails, as on a full disk or over a quota.
    void limitFileSize(qint64 bytes) {
        setChildProcessModifier([bytes] {
            const rlimit limit{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
    }

    /// Runs a shell script while `folder` is a disk of 256 kB that only the script sees.
    void startWithSmallDisk(const QString& folder, const QString& script, const QStringList& words) {
        start("unshare",
              QStringList{"--map-root-user", "--mount", "sh", "-c",
                          "mount -t tmpfs -o size=256k none \"$0\" && cd \"$0\" && echo mounted && " + script, folder} +
                  words);
    }
};

} // namespace benchscope::test

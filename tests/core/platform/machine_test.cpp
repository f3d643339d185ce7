#include "core/platform/machine.h"
#include "core/platform/process.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace machine_test {

using namespace benchscope;
using test::writeFile;

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void memoryIsLimitedByAGroupAboveOurs_data() {
        QTest::addColumn<QByteArray>("membership");
        QTest::addColumn<QString>("limitFile");
        QTest::newRow("unified") << QByteArray("0::/batch/job7\n") << "batch/memory.max";
        QTest::newRow("version 1") << QByteArray("5:cpu,cpuacct:/\n4:memory:/batch/job7\n")
                                   << "memory/batch/memory.limit_in_bytes";
    }
    void memoryIsLimitedByAGroupAboveOurs() {
        QFETCH(QByteArray, membership);
        QFETCH(QString, limitFile);
        const QTemporaryDir root;
        writeFile(root.filePath("proc/meminfo"), "MemAvailable:   8000000 kB\n");
        writeFile(root.filePath("proc/self/cgroup"), membership);
        writeFile(root.filePath("sys/fs/cgroup/batch/job7/memory.max"), "max\n");
        QCOMPARE(availableMemoryBytes(root.path()).value(), 8'192'000'000);

        writeFile(root.filePath("sys/fs/cgroup/" + limitFile), "1000000\n");
        QCOMPARE(availableMemoryBytes(root.path()).value(), 1'000'000);
    }

    void onlyTheAllowedCoresCount() {
        const int core = allowedCores().back();
        const auto pinned = ChildProcess::start({.command = {"sleep", "60"}, .cores = {core}}).value();
        const qint64 pid = pinned->process().processId();
        QCOMPARE(allowedCores(pid), Cores{core});

        const QTemporaryDir root;
        writeFile(
            root.filePath("proc/stat"),
            QString("cpu  900 0 0 0 0 0 0\ncpu%1 300 0 100 5 0 0 0\ncpu999 0 0 0 405 0 0 0\n").arg(core).toLatin1());
        const CpuShare share(pid, root.path());
        QCOMPARE(share.cores(), 1);
        QCOMPARE(share.busySeconds().value(), 4);
    }

    void aQuotaIsTheWholeMachine() {
        const QTemporaryDir root;
        const qint64 pid = QCoreApplication::applicationPid();
        writeFile(root.filePath(QString("proc/%1/cgroup").arg(pid)), "0::/pod\n");
        writeFile(root.filePath("sys/fs/cgroup/pod/cpu.max"), "50000 100000\n");
        writeFile(root.filePath("sys/fs/cgroup/pod/cpu.stat"), "usage_usec 3000000\nuser_usec 1\n");

        const CpuShare share(pid, root.path());
        QCOMPARE(share.cores(), 0.5);
        QCOMPARE(share.busySeconds().value(), 6);
    }
};

} // namespace machine_test

REGISTER_TEST(machine_test, MachineTest)
#include "machine_test.moc"

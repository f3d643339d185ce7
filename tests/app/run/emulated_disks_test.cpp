#include "core/bench/storage/emulated_disk.h"
#include "core/data/keys.h"
#include "core/platform/mounts.h"
#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QScopeGuard>

#include <sys/mount.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace emulated_disks_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray twoDisks = "schema = 'history'\npartitions = 2\ntablespaces = 2\ndisks = 2\nduration = 3\n"
                            "[disk]\nnear_seek = '20ms'\nfar_seek = '30ms'\nsize = '320MB'\n"
                            "[[scripts]]\nsql = 'INSERT INTO history VALUES (1)'";

QStringList loopDevices() {
    return QDir("/sys/block").entryList({"loop*"}, QDir::Dirs);
}

} // namespace

class EmulatedDisksTest : public QObject {
    Q_OBJECT
    const QStringList m_loopDevices = loopDevices();

    void verifyNothingIsLeft(const BenchFolder& folder) {
        QVERIFY(QTest::qWaitFor(hasNoChildren, patienceMs));
        QCOMPARE(mountsUnder(folder.path("tmp")), QStringList());
        QCOMPARE(loopDevices(), m_loopDevices);
        QCOMPARE(folder.leftovers(), QStringList());
    }

private slots:
    void initTestCase() {
        if (const auto emulator = bench::Emulator::find(); !emulator) {
            QSKIP(qPrintable(emulator.error().cause));
        }
        QCOMPARE(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    }

    void aRunWaitsForItsDisksAndSaysWhatTheyAre() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(twoDisks);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        VERIFY_CONTAINS(outcome.out, "The disks are emulated, with seeks of 20 to 30 ms and 20 MB/s.");
        verifyNothingIsLeft(folder);

        // Each commit writes the WAL's last page again, which takes a seek back.
        const Run run = folder.runs().at(0);
        QVERIFY(run.latencyAvgMs >= 20);
        QCOMPARE(run.origin, Origin::Emulated);
        QCOMPARE(factOf(run, fact::storage), "emulated");
        QCOMPARE(factOf(run, fact::tablespaceFileSystems), "xfs, xfs");
        QVERIFY(run.detail->lanes.contains("disk1_queue") && run.detail->lanes.contains("disk2_queue"));

        for (const QString chart : {"overview", "timeline", "heatmap", "histogram", "percentiles"}) {
            for (const QString suffix : {".svg", ".csv"}) {
                const QString path = folder.path(chart + suffix);
                QCOMPARE(runProgram({"export", folder.study(), "--chart", chart, "-o", path}).status, 0);
                VERIFY_CONTAINS(readFile(path), "emulated");
                QVERIFY2(!readFile(path).contains(",measured,"), qPrintable(path));
            }
        }
    }

    void aSetUpThatFailsLeavesNothing() {
        const BenchFolder folder;
        const Outcome outcome = folder.run("setup = 'SELECT 1 / 0'\n" + twoDisks);
        QVERIFY(outcome.status != 0);
        VERIFY_CONTAINS(outcome.err, "division by zero");
        verifyNothingIsLeft(folder);
    }

    /// BENCHSCOPE_KILLS=100 makes a longer trial of it; the number is also the seed.
    void noSignalLeavesAnything() {
        const int kills = qEnvironmentVariable("BENCHSCOPE_KILLS", "9").toInt();
        QRandomGenerator random(kills);
        for (int kill = 0; kill < kills; ++kill) {
            const BenchFolder folder;
            QProcess program;
            folder.start(program, twoDisks, {"--set", "duration=1", "--set", "repeats=1000"});

            // Most steps lie between the first mount and the load, and in the clean-up after the load.
            const bool isEarly = kill % 2 == 0;
            if (isEarly) {
                QVERIFY(QTest::qWaitFor([&] { return !childrenNamed(program, "nbdfuse").isEmpty(); }, patienceMs));
            } else {
                QVERIFY(awaitLoad(program) != 0);
            }
            QVERIFY(!program.waitForFinished(random.bounded(isEarly ? 600 : 1600)));
            QVERIFY(sendSignal(program.processId(), kill % 3 == 2 ? SIGINT : SIGKILL));
            QVERIFY(program.waitForFinished(patienceMs));
            verifyNothingIsLeft(folder);
        }
    }

    void aDiskThatDiesFailsItsRunAndLeavesNothing() {
        const BenchFolder folder;
        QProcess program;
        folder.start(program, twoDisks, {"--set", "duration=60"});
        QVERIFY(awaitLoad(program) != 0);
        for (const int server : childrenNamed(program, "nbdfuse")) {
            QVERIFY(sendSignal(server, SIGKILL));
        }

        QVERIFY(program.waitForFinished(patienceMs));
        QVERIFY(!folder.runs().at(0).tps || !folder.runs().at(0).warnings.empty());
        QVERIFY(program.exitCode() != 0);
        verifyNothingIsLeft(folder);
    }

    void aMountOfSomeoneElseIsKeptWhole() {
        const BenchFolder folder;
        const QString foreign = folder.path("tmp/benchscope-tmp-killed/backup");
        QVERIFY(QDir().mkpath(foreign));
        QCOMPARE(mount("tmpfs", QFile::encodeName(foreign), "tmpfs", 0, nullptr), 0);
        const auto unmount = qScopeGuard([&] { detachMount(foreign); });
        writeFile(foreign + "/precious", "kept");

        QCOMPARE(folder.run(twoDisks, {"--set", "duration=1"}).status, 0);
        QCOMPARE(readFile(foreign + "/precious"), "kept");
        QCOMPARE(folder.leftovers(), {"benchscope-tmp-killed"});
    }

    void saysWhatIsMissingBeforeAnythingStarts() {
        BenchFolder folder;
        const Outcome tooLarge = folder.run(twoDisks, {"--set", "disk.size=1000GB"});
        VERIFY_CONTAINS(tooLarge.err, "the emulated disks can take 3000 GB of memory");

        folder.environment.insert("PATH", folder.makeFolder("no-programs"));
        const Outcome bare = folder.run(twoDisks);
        VERIFY_CONTAINS(bare.err, "libnbd-bin fuse3");
        QCOMPARE(bare.err.count('\n'), 1);
        QVERIFY(tooLarge.status != 0 && bare.status != 0 && !QFile::exists(folder.study()));

        QCOMPARE(seteuid(serverAccount()->user), 0);
        const auto asUser = bench::Emulator::find();
        QCOMPARE(seteuid(0), 0);
        VERIFY_CONTAINS(asUser.error().cause, "emulated disks need root (use sudo)");
    }
};

} // namespace emulated_disks_test

REGISTER_TEST(emulated_disks_test, EmulatedDisksTest)
#include "emulated_disks_test.moc"

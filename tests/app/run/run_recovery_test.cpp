#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

namespace run_recovery_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray twoPoints = "duration = 3\nclients = [1, 2]\nrate = 200\n[[scripts]]\nsql = 'SELECT 1'";

} // namespace

class RunRecoveryTest : public QObject {
    Q_OBJECT
private slots:
    void goesOnAfterTheServerIsKilled() {
        const BenchFolder folder;
        QProcess program;
        folder.start(program, twoPoints);
        QVERIFY(awaitLoad(program) != 0);
        QVERIFY(sendSignal(childrenNamed(program, "postgres").value(0), SIGKILL));
        QVERIFY(program.waitForFinished(patienceMs));
        QCOMPARE(program.exitCode(), 1);
        const Runs runs = folder.runs();
        QCOMPARE(runs.size(), 2U);
        VERIFY_CONTAINS(runs[0].failure.value_or(""), "the server ended during the run");
        QVERIFY(runs[1].tps > 0);
        QCOMPARE(folder.leftovers(), QStringList());

        QCOMPARE(folder.run(twoPoints, {"--resume"}).status, 0);
        const Runs resumed = folder.runs();
        QCOMPARE(resumed.size(), 2U);
        QVERIFY(std::ranges::all_of(resumed, isUsable));
    }

    void resumesAfterASignal_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("kill -9") << SIGKILL;
    }
    void resumesAfterASignal() {
        QFETCH(int, signal);
        const BenchFolder folder;
        QProcess program;
        folder.start(program, twoPoints);
        QTRY_COMPARE_WITH_TIMEOUT(folder.runs().size(), 1U, patienceMs);
        const int load = awaitLoad(program);
        const int server = childrenNamed(program, "postgres").value(0);
        QVERIFY(sendSignal(program.processId(), signal));
        QVERIFY(program.waitForFinished(patienceMs));
        QTRY_VERIFY_WITH_TIMEOUT(hasEnded(load) && hasEnded(server), patienceMs);
        if (signal == SIGINT) {
            QCOMPARE(program.exitCode(), 130);
        }
        QCOMPARE(folder.leftovers().isEmpty(), signal == SIGINT);
        const Runs before = folder.runs();
        QCOMPARE(before.size(), 1U);

        const Outcome resumed = folder.run(twoPoints, {"--resume"});
        QCOMPARE(resumed.status, 0);
        VERIFY_CONTAINS(resumed.err, "Run 1 of 1");
        const Runs after = folder.runs();
        QCOMPARE(after.size(), 2U);
        QVERIFY(after[0].timeline == before[0].timeline);
        QCOMPARE(numberParam(after[1].params, param::clients).value(), 2);
        QCOMPARE(folder.leftovers(), QStringList());
    }

    void stopsWhenTheStudyCannotBeWritten() {
        const BenchFolder folder;
        QProcess program;
        folder.start(program, twoPoints);
        QVERIFY(awaitLoad(program) != 0);
        QVERIFY(QDir().mkdir(folder.study()));
        QVERIFY(program.waitForFinished(patienceMs));
        QCOMPARE(program.exitCode(), 1);
        const QString messages = program.readAllStandardError();
        VERIFY_CONTAINS(messages, folder.study());
        QVERIFY(!messages.contains("Run 2 of 2") && !messages.contains("are in the study"));
        VERIFY_CONTAINS(program.readAllStandardOutput(), "tps");
        QCOMPARE(folder.leftovers(), QStringList());
    }

    void goesOnWhenNobodyReadsItsProgress() {
        const BenchFolder folder;
        QProcess shell;
        shell.setProcessEnvironment(folder.environment);
        shell.start("sh", QStringList{"-c", "\"$@\" 2>&1 | head -1", "sh", programPath()} +
                              folder.arguments(twoPoints, {"--set", "duration=1"}));
        QVERIFY(shell.waitForFinished(patienceMs));
        QCOMPARE(folder.runs().size(), 2U);
        QCOMPARE(folder.leftovers(), QStringList());
    }

    void distrustsAPgbenchThatStoodStill() {
        const BenchFolder folder;
        QProcess program;
        folder.start(program, "duration = 3\n[[scripts]]\nsql = 'SELECT 1'");
        const int load = awaitLoad(program);
        QVERIFY(sendSignal(load, SIGSTOP));
        QVERIFY(!program.waitForFinished(2000));
        QVERIFY(sendSignal(load, SIGCONT));
        QVERIFY(program.waitForFinished(patienceMs));
        VERIFY_CONTAINS(folder.runs().at(0).failure.value_or(""), "pgbench stood still");
    }

    void distrustsALogThatWasCutShort_data() {
        QTest::addColumn<QString>("kind");
        QTest::newRow("every transaction") << "transactions";
        QTest::newRow("a sample") << "sampled";
    }
    void distrustsALogThatWasCutShort() {
        QFETCH(QString, kind);
        const BenchFolder folder;
        QProcess program;
        folder.start(program, "duration = 3\nsampling_rate = 0.5\n[[scripts]]\nsql = 'SELECT 1'",
                     {"--set", "log=" + kind});
        const int load = awaitLoad(program);
        const QString log = QString("/proc/%1/cwd/pgbench_log.%1").arg(load);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(log).size() > 0, patienceMs);
        // What pgbench writes from here on is lost, as on a disk that is full only for a while.
        const QByteArray start = readFile(log);
        QVERIFY(QFile::remove(log));
        writeFile(log, start.left(start.lastIndexOf('\n') + 1));
        QVERIFY(program.waitForFinished(patienceMs));
        VERIFY_CONTAINS(folder.runs().at(0).failure.value_or(""), "the disk may be full");
    }
};

} // namespace run_recovery_test

REGISTER_TEST(run_recovery_test, RunRecoveryTest)
#include "run_recovery_test.moc"

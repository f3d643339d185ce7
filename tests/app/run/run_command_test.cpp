#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QJsonArray>

namespace run_command_test {

using namespace benchscope;
using namespace benchscope::test;

class RunCommandTest : public QObject {
    Q_OBJECT
private slots:
    void runsThePartitionsPreset() {
        const BenchFolder folder;
        const Outcome outcome = runProgram({"run", "partitions", "--quick", "--set", "partitions=20", "--set",
                                            "query_mode=prepared", "--into", folder.study(), "--format", "json"},
                                           {}, folder.environment);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(outcome.json()["runs"].toArray().size(), 3);
        QCOMPARE(folder.leftovers(), QStringList());
        const Runs runs = folder.runs();
        QCOMPARE(runs.size(), 3U);
        for (const Run& run : runs) {
            QVERIFY(run.tps > 0 && metricValue(run, "update_latency") > 0);
            QCOMPARE(run.statements.size(), 7U);
            QCOMPARE(run.pair, runs.front().pair);
            QVERIFY(run.provenance.command.contains(run.provenance.scripts.at(0).name));
            QCOMPARE(run.provenance.settings.at("fsync"), "off");
            QVERIFY(run.provenance.facts.contains(fact::serverVersion) && run.provenance.facts.contains(fact::cpu));
            VERIFY_CONTAINS(run.detail->output, "transaction type: partitions.sql");
        }
        // The plain table locks two relations; the generic plan locks all 20 partitions of accounts.
        QCOMPARE(numberParam(runs[1].params, param::scale).value(), 20);
        QVERIFY(runs[1].metrics.at(metric::relationLocks) <= 3);
        QVERIFY(runs[0].metrics.at(metric::relationLocks) < 10);
        QVERIFY(runs[2].metrics.at(metric::relationLocks) > 20);
    }

    void saysTheAnswerFirstAndTheNextCommandLast() {
        const BenchFolder folder;
        const QString experiment =
            writeFile(folder.path("modes.toml"), "duration = '1s'\nquery_mode = ['simple', 'prepared']\n"
                                                 "[[scripts]]\nsql = 'SELECT 1;'\n");
        const Outcome outcome = runProgram({"run", experiment, "--into", folder.study()}, {}, folder.environment);
        QVERIFY2(outcome.out.startsWith("prepared "), qPrintable(outcome.out + outcome.err));

        QStringList next = QProcess::splitCommand(outcome.out.trimmed().section(u'\n', -1));
        QCOMPARE(next.takeFirst(), "benchscope");
        VERIFY_CONTAINS(runProgram(next, {}, folder.environment).out, "95% interval");
        QCOMPARE(folder.runs().size(), 6U);
    }

    void leavesOutTheWarmup() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(fixture("slow-start"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        QVERIFY(run.timeline->warmupIntervals > 0);
        QVERIFY(run.latency->moments().maxUs < 1'000'000);
        QCOMPARE(run.statements.size(), 1U);
        QCOMPARE(run.tps.value(), perSecond(run, {})->mean);
        QVERIFY(run.waits.at("Timeout:PgSleep") > 0.5);
    }

    void withholdsAStatementThatIsAllPlanning() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(fixture("slow-planning"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        QVERIFY(!metricValue(run, "select_latency"));
        QCOMPARE(run.warnings.at(0).code, "cold-statements");
    }

    void seesCheckpointsInAFloodedLog() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "duration = 1\ncluster.fsync = false\nsettings.wal_buffers = -1\n[[scripts]]\nsql = '''CHECKPOINT;\n"
            "DO $$BEGIN RAISE LOG '%', repeat('x', 5000000); END$$;\nSELECT pg_sleep(1);'''");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        QCOMPARE(run.checkpoints.size(), 1U);
        QVERIFY(run.checkpoints[0].buffers.has_value());
    }

    void startsEachRunFromTheSameData() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(fixture("same-data"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Runs runs = folder.runs();
        QCOMPARE(runs.at(0).provenance.settings.at("work_mem"), "1MB");
        QCOMPARE(runs.at(1).provenance.settings.at("work_mem"), "2MB");
        QCOMPARE(textParam(runs[1].params, "work_mem").value(), "2MB");
    }

    void makesEveryStrategyAndPgbenchsOwnTables() {
        const BenchFolder folder;
        const Outcome keyed = folder.run(
            "schema = 'accounts'\npartitions = 4\nstrategy = ['list', 'hash']\nindexes = 1\n"
            "tablespaces = 2\nduration = 1\n[[scripts]]\nsql = 'SELECT 1 / count(*) FROM accounts WHERE aid = :keys'");
        QVERIFY2(keyed.status == 0, qPrintable(keyed.err));
        const Outcome builtin = folder.run("schema = 'pgbench'\nduration = 1\nlog = 'sampled'\nsampling_rate = 0.5\n"
                                           "[[scripts]]\nbuiltin = 'select-only'\nweight = 9\n"
                                           "[[scripts]]\nbuiltin = 'simple-update'\n");
        QVERIFY2(builtin.status == 0, qPrintable(builtin.err));
        const Runs runs = folder.runs();
        QCOMPARE(runs.size(), 3U);
        VERIFY_CONTAINS(runs[2].detail->output, "weight: 9");
        QCOMPARE(runs[2].provenance.setupCommands.at(0).at(1), "-i");
        QCOMPARE(runs[2].metrics.at(metric::relationLocks), 2);
    }

    void seesCheckpointsAndDevices() {
        const BenchFolder folder;
        const QString disk = folder.makeFolder("a $(disk)");
        const Outcome outcome = folder.run(fixture("checkpoints"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        QVERIFY(!run.checkpoints.empty());
        QVERIFY(run.checkpoints[0].startEpoch >= run.timeline->startEpoch.value() - 1);
        QVERIFY(run.checkpoints[0].endEpoch >= run.checkpoints[0].startEpoch && run.checkpoints[0].buffers > 0);
        QVERIFY(run.detail->lanes.contains(resource::walBytesPerS));
        QVERIFY(run.detail->lanes.contains(resource::cpuPercent));
        QCOMPARE(run.provenance.facts.at(fact::tablespaceDevices).split(", ").size(), 2);
        QCOMPARE(folder.leftovers(QFileInfo(disk).fileName()), QStringList());
    }

    void recordsFailedPointsAndGoesOn_data() {
        QTest::addColumn<QByteArray>("experiment");
        QTest::addColumn<QString>("reason");
        QTest::newRow("an SQL error") << QByteArray("variables.n = [0, 1]\n[[scripts]]\nsql = 'SELECT 1 / :n'")
                                      << "division by zero";
        QTest::newRow("a failing set-up")
            << QByteArray("variables.n = [0, 1]\nsetup = 'SELECT 1 / :n'\n[[scripts]]\nsql = 'SELECT 1'")
            << "the set-up failed at \"SELECT 1 / 0\"";
        QTest::newRow("the time limit")
            << QByteArray("time_limit = 5\nvariables.n = [600, 0]\n[[scripts]]\nsql = 'SELECT pg_sleep(:n)'")
            << "time limit of 5 s";
        QTest::newRow("the memory limit")
            << QByteArray("memory_limit = '50MB'\nvariables.n = [100000000, 0]\n[[scripts]]\n"
                          "sql = \"SELECT repeat('x', :n), pg_sleep(:n)\"")
            << "memory limit of 50";
        QTest::newRow("a setting that does not apply")
            << QByteArray("settings.work_mem = ['2MB', '7MB']\nsetup = \"ALTER ROLE postgres SET work_mem = '7MB'\"\n"
                          "[[scripts]]\nsql = 'SELECT 1'")
            << "work_mem = 2MB did not apply: the server has 7MB";
    }
    void recordsFailedPointsAndGoesOn() {
        QFETCH(QByteArray, experiment);
        QFETCH(QString, reason);
        const BenchFolder folder;
        const Outcome outcome = folder.run("duration = 1\n" + experiment);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, reason);
        const Runs runs = folder.runs();
        QCOMPARE(runs.size(), 2U);
        VERIFY_CONTAINS(runs[0].failure.value_or(""), reason);
        QVERIFY(!runs[0].tps && runs[1].tps > 0);
        QCOMPARE(folder.leftovers(), QStringList());
    }

    void refusesBeforeAnythingStarts_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("misspelt preset") << QStringList{"client"} << 2 << "\"clients\"";
        QTest::newRow("missing file") << QStringList{"missing.toml"} << 2 << "missing.toml";
        QTest::newRow("misspelt key") << QStringList{"clients", "--set", "duraton=1s"} << 2 << "\"duration\"";
        QTest::newRow("no PostgreSQL") << QStringList{"clients", "--bindir", "a=/nonexistent"} << 2 << "no program";
        QTest::newRow("no server") << QStringList{"clients", "--dsn", "host=/nonexistent"} << 1 << "cannot be reached";
        QTest::newRow("a server that does not start")
            << QStringList{"clients", "--set", "cluster.shared_preload_libraries=missing"} << 1 << "did not start";
    }
    void refusesBeforeAnythingStarts() {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, message);
        const BenchFolder folder;
        const Outcome outcome =
            runProgram(QStringList{"run", "--into", folder.study()} + arguments, {}, folder.environment);
        QCOMPARE(outcome.status, status);
        VERIFY_CONTAINS(outcome.err, message);
        QVERIFY(!QFile::exists(folder.study()));
        QCOMPARE(folder.leftovers(), QStringList());
    }

    void dryRunPrintsCommandsAndRunsNothing() {
        const BenchFolder folder;
        const Outcome outcome = runProgram({"run", "clients", "--dry-run", "--into", folder.study(), "--dsn",
                                            "host=/nonexistent password=hunter2", "--set", "repeats=1"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out.count("\npgbench "), 9);
        VERIFY_CONTAINS(outcome.out, "-c 256 ");
        VERIFY_CONTAINS(outcome.out, "Expected time: about 14 min");
        QVERIFY(!outcome.out.contains("hunter2") && !QFile::exists(folder.study()));
    }
};

} // namespace run_command_test

REGISTER_TEST(run_command_test, RunCommandTest)
#include "run_command_test.moc"

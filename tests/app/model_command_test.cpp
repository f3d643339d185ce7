#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

namespace model_command_test {

using namespace benchscope::test;

namespace {

Outcome model(const QString& words, const QByteArray& input = {}) {
    return runProgram(QStringList("model") + words.split(' '), input);
}

} // namespace

class ModelCommandTest : public QObject {
    Q_OBJECT
private slots:
    void modelsNewerVersionsAsTheNewest() {
        for (const QString version : {"19", "23devel"}) {
            const QJsonObject locks =
                model("locks --statement select --plan generic_reuse --partitions 400 --format json --server " +
                      version)
                    .json();
            QCOMPARE(locks["relation_locks"], 401);
            QCOMPARE(locks["fastpath_locks"], 128);
        }
    }

    void anIndexScanOfAReusedPlanIsLockedToo() {
        const QJsonObject locks =
            model("locks --server 15 --statement select --plan generic_reuse --partitions 20 --indexes 1 --format json")
                .json();
        QCOMPARE(locks["relation_locks_with_index_scan"], 22);
        QCOMPARE(locks["basis"], "predicted");
    }

    void refusesRunsThatCannotCarryACalibration_data() {
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("cause");
        const QString twoCheckpoints = "\"checkpoints\": [{\"start_epoch\": 1}, {\"start_epoch\": 21}]";
        QTest::newRow("no checkpoint") << 900 << "\"job\": \"a/1/1\"" << "it saw 0 checkpoints";
        QTest::newRow("no server log") << 60 << "\"note\": \"\"" << "it measured 60 s, and 600 s";
        QTest::newRow("three seconds") << 3 << twoCheckpoints << "it measured 3 s";
        QTest::newRow("no disk") << 60 << twoCheckpoints + ", \"settings\": {\"fsync\": \"off\"}" << "fsync off";
    }
    void refusesRunsThatCannotCarryACalibration() {
        QFETCH(int, seconds);
        QFETCH(QString, more);
        QFETCH(QString, cause);
        const QString rates = QStringList(seconds, "500").join(',');
        const QByteArray runs = QString("{\"runs\": [{\"timeline\": {\"tps\": [%1]}, %2}]}").arg(rates, more).toUtf8();
        for (const char* command : {"disks --calibrate -", "writeback --calibrate -"}) {
            const Outcome outcome = model(command, runs);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, cause);
        }
    }

    void routes() {
        const Outcome outcome = model("route --strategy range --bounds -10..0;0..10 --key=-1 --key=NULL --format json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["routes"].toArray(),
                 (QJsonArray{QJsonObject{{"key", "-1"}, {"partition", "0"}},
                             QJsonObject{{"key", "NULL"}, {"partition", "error"}}}));
        QCOMPARE(model("route --strategy list --bounds 1;-5 --key=-5 --format csv").out.simplified(),
                 "key,partition -5,1");
    }

    void prunes() {
        const QJsonObject json = model("prune --strategy range/hash --bounds 0..10;10..20;20..30/3 --where=5..15:* "
                                       "--plan generic-reuse --format json")
                                     .json();
        QCOMPARE(json["scanned"].toArray().size(), 6);
        QCOMPARE(json["subplans_removed"], 3);
        QCOMPARE(json["pruned_at"], "executor_startup");
    }

    void spreads() {
        const QJsonObject json =
            model("spread --strategy range --bounds 0..30;30..40 --keys=0..40 --format json").json();
        QCOMPARE(json["imbalance"], 1.5);
    }

    void countsLocks() {
        const QJsonObject json =
            model("locks --server 11.5 --statement INSERT --plan simple --partitions 1000 --format json").json();
        QCOMPARE(json["relation_locks"], 1001);
        QCOMPARE(json["fastpath_locks"], 16);
    }

    void fitsLatency() {
        const QJsonValue insert =
            model("latency reference:partitions --at 10000 --format json").json()["fits"].toArray().at(2);
        QCOMPARE(insert["y"], "insert_latency");
        COMPARE_NEAR(insert["held_out"]["predicted_ms"].toDouble(), 9.642, 0.3);
        COMPARE_NEAR(insert["predictions"][0]["predicted_ms"].toDouble(), 15.1, 0.3);
    }

    void listsTheRequestsOfRealPages() {
        const Outcome outcome = model("writeback --dirty - --flush-after 8 --format csv",
                                      readFile(sourcePath("tests/fixtures/checkpoint/dirty.csv")));
        QCOMPARE(outcome.out, readFile(sourcePath("tests/fixtures/checkpoint/flushes.csv")));
    }

    void simulatesAndLabels() {
        const QJsonObject shared = model("writeback --tablespaces 16 --format json").json();
        const QJsonObject separate = model("writeback --tablespaces 16 --context per-tablespace --format json").json();
        COMPARE_NEAR(shared["per_second"]["median"].toDouble(), 371, 37);
        QVERIFY(separate["per_second"]["mean"].toDouble() > 1.15 * shared["per_second"]["mean"].toDouble());
        QCOMPARE(shared["origin"], "modelled");
        QCOMPARE(shared["basis"]["per_second"], "fitted");
        QCOMPARE(separate["basis"]["requests"], "predicted");
    }

    void itsOutputIsNotReadBackAsAMeasurement() {
        for (const QString format : {"text", "csv", "markdown"}) {
            const QString printed = model("writeback --interval-s 10 --format " + format).out;
            const QString shown = runProgram({"show", "-", "--format", "csv"}, printed.toUtf8()).out;
            QVERIFY2(!shown.contains(",measured,") && (format != "csv" || shown.contains(",modelled,")),
                     qPrintable(shown));
        }
    }

    void leavesOutWhatDoesNotExist() {
        const QJsonObject json = model("writeback --flush-after 0 --wal-disk --interval-s 10 --format json").json();
        QCOMPARE(json["requests"], 0);
        QVERIFY(!json.contains("mean_pages") && !json.contains("per_second"));
    }

    void calibratesAndRunsTheExperiment() {
        const QString small = " --interval-s 30 --data-pages 100000 --format json";
        const QJsonObject calibrated = model("writeback --calibrate reference:tablespaces" + small).json();
        COMPARE_NEAR(calibrated["calibration"]["error"].toDouble(1), 0.05, 0.04);

        const Outcome disks = model("disks --tablespaces 16" + small);
        QCOMPARE(disks.err, "");
        const QJsonArray rows = disks.json()["comparisons"].toArray();
        QCOMPARE(rows[1]["disks"], 16);
        QVERIFY(rows[0]["gain"]["low"].toDouble() > rows[1]["gain"]["high"].toDouble());
    }

    void refuses_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("route --strategy range --bounds 0..10;5..20 --key=1") << "overlap";
        QTest::newRow("route --strategy range --bounds 0..10") << "--key is missing";
        QTest::newRow("route --strategy range --bounds 0..10 --key=1:2") << "does not fit";
        QTest::newRow("route --strategy hash --bounds 4 --key=1 2") << "belongs to no option";
        QTest::newRow("locks --server 9.6 --statement insert --partitions 1") << "unknown server version";
        QTest::newRow("locks --server 15 --statement delete --partitions 1") << "choose one of";
        QTest::newRow("locks --server 15 --statement insert --partitions 1e99") << "whole number";
        QTest::newRow("latency reference:clients") << "three or more";
        QTest::newRow("writeback --flush-after 257") << "from 0 to 256";
        QTest::newRow("writeback --tablespaces 0") << "from 1 to 1024";
        QTest::newRow("writeback --data-pages 1e15") << "data-pages must be";
        QTest::newRow("writeback --dirty missing.csv") << "missing.csv: cannot be read";
        QTest::newRow("writeback --calibrate reference:clients") << "nothing to calibrate on";
    }
    void refuses() {
        QFETCH(QString, cause);
        const Outcome outcome = model(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, cause);
    }
};

} // namespace model_command_test

REGISTER_TEST(model_command_test, ModelCommandTest)
#include "model_command_test.moc"

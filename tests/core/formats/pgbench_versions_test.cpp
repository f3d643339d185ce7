#include "core/data/keys.h"
#include "core/data/run_json.h"
#include "core/formats/pgbench_output.h"
#include "core/import/importer.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

namespace pgbench_versions_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

void compareWithGolden(const Run& run, const QJsonObject& golden) {
    const QJsonObject read = toJson(run);
    for (const char* key : {"transactions", "tps", "latency_avg_ms", "statements"}) {
        QCOMPARE(read[key], golden[key]);
    }
    QCOMPARE(run.metrics.at(metric::lagAvgMs), golden["lag_avg_ms"].toDouble());
    QVERIFY(run.warnings.empty());

    QCOMPARE(run.perScript.size(), 2U);
    QCOMPARE(*run.perScript[0].transactions + *run.perScript[1].transactions, run.transactions);
    QVERIFY(std::abs(*run.perScript[0].tps + *run.perScript[1].tps - *run.tps) < 0.01 * *run.tps);
    QVERIFY(run.perScript[1].latencyAvgMs > run.perScript[0].latencyAvgMs);
}

} // namespace

/// Each folder holds what that version printed and logged for
/// `pgbench -n -f read.sql -f write.sql -c 2 -T 3 -R 12 -r -P 1 --progress-timestamp -l`; 9.5 lacks the timestamps.
class PgbenchVersionsTest : public QObject {
    Q_OBJECT

    static void addVersionsFrom(double oldest) {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QJsonObject>("golden");
        const QDir captured(sourcePath("tests/fixtures/pgbench"));
        for (const QString& version : captured.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (version.toDouble() >= oldest) {
                const QString folder = captured.filePath(version);
                QTest::newRow(qPrintable(version))
                    << folder << QJsonDocument::fromJson(readFile(folder + "/expected.json")).object();
            }
        }
    }

private slots:
    void theRunnerReadsItsOwnOutput_data() { addVersionsFrom(10); }
    void theRunnerReadsItsOwnOutput() {
        QFETCH(QString, folder);
        QFETCH(QJsonObject, golden);
        const PgbenchOutput output = readPgbenchOutput(readFile(folder + "/output.txt"));

        compareWithGolden(output.summary, golden);
        QCOMPARE(output.statementCounts, (std::vector<std::size_t>{1, 3}));
        QCOMPARE(std::ssize(output.progress), golden["progress_lines"].toInt());
        QVERIFY(output.progress.front().totals.lagMs > 0);
        QVERIFY(!output.messages.contains("aborted"));
    }

    void theImporterReadsOutputAndLog_data() { addVersionsFrom(0); }
    void theImporterReadsOutputAndLog() {
        QFETCH(QString, folder);
        QFETCH(QJsonObject, golden);
        const QString log = QDir(folder).entryInfoList({"pgbench_log.*"}).at(0).filePath();
        const auto imported = importPaths({folder + "/output.txt", log});
        VERIFY_OK(imported);
        QCOMPARE(imported->runs.size(), 1U);

        compareWithGolden(imported->runs.front(), golden);
        QCOMPARE(imported->runs.front().latency->moments().maxUs, golden["slowest_us"].toInteger());

        const ScriptFigures& writes = imported->runs.front().perScript.at(1);
        QCOMPARE(writes.name, folder.endsWith("9.5") ? "" : "write.sql");
        QCOMPARE(static_cast<qint64>(writes.latency->moments().count), writes.transactions);
    }
};

} // namespace pgbench_versions_test

REGISTER_TEST(pgbench_versions_test, PgbenchVersionsTest)
#include "pgbench_versions_test.moc"

#include "core/data/metrics.h"
#include "core/data/run_json.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/design/series.h"
#include "core/design/stall_thresholds.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QProcess>

#include <random>

namespace run_data_test {

using namespace benchscope;

namespace {

QStringList labelsOf(const std::vector<Series>& series) {
    QStringList labels;
    std::ranges::transform(series, std::back_inserter(labels), &Series::label);
    return labels;
}

Run runOf(const QString& params) {
    return {.params = *parseParams(params.split(u' ')), .tps = 1};
}

} // namespace

class RunDataTest : public QObject {
    Q_OBJECT
private slots:
    void spellsNumbers() {
        QCOMPARE(exactNumber(4174.395738), "4174.395738");
        QCOMPARE(exactNumber(1e6), "1000000");
        QCOMPARE(roundedNumber(71196.4), "71196");
        QCOMPARE(roundedNumber(0.012345), "0.0123");
        QCOMPARE(fill("%1 %2", QString("%2"), 7), "%2 7");
    }

    void keepsParametersAsTyped() {
        const auto params = parseParams({"clients=16", "version=12.10", "variant=11", "note=a=b"});
        VERIFY_OK(params);
        QVERIFY(*params == (Params{{"clients", 16.0}, {"version", "12.10"}, {"variant", "11"}, {"note", "a=b"}}));
        QVERIFY(!parseParams({"clients"}));
        QCOMPARE(displayName(runOf("clients=16 variant=patched threads=2")), "patched, 16 clients");
    }

    void percentilesAreWithinOnePercentHoweverTheDataIsSplit() {
        std::mt19937_64 engine(7);
        for (int trial = 0; trial < 60; ++trial) {
            std::lognormal_distribution<double> latency(2 + trial % 12, 0.2 + trial % 3);
            std::vector<std::uint64_t> values(1 + engine() % 3000);
            std::array<LatencyAccumulator, 3> parts;
            for (auto& value : values) {
                LatencyAccumulator& part = parts.at(engine() % parts.size());
                value = static_cast<std::uint64_t>(latency(engine));
                part.add(value);
            }
            LatencyAccumulator merged;
            for (const auto& part : parts) {
                merged.add(*LatencyHistogram::fromBytes(part.histogram().toBytes()));
            }
            std::ranges::sort(values);
            for (const std::size_t perMille : {1, 500, 900, 990, 999, 1000}) {
                const auto exact = static_cast<double>(values[(values.size() * perMille + 999) / 1000 - 1]) / 1000;
                COMPARE_NEAR(*merged.histogram().percentileMs(static_cast<double>(perMille) / 10), exact, exact / 100);
            }
        }
    }

    void refusesADamagedHistogram() {
        const QByteArray bytes = test::loggedRun({}, {50}).latency->toBytes();
        QVERIFY(!LatencyHistogram::fromBytes(bytes.chopped(2)));
        QVERIFY(!LatencyHistogram::fromBytes(bytes + QByteArray("\xff\x7f\x00", 3)));
    }

    void summarisesWholeSecondsPastTheWarmUp() {
        const Run run{.timeline = Timeline{.tps = {1, 2, 100, std::nullopt, 300, 500, 900, 3},
                                           .partialFirst = true,
                                           .partialLast = true,
                                           .warmupIntervals = 2}};
        QCOMPARE(summaryLine(*perSecond(run, 300)), "450.0 ± 295.8 [100.0, 250.0, 400.0, 600.0, 900.0] 50.0%");
        QVERIFY(!perSecond({.timeline = Timeline{.tps = {5}, .partialFirst = true, .partialLast = true}}, {}));
    }

    void comparedRunsShareAStallThreshold() {
        const Runs runs{test::loggedRun({{"variant", "a"}, {"clients", 1.0}}, {100, 100, 100}),
                        test::loggedRun({{"variant", "b"}, {"clients", 1.0}}, {900, 900, 900}),
                        test::loggedRun({{"variant", "b"}, {"clients", 8.0}}, {3000, 3000, 3000})};
        const StallThresholds derived(runs, {});
        QCOMPARE(derived.of(runs[0]), 50);
        QCOMPARE(derived.of(runs[1]), 50);
        QCOMPARE(derived.of(runs[2]), 1500);
        QCOMPARE(StallThresholds(runs, 7).of(runs[2]), 7);
    }

    void groupsSeries_data() {
        QTest::addColumn<QStringList>("runs");
        QTest::addColumn<QString>("x");
        QTest::addColumn<QStringList>("labels");
        QTest::newRow("threads follow clients")
            << QStringList{"clients=1 threads=1 variant=a", "clients=2 threads=2 variant=a",
                           "clients=8 threads=2 variant=a"}
            << "clients" << QStringList{"a"};
        QTest::newRow("threads are compared")
            << QStringList{"clients=4 threads=1", "clients=4 threads=2", "clients=8 threads=1"} << "clients"
            << QStringList{"1 thread", "2 threads"};
        QTest::newRow("a remark on each row")
            << QStringList{"clients=1 remark=a", "clients=2 remark=b", "clients=4 remark=c"} << "clients"
            << QStringList{""};
        QTest::newRow("variants never merge")
            << QStringList{"clients=1 variant=a", "clients=2 variant=b", "clients=4 variant=c"} << "clients"
            << QStringList{"a", "b", "c"};
        QTest::newRow("the baseline") << QStringList{"partitions=10 strategy=range", "scale=10", "scale=20"}
                                      << "partitions" << QStringList{"", "unpartitioned"};
        QTest::newRow("no baseline without partitions")
            << QStringList{"scale=10", "scale=20"} << "partitions" << QStringList();
        QTest::newRow("a setting that one series lacks")
            << QStringList{"clients=1 query_mode=simple", "clients=1 query_mode=prepared",
                           "clients=1 query_mode=prepared plan_cache_mode=force_generic_plan"}
            << "clients" << QStringList{"simple", "prepared", "prepared, generic plan"};
    }
    void groupsSeries() {
        QFETCH(QStringList, runs);
        QFETCH(QString, x);
        Runs all;
        std::ranges::transform(runs, std::back_inserter(all), runOf);
        QTEST(labelsOf(seriesAlong(all, x)), "labels");
    }

    void neverMixesOriginsOrUsesExcludedRuns() {
        Runs runs{runOf("clients=1"), runOf("clients=2"), runOf("clients=4"), runOf("clients=8")};
        runs[1].origin = Origin::Published;
        runs[2].excluded = true;
        runs[3].failure = "out of memory";
        const auto series = seriesAlong(runs, "clients");
        QCOMPARE(series.size(), 2);
        QCOMPARE(series[0].runs.size(), 1);
    }

    void namesStatements() {
        const Run run{.statements = {{"\\set a 1", 0.001}, {"UPDATE a", 2}, {"select 1", 3}, {"UPDATE b", 4}}};
        QCOMPARE(statementMetrics(run), QStringList({"", "update_latency", "select_latency", "update2_latency"}));
        QCOMPARE(metricValue(run, "update2_latency"), 4);
        QVERIFY(!metricValue(run, "insert_latency"));
    }

    void jsonKeepsARun() {
        Run run = test::loggedRun({{"clients", 4.0}, {"variant", "11"}}, {20, 0, 30});
        run.name = test::hostileNames.first();
        run.timeline->tps[1].reset();
        run.checkpoints = {{.startEpoch = 5, .buffers = 0}};
        run.provenance.setupCommands = {{"pgbench", "-i"}};
        const auto back = runFromJson(QJsonDocument::fromJson(QJsonDocument(toJson(run)).toJson()).object());
        VERIFY_OK(back);
        QCOMPARE(back->name, run.name);
        QVERIFY(back->params == run.params && back->timeline == run.timeline && back->latency == run.latency);
        QVERIFY(back->checkpoints == run.checkpoints && back->provenance == run.provenance);
        QVERIFY(!toJson(run).contains("failed"));
        VERIFY_CONTAINS(runFromJson({{"tps", "fast"}}).error().sentence(), "\"tps\"");
    }

    void aShellTakesQuotedWordsAsText() {
        const QStringList words = test::hostileNames + QStringList{"it's", "a b", "`id`", "*"};
        QProcess shell;
        shell.start("sh", {"-c", "printf '%s\\n' " + shellLine(words)});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString(shell.readAll()).split(u'\n', Qt::SkipEmptyParts), words);
    }
};

} // namespace run_data_test

REGISTER_TEST(run_data_test, RunDataTest)
#include "run_data_test.moc"

#include "core/data/keys.h"
#include "core/data/warnings.h"
#include "core/inputs/cutting.h"
#include "core/inputs/inputs.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

#include <QTemporaryDir>

#include <numeric>

namespace cutting_test {

using namespace benchscope;
using namespace benchscope::test;

struct Transaction {
    std::size_t second;
    int script;
    std::uint64_t latencyUs;
};

namespace {

constexpr std::size_t length = 40;

/// Many quick reads and a few slow writes, with an empty second.
std::vector<Transaction> mixedLog() {
    Noise noise(0.5, 7);
    std::vector<Transaction> log;
    for (std::size_t second = 0; second < length; ++second) {
        for (int left = second == 17 ? 0 : static_cast<int>(300 * noise()); left > 0; --left) {
            const int script = left % 5 == 0 ? 2 : 1;
            log.push_back({second, script, static_cast<std::uint64_t>((script == 2 ? 4000 : 300) * noise())});
        }
    }
    return log;
}

Run runOf(const std::vector<Transaction>& log) {
    const auto histogramOf = [&](std::optional<std::size_t> second, std::optional<int> script) {
        LatencyAccumulator all;
        for (const Transaction& one : log) {
            if (one.second == second.value_or(one.second) && one.script == script.value_or(one.script)) {
                all.add(one.latencyUs);
            }
        }
        return all.histogram();
    };

    Run run{.latency = histogramOf({}, {}),
            .timeline = Timeline{.startEpoch = 1000, .partialFirst = true, .partialLast = true}};
    RunDetail detail{.scriptLatency = {{}, {}}};
    for (std::size_t second = 0; second < length; ++second) {
        run.timeline->tps.emplace_back(detail.latency.emplace_back(histogramOf(second, {})).moments().count);
        detail.scriptLatency[0].push_back(histogramOf(second, 1));
        detail.scriptLatency[1].push_back(histogramOf(second, 2));
        detail.lanes["vmstat.bo"].emplace_back(second);
        detail.waits["Lock:relation"].emplace_back(second == 17 ? 4 : 0);
    }
    run.perScript = {{.name = "read.sql", .latency = histogramOf({}, 1)},
                     {.name = "write.sql", .latency = histogramOf({}, 2)}};
    run.detail = std::make_shared<const RunDetail>(std::move(detail));
    return run;
}

} // namespace

class CuttingTest : public QObject {
    Q_OBJECT
    const std::vector<Transaction> m_log = mixedLog();
    const Run m_run = runOf(m_log);

private slots:
    void agreesWithAPlainRecount_data() {
        QTest::addColumn<Cut>("cut");
        QTest::newRow("the middle") << Cut{10, 25};
        QTest::newRow("with the partial first second") << Cut{.toS = 8};
        QTest::newRow("with the partial last second") << Cut{.fromS = 30};
        QTest::newRow("beyond the end") << Cut{35, 900};
        QTest::newRow("between seconds") << Cut{9.5, 12.5};
        QTest::newRow("the writes of some seconds") << Cut{15, 20, 2};
        QTest::newRow("the reads from a time on") << Cut{5, {}, 1};
    }
    void agreesWithAPlainRecount() {
        QFETCH(Cut, cut);
        const auto isKept = [&](std::size_t second) {
            const auto start = static_cast<double>(second);
            return start >= cut.fromS.value_or(0) && start + 1 <= cut.toS.value_or(length);
        };
        std::vector<double> latencies;
        double inWholeSeconds = 0;
        for (const Transaction& one : m_log) {
            if (isKept(one.second) && one.script == cut.script.value_or(one.script)) {
                latencies.push_back(static_cast<double>(one.latencyUs) / 1000);
                inWholeSeconds += one.second > 0 && one.second < length - 1 ? 1 : 0;
            }
        }
        std::ranges::sort(latencies);
        const auto wholeSeconds = std::ranges::count_if(std::views::iota(std::size_t{1}, length - 1), isKept);
        const double p99 = latencies[(latencies.size() * 99 + 99) / 100 - 1];

        const Result<Run> part = cutRun(m_run, cut);
        VERIFY_OK(part);
        QCOMPARE(part->transactions, std::ssize(latencies));
        QCOMPARE(*part->tps, inWholeSeconds / static_cast<double>(wholeSeconds));
        QCOMPARE(perSecond(*part, {})->mean, *part->tps);
        QCOMPARE(*part->latencyAvgMs, std::reduce(latencies.begin(), latencies.end()) / std::ssize(latencies));
        QCOMPARE(*part->latency->percentileMs(100), latencies.back());
        COMPARE_NEAR(*part->latency->percentileMs(99), p99, p99 / 100);
        QCOMPARE(cutOf(*part), cut);
    }

    void everythingWithATimeFollows() {
        Run run = m_run;
        run.checkpoints = {{1002, 1009}, {1008, 1012}, {.startEpoch = 1015}, {1030, 1035}, {.buffers = 5}};
        run.activities = {{Activity::Kind::Vacuum, 1003, 1004}, {Activity::Kind::LockWait, 1017, 1018}};
        const Run part = *cutRun(run, {10, 20});
        QCOMPARE(part.timeline->startEpoch, 1010);
        QCOMPARE(part.timeline->secondsAt(0), 10);
        QCOMPARE(part.checkpoints, std::vector(run.checkpoints.begin() + 1, run.checkpoints.begin() + 3));
        QCOMPARE(part.activities, std::vector{run.activities.back()});
        QCOMPARE(part.detail->lanes.at("vmstat.bo").front(), 10);
        QCOMPARE(part.detail->lanes.at("vmstat.bo").size(), 10U);
        QCOMPARE(part.waits.at("Lock:relation"), 0.4);
        QCOMPARE(part.perScript[1].name, "write.sql");
        QCOMPARE(*part.perScript[0].transactions + *part.perScript[1].transactions, part.transactions);
        QCOMPARE(cutRun(part, {12, 30})->latency, cutRun(run, {12, 20})->latency);
        QCOMPARE(cutOf(*cutRun(part, {12, 30})), (Cut{12, 20}));
    }

    void figuresOfTheWholeAreDropped() {
        Run run{.transactions = 900, .failed = 100, .skipped = 0, .latencyStddevMs = 3};
        run.metrics = {{metric::walBytes, 1e6}, {metric::lagAvgMs, 2}};
        run.statements = {{"SELECT 1", 0.2}};
        run.timeline = Timeline{.intervalS = 5, .tps = {10, 30, 10, 90}, .latencyAvgMs = {9, 1, 5, 9}};
        run.perScript = {{.tps = 5}, {.tps = 30}};

        const Run part = *cutRun(run, {5, 15});
        QCOMPARE(part.transactions, 200);
        QCOMPARE(part.latencyAvgMs, 2);
        QCOMPARE(part.skipped, 0);
        QVERIFY(!part.failed && !part.latencyStddevMs && part.statements.empty() && part.perScript.empty());
        QCOMPARE(part.metrics, (std::map<QString, double>{{metric::durationS, 10}}));
        QVERIFY(hasWarning(part.warnings, "failed-transactions") && hasFixedRate(part));

        const Run script = *cutRun(run, {.script = 2});
        QCOMPARE(script.tps, 30);
        QVERIFY(!script.timeline && !script.transactions);
    }

    void aWarmupStaysOutUnlessItIsAskedFor() {
        Run run = m_run;
        run.timeline->warmupIntervals = 5;
        QCOMPARE(cutRun(run, {.toS = 20})->timeline->offsetS, 5);
        QCOMPARE(cutRun(run, {.script = 2})->latency, cutRun(m_run, {5, {}, 2})->latency);
        QCOMPARE(cutRun(run, {2, 20})->latency, cutRun(m_run, {2, 20})->latency);
    }

    void aDeclaredWarmupLeavesTheTimelineWhole() {
        Run run = m_run;
        run.declaredWarmupS = 10;
        const Run measured = *withoutWarmup(run);
        QCOMPARE(measured.latency, cutRun(m_run, {.fromS = 10})->latency);
        QCOMPARE(measured.timeline->tps, m_run.timeline->tps);
        QCOMPARE(measured.timeline->warmupIntervals, 10U);
        QVERIFY(cutOf(measured).isWhole() && !measured.declaredWarmupS);
    }

    void saysWhyARunCannotBeCut() {
        const Run bare{.name = "bare", .tps = 5};
        VERIFY_CONTAINS(cutRun(bare, {.fromS = 1}).error().cause, "no timeline");
        VERIFY_CONTAINS(cutRun(bare, {.script = 2}).error().cause, "no figures for single scripts");
        VERIFY_CONTAINS(cutRun(m_run, {.script = 3}).error().cause, "no script 3, only 1 to 2");
        VERIFY_CONTAINS(cutRun(m_run, {.fromS = 39}).error().cause, "from 0 s to 39 s");
        VERIFY_CONTAINS(cutRun(m_run, {3.2, 3.8}).error().cause, "no whole interval");

        std::vector<Error> leftOut;
        QCOMPARE(cutRuns({bare, m_run, {.failure = "no server"}}, {.fromS = 1}, leftOut)->size(), 2U);
        QCOMPARE(leftOut.at(0).file, "bare");
        QVERIFY(!cutRuns({bare}, {.fromS = 1}, leftOut));
    }

    void aStoredRunFindsItsOwnDetail() {
        const QTemporaryDir folder;
        const Runs stored{loggedRun({{"n", 1.0}}, {50, 60, 70}), loggedRun({{"n", 2.0}}, {5, 6, 7})};
        for (const Run& run : stored) {
            const QString path = folder.filePath(toText(run.params.at("n")) + ".benchscope");
            VERIFY_OK(Study::open(path, Study::Access::Write)->add({&run, 1}));
        }

        const QStringList paths{folder.filePath("1.benchscope"), folder.filePath("2.benchscope")};
        const Runs runs = readInputs(paths, {}, Study::Detail::Skip)->runs;
        QVERIFY(!runs[1].detail);
        QCOMPARE(cutRun(runs[1], {1, 2})->latency, stored[1].detail->latency[1]);
    }

    void readsTimes() {
        for (const char* text : {"90", "90s", "1m30s", "1min 30s", "1.5m", "1:30", "0:01:30", " 90.0 S"}) {
            QCOMPARE(runTimeIn(text), 90);
        }
        QCOMPARE(runTimeIn("1h5m"), 3900);
        for (const char* text : {"", "-5", "s", "1:75", "1:5", "1m30", "90ms", "1e3", "1:70:00", "30s1m"}) {
            QVERIFY2(!runTimeIn(text), text);
        }
    }
};

} // namespace cutting_test

REGISTER_TEST(cutting_test, CuttingTest)
#include "cutting_test.moc"

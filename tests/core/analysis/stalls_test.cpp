#include "core/wording/stall_text.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace stalls_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

Run runWithLatencies(const std::vector<std::pair<int, std::uint64_t>>& countsOfMicroseconds) {
    LatencyAccumulator latencies;
    for (const auto& [count, microseconds] : countsOfMicroseconds) {
        for (int added = 0; added < count; ++added) {
            latencies.add(microseconds);
        }
    }
    return {.latency = latencies.histogram()};
}

} // namespace

class StallsTest : public QObject {
    Q_OBJECT
private slots:
    void countsEpisodes() {
        Run run{.timeline = timelineOf({{2, 0}, {4, 900}, {1, 300}, {2, 900}, {3, 0}, {2, 900}, {1, 5}})};
        run.timeline->intervalS = 5;
        run.timeline->warmupIntervals = 2;
        run.timeline->partialLast = true;
        const Stalls stalls = *findStalls(run, 300);
        QCOMPARE(stalls.episodes.size(), 2U);
        QCOMPARE(stalls.longest().lengthS, 15);
        QCOMPARE(stalls.longest().startS, 45);
        QCOMPARE(stalls.all.share(), 4.0 / 12);
        QCOMPARE(describeStalls(run, 300),
                 {"33.3% of the time is stalled at or under 300 tps, in 2 episodes of up to 15 s."});
    }

    void aGapIsNoStall() {
        const Run run{.timeline = Timeline{.tps = {900, 0, std::nullopt, 0, 900}}};
        QCOMPARE(findStalls(run, 300)->episodes.size(), 2U);
        QCOMPARE(findStalls(run, 300)->all.share(), 0.5);
    }

    void setsStallsAgainstCheckpoints_data() {
        QTest::addColumn<Checkpoint>("checkpoint");
        QTest::newRow("start and end") << Checkpoint{.startEpoch = 1040, .endEpoch = 1050};
        QTest::newRow("end and length") << Checkpoint{.endEpoch = 1050.2, .totalS = 10.3};
        QTest::newRow("outlasts the run") << Checkpoint{.startEpoch = 1040};
    }
    void setsStallsAgainstCheckpoints() {
        QFETCH(Checkpoint, checkpoint);
        Run run{.timeline = timelineOf({{38, 900}, {2, 0}, {5, 900}, {5, 0}}), .checkpoints = {checkpoint}};
        QCOMPARE(*findStalls(run, 300)->checkpointRatio(), 10);

        run.timeline->startEpoch.reset();
        QVERIFY(!findStalls(run, 300)->comparesCheckpoints());
    }

    void tellsTwoModesFromOneWideOne() {
        Noise noise(0.15, 1);
        std::mt19937 engine(1);
        std::uniform_real_distribution even(100.0, 2000.0);
        int missed = 0;
        int invented = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<double> two;
            std::vector<double> one;
            std::vector<double> flat;
            for (int second = 0; second < 120; ++second) {
                two.push_back((second % 5 == 0 ? 2500 : 400) * noise());
                one.push_back(1000 * std::pow(noise(), 2));
                flat.push_back(even(engine));
            }
            missed += twoModes(two) ? 0 : 1;
            invented += (twoModes(one) ? 1 : 0) + (twoModes(flat) ? 1 : 0);
        }
        QCOMPARE(missed, 0);
        QVERIFY2(invented <= 20, qPrintable(QString::number(invented)));
        QVERIFY(!twoModes(std::vector(60, 500.0)));
    }

    void mergesHistogramsRatherThanPercentiles() {
        const Run fast = runWithLatencies({{9990, 100}});
        const Run slow = runWithLatencies({{10, 8000}});
        const Tail tail = *findTail(std::array{&fast, &slow});
        QCOMPARE(*tail.latency.percentileMs(99.9), 0.1);
        COMPARE_NEAR(*tail.latency.percentileMs(99.99), 8, 0.08);
        VERIFY_CONTAINS(percentileSentence(tail), "p99.99");
        QVERIFY(!percentileSentence(*findTail(std::array{&slow})).contains("p99"));
    }

    void saysWhenAClosedLoopHidesItsTail() {
        // One client pauses for 1 s of 10: of the arrivals at a fixed rate, 1% would wait for over 0.9 s.
        Run run = runWithLatencies({{9000, 1000}, {1, 1'000'000}});
        COMPARE_NEAR(*findTail(std::array{&std::as_const(run)})->fixedRateP99Ms, 900, 10);
        VERIFY_CONTAINS(describeStalls(run, {}).last(), "hides its tail");

        run.params[param::rate] = 900.0;
        QCOMPARE(describeStalls(run, {}).size(), 1);
        QCOMPARE(describeStalls(runWithLatencies({{9000, 30'000}, {200, 60'000}}), {}).size(), 1);
    }
};

} // namespace stalls_test

REGISTER_TEST(stalls_test, StallsTest)
#include "stalls_test.moc"

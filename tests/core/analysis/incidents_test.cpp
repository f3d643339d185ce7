#include "core/analysis/incidents.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace incidents_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

constexpr std::size_t length = 95;

void scale(Track& track, Stretch stretch, double factor) {
    for (std::size_t interval = stretch.begin; interval < stretch.end; ++interval) {
        *track[interval] *= factor;
    }
}

/// 50 lanes that have nothing to do with the rate: even, skewed, drifting, slow, and counts that are mostly 0.
RunDetail noisyLanes(unsigned seed) {
    std::mt19937 engine(seed);
    std::normal_distribution<double> normal;
    RunDetail detail;
    for (int lane = 0; lane < 50; ++lane) {
        Track& track = detail.lanes[QString("noise.%1").arg(lane)];
        double walk = 0;
        double slow = 0;
        for (std::size_t second = 0; second < length; ++second) {
            const double step = normal(engine);
            walk += step;
            slow = 0.8 * slow + step;
            const std::array values{100 + 20 * step, 100 * std::exp(0.7 * step), walk, 10 + slow,
                                    std::floor(std::max(0.0, step))};
            track.emplace_back(values.at(static_cast<std::size_t>(lane) % values.size()));
        }
    }
    return detail;
}

Run noisyRun(unsigned seed, const RunDetail& detail) {
    Noise noise(0.05, seed);
    Run run{.timeline = timelineOf({{length, 1000}}), .detail = std::make_shared<const RunDetail>(detail)};
    for (std::optional<double>& tps : run.timeline->tps) {
        *tps *= noise();
    }
    return run;
}

} // namespace

class IncidentsTest : public QObject {
    Q_OBJECT
private slots:
    void findsTheOneScriptThatSlowed() {
        const auto latencies = [](std::uint64_t duringStallUs) {
            std::vector<LatencyHistogram> seconds;
            for (std::size_t second = 0; second < length; ++second) {
                LatencyAccumulator one;
                one.add(second >= 20 && second < 23 ? duringStallUs : 1000 + second % 7 * 10);
                seconds.push_back(one.histogram());
            }
            return seconds;
        };
        const auto slowedWith = [&](std::uint64_t firstUs) {
            Run run = noisyRun(1, {.scriptLatency = {latencies(firstUs), latencies(30'000)}});
            scale(run.timeline->tps, {20, 23}, 0.1);
            const auto slowed = findIncidents(run, {}, 3).at(0).suspects.slowedScript;
            return slowed ? static_cast<int>(slowed->first) : -1;
        };
        QCOMPARE(slowedWith(900), 1);
        QCOMPARE(slowedWith(20'000), -1);
    }

    void namesWhatMovedWithEach() {
        RunDetail detail = noisyLanes(1);
        detail.waits = {{"CPU", Track(length, 3.0)}, {"Lock:relation", Track(length, 0.0)}};
        std::fill_n(detail.waits["Lock:relation"].begin() + 20, 3, 4.0);
        scale(detail.waits["CPU"], {20, 23}, 0);
        scale(detail.lanes["noise.5"], {50, 55}, 20);
        scale(detail.lanes["noise.10"], {80, 84}, 10);
        Run run = noisyRun(1, detail);
        scale(run.timeline->tps, {20, 23}, 0);
        scale(run.timeline->tps, {50, 55}, 0.7);
        run.activities = {{Activity::Kind::LockWait, 1019.9, 1023, "a lock"}, {Activity::Kind::Vacuum, 1030, 1031}};
        run.checkpoints = {{.startEpoch = 1052}};

        const std::vector<Incident> found = findIncidents(run, {}, 8);
        QCOMPARE(found.size(), 3U);
        QVERIFY(found[0].kind == Incident::Kind::Stall && found[0].fromS == 20 && found[0].toS == 23);
        QCOMPARE(found[0].suspects.spells.size(), 1U);
        QCOMPARE(found[0].suspects.spells[0].subject, "a lock");
        QCOMPARE(found[0].suspects.waits.size(), 1U);
        QCOMPARE(found[0].suspects.waits[0].name, "Lock:relation");
        QVERIFY(found[0].suspects.lanes.empty());

        QVERIFY(found[1].kind == Incident::Kind::Dip && found[1].fromS == 50 && found[1].toS == 55);
        QCOMPARE(found[1].suspects.spells.at(0).kind, Logged::Checkpoint);
        QCOMPARE(found[1].suspects.lanes.at(0).name, "noise.5");
        QVERIFY(found[2].kind == Incident::Kind::Burst && found[2].fromS == 80 && found[2].toS == 84);

        const QStringList lanes = lanesByMovement(run, {});
        QCOMPARE(lanes.size(), 50);
        QCOMPARE(lanes.first(2), (QStringList{"noise.5", "noise.10"}));
    }

    void chanceSeldomNamesALane() {
        constexpr unsigned trials = 100;
        unsigned blamed = 0;
        unsigned invented = 0;
        for (unsigned seed = 0; seed < trials; ++seed) {
            Run run = noisyRun(seed, noisyLanes(seed + trials));
            scale(run.timeline->tps, {40, 41 + seed % 4}, 0);
            for (const Incident& incident : findIncidents(run, {}, 8)) {
                const bool isStall = incident.kind == Incident::Kind::Stall;
                blamed += isStall && !incident.suspects.isEmpty() ? 1 : 0;
                invented += isStall ? 0 : 1;
            }
        }
        qInfo("of %u runs, %u blame a lane, and %u have a dip or burst", trials, blamed, invented);
        QVERIFY(blamed <= 5 && invented <= 5);
    }

    void otherStallsDoNotHideASuspect() {
        RunDetail detail = noisyLanes(2);
        Run run = noisyRun(2, {});
        for (std::size_t start = 5; start < 90; start += 10) {
            scale(detail.lanes["noise.0"], {start, start + 2}, 5);
            scale(run.timeline->tps, {start, start + 2}, 0.1);
        }
        run.detail = std::make_shared<const RunDetail>(detail);

        const std::vector<Incident> found = findIncidents(run, {}, 3);
        QCOMPARE(found.size(), 3U);
        for (const Incident& stall : found) {
            QCOMPARE(stall.suspects.lanes.at(0).name, "noise.0");
        }
    }

    void aShortSpellHasItsInterval() {
        const Run run{.timeline = timelineOf({{4, 900}}),
                      .checkpoints = {{990, 999}, {1000.45, 1000.52}, {1001.6, 1001.9}, {1003.4}}};
        QCOMPARE(spellMask(run, Logged::Checkpoint), (std::vector{false, true, false, true}));
        QVERIFY(spellMask(run, Logged::Vacuum).empty());
    }
};

} // namespace incidents_test

REGISTER_TEST(incidents_test, IncidentsTest)
#include "incidents_test.moc"

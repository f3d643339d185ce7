#include "core/inputs/published.h"
#include "core/wording/comparison_text.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace comparison_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const std::vector<double> sixBefore{1012.5, 987.1, 1003.8, 1041.2, 968.4, 995.0};
const std::vector<double> sixAfter{1090.3, 1049.9, 1101.7, 1098.2, 1061.5, 1040.8};

Runs twoSides(const std::vector<double>& master, const std::vector<double>& patched, bool interleaved = false) {
    Runs runs;
    for (const auto& [variant, values] : {std::pair{"patched", patched}, {"master", master}}) {
        for (std::size_t repeat = 0; repeat < values.size(); ++repeat) {
            Run& run = addRun(runs, {{param::variant, QString(variant)}}, values[repeat]);
            run.latencyAvgMs = 1000 / values[repeat];
            run.pair = interleaved ? QString::number(repeat) : QString();
        }
    }
    return runs;
}

std::vector<Comparison> pointsOf(const Runs& runs, const CompareOptions& options = {}) {
    return compareRuns(refsOf(runs), options).value().candidates.front().comparisons;
}

Runs unpaired(Runs runs) {
    for (Run& run : runs) {
        run.pair.clear();
    }
    return runs;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    // Expected values: SciPy 1.18's ttest_rel and ttest_ind(equal_var=False) on the logarithms.
    void agreesWithSciPy() {
        const Comparison paired = pointsOf(twoSides(sixBefore, sixAfter, true)).front();
        QCOMPARE(*paired.ratio->pairs, 6U);
        COMPARE_NEAR(paired.ratio->value, 1.0723052618, 1e-9);
        COMPARE_NEAR(paired.ratio->interval95()->low, 1.0500562388, 1e-9);
        COMPARE_NEAR(paired.ratio->interval95()->high, 1.0950257063, 1e-9);
        COMPARE_NEAR(*paired.adjustedP, 0.00035868262, 1e-10);

        const Comparison welch = pointsOf(twoSides(sixBefore, {sixAfter.begin(), sixAfter.begin() + 4})).front();
        QVERIFY(!welch.ratio->pairs);
        COMPARE_NEAR(welch.ratio->value, 1.0836535336, 1e-9);
        COMPARE_NEAR(welch.ratio->interval95()->low, 1.0460148632, 1e-9);
        COMPARE_NEAR(welch.ratio->interval95()->high, 1.1226465533, 1e-9);
        COMPARE_NEAR(*welch.adjustedP, 0.00101872715, 1e-10);
    }

    void adjustsAsHolmDoes() {
        const std::vector<double> expected{0.375, 0.125, 0.375, 0.75};
        QVERIFY(holmAdjusted(std::vector{0.15625, 0.03125, 0.125, 0.75}) == expected);
    }

    void givesTheVerdict_data() {
        using Values = std::vector<double>;
        QTest::addColumn<Values>("master");
        QTest::addColumn<Values>("patched");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("a gain") << sixBefore << sixAfter << "faster";
        QTest::newRow("a loss") << sixAfter << sixBefore << "slower";
        QTest::newRow("tight and equal") << Values{1000, 1002, 999} << Values{1001, 998, 1000} << "same";
        QTest::newRow("certain but tiny") << Values{1000, 1001, 999} << Values{1010, 1011, 1009} << "same";
        QTest::newRow("loose and equal") << Values{900, 1100, 1000} << Values{1100, 900, 1000} << "unknown";
        QTest::newRow("one run a side") << Values{100} << Values{2000} << "unknown";
        QTest::newRow("one run on one side") << sixBefore << Values{2000} << "unknown";
        QTest::newRow("no scatter at all") << Values{100, 100} << Values{50, 50} << "slower";
    }
    void givesTheVerdict() {
        QFETCH(std::vector<double>, master);
        QFETCH(std::vector<double>, patched);
        for (const QString metric : {"tps", "latency_avg_ms"}) {
            QTEST(verdictKey(pointsOf(twoSides(master, patched), {.metric = metric}).front().verdict), "verdict");
        }
    }

    void oneStepOfRoundingIsNoVerdict() {
        QCOMPARE(pointsOf(twoSides({0.012, 0.012, 0.012}, {0.013, 0.013, 0.013})).front().verdict, Verdict::Unknown);
    }

    void theMeanOfOneRunIsItsValue() {
        const Ratio ratio = *pointsOf(twoSides({8890}, {17780})).front().ratio;
        QVERIFY(ratio.baselineMean == 8890 && ratio.value == 2);
    }

    void aCopyOfARunIsNoRepeat() {
        const Runs runs = twoSides({1000.123456, 1000.123456}, {1100.654321, 1100.654321});
        const Comparison point = pointsOf(runs).front();
        QCOMPARE(point.verdict, Verdict::Unknown);
        QCOMPARE(point.runIds().size(), 2U);
    }

    void givesNoRatioWhereARunDidNothing() {
        const Runs runs = twoSides({100, 101, 99}, {200, 0, 201});
        const auto all = compareRuns(refsOf(runs), {});
        QVERIFY(!all->candidates.front().comparisons.front().ratio);
        VERIFY_CONTAINS(comparisonHeadline(*all, all->candidates.front()), "gave 0 tps, which counts as slower");
    }

    void keepsThePairsWhenOneRunFailed() {
        Runs runs = twoSides(sixBefore, sixAfter, true);
        runs.front().failure = "the server died";
        QCOMPARE(*pointsOf(runs).front().ratio->pairs, 5U);
        QCOMPARE(pointsOf(runs).front().failed, RunRefs{&runs.front()});
    }

    void identicalVariantsSeldomGetAVerdict_data() {
        QTest::addColumn<double>("deviation");
        QTest::addColumn<double>("drift");
        QTest::newRow("3% noise, 1% drift a run") << 0.03 << 0.01;
        QTest::newRow("1% noise, 0.5% drift a run") << 0.01 << 0.005;
        QTest::newRow("10% noise, -3% drift a run") << 0.10 << -0.03;
    }
    void identicalVariantsSeldomGetAVerdict() {
        QFETCH(double, deviation);
        QFETCH(double, drift);
        Noise noise(deviation, 1);
        int falseSweeps = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            const auto all = compareRuns(refsOf(interleavedSweep({1, 4, 16, 64, 256}, 6, 1, noise, drift)), {});
            falseSweeps += all->count(Verdict::Faster) + all->count(Verdict::Slower) > 0 ? 1 : 0;
        }
        qInfo("of 2000 sweeps: %d with a false verdict", falseSweeps);
        QVERIFY(falseSweeps <= 100);
    }

    void intervalsCoverTheTruthAndAChangeIsFound_data() {
        QTest::addColumn<bool>("interleaved");
        QTest::newRow("paired") << true;
        QTest::newRow("Welch") << false;
    }
    void intervalsCoverTheTruthAndAChangeIsFound() {
        QFETCH(bool, interleaved);
        Noise noise(0.03, 2);
        int covered = 0;
        int found = 0;
        for (int trial = 0; trial < 10000; ++trial) {
            const Runs runs = interleavedSweep({8}, 6, 1.1, noise);
            const Comparison point = pointsOf(interleaved ? runs : unpaired(runs)).front();
            covered += point.ratio->interval95()->low <= 1.1 && 1.1 <= point.ratio->interval95()->high ? 1 : 0;
            found += point.verdict == Verdict::Faster ? 1 : 0;
        }
        qInfo("of 10000 comparisons: %d cover the truth, %d find the change", covered, found);
        COMPARE_NEAR(covered / 10000.0, 0.95, 0.01);
        QVERIFY(found >= 9000);
    }

    void theAdvisedRepeatsUsuallyDecide() {
        // Pairs that gain 4% on average, with a standard deviation of 5%.
        const Comparison pilot = pointsOf(twoSides({100, 100, 100}, {99, 104, 109.4}, true)).front();
        QCOMPARE(pilot.verdict, Verdict::Unknown);
        Noise noise(0.05 / std::sqrt(2), 3);
        int decided = 0;
        for (int trial = 0; trial < 500; ++trial) {
            Runs runs = interleavedSweep({8}, 3 + static_cast<int>(*pilot.moreRepeats), 1.04, noise);
            runs.back().sequential = true;
            decided += pointsOf(runs).front().verdict == Verdict::Faster ? 1 : 0;
        }
        COMPARE_NEAR(decided / 500.0, 0.8, 0.08);
    }

    void takesTheOldStateAsBaseline() {
        const auto all = compareRuns(refsOf(*publishedRuns("reference:clients")), {});
        QCOMPARE(all->baseline, "unpatched");
        const auto& points = all->candidates.front().comparisons;
        QCOMPARE(points.size(), 9U);
        QCOMPARE(*numberParam(points[4].at, param::clients), 16);
        COMPARE_NEAR(points[4].ratio->value, 17.07, 0.005);
        QVERIFY(!points[4].ratio->interval95());
        VERIFY_CONTAINS(comparisonHeadline(*all, all->candidates.front()),
                        "gives 10.6 to 31.6× the tps of unpatched, at all 9 client counts");
    }

    void meetsAnUnpartitionedTableAtItsScale() {
        const auto points = pointsOf(*publishedRuns("reference:partitions"), {.metric = "update_latency"});
        QCOMPARE(points.size(), 7U);
        QCOMPARE(*numberParam(points[0].at, param::partitions), 100);
        COMPARE_NEAR(points[0].ratio->value, 0.557 / 0.056, 1e-9);
    }

    void listsWhatElseDiffers() {
        Runs runs = twoSides({100, 101}, {200, 201});
        for (Run& run : runs) {
            const bool patched = run.tps > 150;
            run.params[param::threads] = patched ? 2.0 : 1.0;
            run.provenance.settings = {{"shared_buffers", "1GB"}};
            if (patched) {
                run.provenance.settings["fsync"] = "off";
            }
        }
        const std::vector<Difference> expected{{"fsync", "", "off"}, {"threads", "1", "2"}};
        QVERIFY(compareRuns(refsOf(runs), {})->candidates.front().differences == expected);
    }

    void neverComparesDifferentLoadsOrOrigins() {
        Runs loads = twoSides({100}, {200});
        loads[0].params[param::clients] = 8.0;
        loads[1].params[param::clients] = 1.0;
        VERIFY_CONTAINS(compareRuns(refsOf(loads), {}).error().cause, "also differ in: clients");

        Runs origins = twoSides({100}, {200});
        origins[0].origin = Origin::Published;
        VERIFY_CONTAINS(compareRuns(refsOf(origins), {}).error().cause, "same conditions");
    }
};

} // namespace comparison_test

REGISTER_TEST(comparison_test, ComparisonTest)
#include "comparison_test.moc"

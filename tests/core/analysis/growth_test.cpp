#include "core/inputs/published.h"
#include "core/wording/fit_text.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace growth_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

using Curve = std::function<double(double)>;

std::vector<SeriesPoint> sweep(const Curve& curve, int sizes = 7, double first = 100) {
    std::vector<SeriesPoint> points;
    for (int doubling = 0; doubling < sizes; ++doubling) {
        const double x = first * std::exp2(doubling);
        points.push_back({.x = x, .values = {curve(x)}});
    }
    return points;
}

/// The law, shifted so that it rises `rise` times over seven doublings from `first`.
Curve rising(Law law, double first, double rise) {
    const Piece bare{.law = law, .b = 1};
    const double b = (rise - 1) / (bare.at(first * 64) - bare.at(first));
    return [=](double x) { return law == Law::Constant ? 1 : 1 + b * (bare.at(x) - bare.at(first)); };
}

QString shapeOf(const Growth& growth) {
    QStringList parts;
    for (const Piece& piece : growth.pieces) {
        parts << QString("%1 %2-%3").arg(lawKey(piece.law)).arg(piece.from).arg(piece.to);
    }
    for (const Cliff& cliff : growth.cliffs) {
        parts << QString("cliff %1-%2").arg(cliff.from).arg(cliff.to);
    }
    return parts.join(", ");
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

    const Runs m_published = *publishedRuns("reference:partitions");

    SweepFit published(const QString& variant, const QString& metric) const {
        const auto fits = *fitSweeps(m_published, param::partitions, metric);
        return *std::ranges::find(fits, variant, [](const SweepFit& fit) { return fit.series.label; });
    }

private slots:
    void readsThePublishedFigures_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("metric");
        QTest::addColumn<QString>("shape");
        QTest::addColumn<double>("firstError");
        const QString cliff = "linear 100-800, linear 1600-6400, cliff 800-1600";
        QTest::newRow("plain UPDATE") << "unpartitioned" << "update_latency" << "linear 100-6400" << 0.020;
        QTest::newRow("plain SELECT") << "unpartitioned" << "select_latency" << "linear 100-6400" << 0.025;
        QTest::newRow("plain INSERT") << "unpartitioned" << "insert_latency" << "constant 100-6400" << 0.028;
        QTest::newRow("UPDATE") << "partitioned" << "update_latency" << "linear 100-400, quadratic 800-6400" << 0.029;
        QTest::newRow("SELECT") << "partitioned" << "select_latency" << cliff << 0.009;
        QTest::newRow("INSERT") << "partitioned" << "insert_latency" << cliff << 0.027;
    }
    void readsThePublishedFigures() {
        QFETCH(QString, variant);
        QFETCH(QString, metric);
        QFETCH(double, firstError);
        const Growth growth = std::get<Growth>(published(variant, metric).law);
        QTEST(shapeOf(growth), "shape");
        COMPARE_NEAR(growth.pieces.front().error, firstError, 0.001);
    }

    void answersInASentence() {
        const SweepFit update = published("partitioned", "update_latency");
        QCOMPARE(fitSentence(update),
                 "UPDATE grows linearly to 400 partitions (6.1 µs each). From 800 to 6400 it grows quadratically.");
        QCOMPARE(fitCaveats(update), {"From 100 to 400 these laws cannot be told apart: linear, n log n."});
        VERIFY_CONTAINS(fitSentence(published("partitioned", "select_latency")),
                        "jumps 2.7 times at a cliff before 1600");
        VERIFY_CONTAINS(fitSentence(published("unpartitioned", "insert_latency")), "stays constant to scale 6400");
    }

    void fitsAFallingRateAsTimePerTransaction() {
        const SweepFit fit = published("unpartitioned", "tps");
        QVERIFY(fit.inverted);
        QCOMPARE(shapeOf(std::get<Growth>(fit.law)), "linear 100-6400");
    }

    void namesTheLawUnderNoise_data() {
        QTest::addColumn<Law>("law");
        QTest::addColumn<double>("first");
        QTest::addColumn<double>("rise");
        for (const Law law : {Law::Constant, Law::Log, Law::Linear, Law::NLogN, Law::Quadratic}) {
            for (const auto& [first, rise] : {std::pair{100, 10}, {100, 60}, {1, 10}, {1000, 20}}) {
                QTest::addRow("%s from %d, %d times", qPrintable(lawKey(law)), first, rise)
                    << law << double(first) << double(rise);
            }
        }
    }
    void namesTheLawUnderNoise() {
        QFETCH(Law, law);
        QFETCH(double, first);
        QFETCH(double, rise);
        Noise noise(0.03, 1);
        const Curve truth = rising(law, first, rise);
        int right = 0;
        int broken = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const Growth growth = fitGrowth(sweep([&](double x) { return truth(x) * noise(); }, 7, first));
            right += growth.pieces.size() == 1 && growth.pieces.front().law == law ? 1 : 0;
            broken += growth.pieces.size() > 1 ? 1 : 0;
        }
        qInfo("of 1000 sweeps: %d right, %d with a break", right, broken);
        QVERIFY(right >= 900);
        QVERIFY(broken <= 100);
    }

    void inventsFewBreaksUnderTwiceTheNoise() {
        Noise noise(0.06, 2);
        int broken = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            broken += fitGrowth(sweep([&](double x) { return (200 + x) * noise(); })).pieces.size() > 1 ? 1 : 0;
        }
        qInfo("of 1000 sweeps: %d with a break", broken);
        QVERIFY(broken <= 100);
    }

    void findsARealCliffUnderNoise() {
        Noise noise(0.03, 3);
        int found = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Growth growth = fitGrowth(sweep([&](double x) { return (50 + x) * (x > 800 ? 2.5 : 1) * noise(); }));
            found += growth.cliffs.size() == 1 && growth.cliffs.front().to == 1600 ? 1 : 0;
        }
        qInfo("of 500 cliffs: %d found", found);
        QVERIFY(found >= 450);
    }

    void namesExactShapes() {
        const auto shape = [](const Curve& curve, int sizes) { return shapeOf(fitGrowth(sweep(curve, sizes))); };
        QCOMPARE(shape([](double x) { return x * std::log(x); }, 3), "nlogn 100-400");
        QCOMPARE(shape([](double x) { return 1 + 0.09 * x / 6400; }, 7), "constant 100-6400");
        QCOMPARE(shape([](double x) { return 1 + 0.13 * x / 6400; }, 7), "linear 100-6400");
        QCOMPARE(shape([](double x) { return x < 600 ? 600 : x; }, 7), "constant 100-400, linear 800-6400");
        QCOMPARE(shape([](double x) { return x < 600 ? 1 : (x < 5000 ? 3 : 9); }, 9),
                 "constant 100-400, constant 800-3200, constant 6400-25600, cliff 400-800, cliff 3200-6400");
    }

    void fitsThousandsOfSizes() {
        std::vector<SeriesPoint> points;
        for (double x = 1; x <= 2000; ++x) {
            points.push_back({.x = x, .values = {5 + x * x}});
        }
        QCOMPARE(shapeOf(fitGrowth(points)), "quadratic 1-2000");
    }

    void admitsTooFewPoints() {
        Runs runs;
        for (const double partitions : {0, 100, 200}) {
            addRun(runs, {{param::partitions, partitions}}, 100).latencyAvgMs = 1 + partitions;
        }
        const SweepFit fit = fitSweeps(runs, param::partitions, "latency_avg_ms")->front();
        QVERIFY(std::get<Growth>(fit.law).pieces.empty());
        QVERIFY(largestWithin(std::get<Growth>(fit.law), 5)->fromPoints);
        VERIFY_CONTAINS(fitSentence(fit), "too few points");
        VERIFY_CONTAINS(fitCaveats(fit).join(' '), "not above 0: 1");
    }

    void findsTheLargestSizeWithinABudget_data() {
        QTest::addColumn<double>("budget");
        QTest::addColumn<double>("size");
        QTest::addColumn<bool>("extrapolated");
        QTest::newRow("between measured sizes") << 4.005 << 300.0 << false;
        QTest::newRow("exactly the last size") << 65.0 << 6400.0 << false;
        QTest::newRow("beyond the last") << 101.005 << 10000.0 << true;
        QTest::newRow("before the first") << 1.505 << 50.0 << true;
        QTest::newRow("under the intercept") << 0.5 << 0.0 << true;
    }
    void findsTheLargestSizeWithinABudget() {
        QFETCH(double, budget);
        const auto limit = largestWithin(fitGrowth(sweep([](double x) { return 1 + x / 100; })), budget);
        QTEST(limit->size, "size");
        QTEST(limit->extrapolated, "extrapolated");
        QVERIFY(!limit->neverReached);
    }

    void goesByThePointsWhereNoLawFits() {
        const std::vector<SeriesPoint> points{{1, {5}}, {2, {8}}, {4, {2}}, {8, {70}}, {16, {90}}};
        const BudgetLimit limit = *largestWithin(fitGrowth(points), 20);
        QCOMPARE(limit.size, 4);
        QVERIFY(limit.fromPoints && !limit.neverReached);
    }

    void goesByThePointsBetweenTwoLaws() {
        const std::vector<SeriesPoint> points{{100, {0.937}},   {200, {1.65}},     {400, {3.295}},   {800, {8.102}},
                                              {1600, {36.996}}, {3200, {147.998}}, {6400, {666.947}}};
        const BudgetLimit limit = *largestWithin(fitGrowth(points), 5);
        QCOMPARE(limit.size, 400);
        QCOMPARE(limit.firstOver.value_or(0), 800);
        QVERIFY(limit.fromPoints && !limit.extrapolated);
    }

    void aMeasuredPointOutranksTheLaw() {
        const Growth growth = fitGrowth(sweep([](double x) { return x == 800 ? 1.05 : 1; }));
        QCOMPARE(largestWithin(growth, 1.04)->size, 400);
    }

    void twoSizesBracketABudget() {
        const std::vector<SeriesPoint> points{{10, {1}}, {100, {9}}};
        QCOMPARE(largestWithin(fitGrowth(points), 5)->firstOver.value_or(0), 100);
    }

    void leavesOutValuesThatWouldOverflow() {
        QCOMPARE(fitGrowth(sweep([](double x) { return x * 1e-300; })).pointsLeftOut, 7U);
        QCOMPARE(fitGrowth(sweep([](double) { return 1; }, 7, 1e100)).pointsLeftOut, 7U);
    }

    void aRepeatOfNoTransactionsDoesNotMakeAPointFaster() {
        Runs runs;
        for (const auto& [scale, tps] : {std::pair{1.0, 800}, {2, 400}, {2, 0}, {4, 200}, {8, 100}}) {
            addRun(runs, {{param::scale, scale}}, tps);
        }
        const Growth growth = std::get<Growth>(fitSweeps(runs, param::scale, "tps")->front().law);
        QCOMPARE(growth.pointsLeftOut, 1U);
        COMPARE_NEAR(growth.pieces.at(0).b, 1.25, 1e-9);
    }

    void keepsABudgetShortOfACliff() {
        const Growth growth = fitGrowth(sweep([](double x) { return x > 800 ? 5 : 1; }));
        QCOMPARE(largestWithin(growth, 2)->size, 800);
        QVERIFY(largestWithin(growth, 6)->neverReached);
    }
};

} // namespace growth_test

REGISTER_TEST(growth_test, GrowthTest)
#include "growth_test.moc"

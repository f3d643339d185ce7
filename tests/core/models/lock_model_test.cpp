#include "core/data/keys.h"
#include "core/inputs/published.h"
#include "core/models/latency_fits.h"
#include "core/models/run_locks.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

namespace lock_model_test {

using namespace benchscope;
using enum StatementKind;
using enum PlanKind;

namespace {

Run runOn(const QString& version, double partitions, const QString& queryMode, std::vector<Statement> statements) {
    return {.params = {{param::partitions, partitions}, {param::queryMode, queryMode}},
            .statements = std::move(statements),
            .provenance = {.facts = {{fact::serverVersion, version}}}};
}

std::vector<LatencyPoint> pointsOf(const std::function<double(double)>& latency) {
    std::vector<LatencyPoint> points;
    for (const double count : {50, 100, 200, 400, 800, 1600, 3200, 6400}) {
        points.push_back({count, latency(count)});
    }
    return points;
}

} // namespace

class LockModelTest : public QObject {
    Q_OBJECT
private slots:
    void countsLocks_data() {
        QTest::addColumn<StatementCase>("statement");
        QTest::addColumn<int>("relation");
        QTest::addColumn<int>("fastpath");
        QTest::newRow("eager INSERT") << StatementCase{11, Insert, Simple, 1000} << 1001 << 16;
        QTest::newRow("delayed INSERT") << StatementCase{12, Insert, GenericReuse, 1000, 3} << 2 << 2;
        QTest::newRow("11 lends slots to indexes") << StatementCase{11, Insert, Simple, 30, 3} << 31 << 13;
        QTest::newRow("10 does not") << StatementCase{10, Insert, Simple, 30, 3} << 31 << 16;
        QTest::newRow("the parent in two modes") << StatementCase{11, Update, GenericReuse, 30, 1} << 32 << 17;
        QTest::newRow("eager planning") << StatementCase{10, Select, Custom, 30, 2} << 91 << 16;
        QTest::newRow("pruned planning") << StatementCase{15, Update, Custom, 30, 3} << 5 << 5;
        QTest::newRow("partitioned indexes") << StatementCase{16, Update, Custom, 30, 3} << 8 << 8;
        QTest::newRow("the sixth execution") << StatementCase{17, Select, GenericBuild, 400, 1} << 802 << 16;
        QTest::newRow("18 has more slots") << StatementCase{18, Select, GenericReuse, 400} << 401 << 64;
        QTest::newRow("in a power of two") << StatementCase{18, Select, GenericReuse, 400, 0, 100} << 401 << 128;
        QTest::newRow("a plain table") << StatementCase{11, Update, Simple, 0, 2} << 3 << 3;
    }
    void countsLocks() {
        QFETCH(StatementCase, statement);
        QFETCH(int, relation);
        QFETCH(int, fastpath);
        QCOMPARE(countLocks(statement)->relation, relation);
        QCOMPARE(countLocks(statement)->fastpath, fastpath);
        QVERIFY(peakLocks(statement.partitions, statement.indexes) >= relation);
    }

    void refusesWhatItDoesNotCover() {
        VERIFY_CONTAINS(countLocks({.version = 9}).error().cause, "versions from 10");
        VERIFY_CONTAINS(countLocks({.partitions = -1}).error().cause, "partitions");
        VERIFY_CONTAINS(countLocks({.indexes = 1'000'000}).error().cause, "indexes");
    }

    void estimatesPlannerMemory() {
        COMPARE_NEAR(plannerMemoryBytes({11, Update, Simple, 6400}), 14.3e9, 0.1e9);
        COMPARE_NEAR(plannerMemoryBytes({13, Update, GenericBuild, 400}), 56e6, 1);
        QVERIFY(plannerMemoryBytes({13, Update, Custom, 6400}) < 1000);
        QCOMPARE(plannerMemoryBytes({14, Update, GenericBuild, 6400}), 0);
    }

    void readsVersions() {
        QCOMPARE(majorVersion("15.18 (Debian 15.18-0+deb12u1)"), 15);
        QCOMPARE(majorVersion("19devel"), 19);
        QCOMPARE(majorVersion("9.6.3"), 9);
        QVERIFY(!majorVersion("latest"));
        QVERIFY(!majorVersion("12abc"));
    }

    void addsUpATransaction() {
        Run run = runOn(
            "11.5", 100, "prepared",
            {{"BEGIN"}, {"UPDATE a SET v = 1"}, {"select v\nfrom a"}, {"SELECT now()"}, {"INSERT INTO h VALUES (1)"}});
        QCOMPARE(predictedLocks(run), 303);
        run.provenance.facts[fact::serverVersion] = "18.1";
        QCOMPARE(predictedLocks(run), 6);
        run.params[param::planCacheMode] = "force_generic_plan";
        QCOMPARE(predictedLocks(run), 204);
        run.provenance.facts.clear();
        QVERIFY(!predictedLocks(run));
    }

    void readsAScriptAndKnowsPgbenchsTables() {
        Run run = runOn("11.5", 100, "simple", {});
        run.provenance.scripts = {{"s", "\\set a 1\n-- update nothing\nINSERT INTO pgbench_history VALUES (:a);\n"
                                        "SELECT 1 FROM pgbench_accounts;"}};
        QCOMPARE(predictedLocks(run), 1 + 201);
    }

    void recoversConstantsAndABreak() {
        const auto model = fitLatencyModel(pointsOf([](double n) { return 0.05 + n * (n < 1000 ? 0.001 : 0.003); }),
                                           PartitionWork::Each);
        QCOMPARE(model->pieces.size(), 2U);
        QCOMPARE(model->pieces[1].from, 1600);
        COMPARE_NEAR(model->baseMs, 0.05, 1e-6);
        COMPARE_NEAR(model->pieces[1].perPartitionMs, 0.003, 1e-8);
    }

    void findsNoBreakInAParabolaOrInNoise() {
        const auto exact =
            fitLatencyModel(pointsOf([](double n) { return 1 + 0.01 * n + 1e-5 * n * n; }), PartitionWork::EachPair);
        QCOMPARE(exact->pieces.size(), 1U);
        COMPARE_NEAR(exact->pieces[0].perPairMs, 1e-5, 1e-10);
        double noise = 0.15;
        const auto noisy = pointsOf([&](double n) { return (1 + 0.01 * n) * (1 + (noise = -noise)); });
        QCOMPARE(fitLatencyModel(noisy, PartitionWork::Each)->pieces.size(), 1U);
    }

    void keepsConstantsFromGoingNegative() {
        const auto model = fitLatencyModel(pointsOf([](double n) { return 10 - 0.001 * n; }), PartitionWork::Each);
        QCOMPARE(model->pieces[0].perPartitionMs, 0);
    }

    void explainsThePublishedLatencies() {
        const Runs runs = *publishedRuns("reference:partitions");
        const auto fits = fitLatencies(runs);
        QCOMPARE(fits.size(), 3U);
        for (const LatencyFit& fit : fits) {
            QVERIFY(fit.versionAssumed);
            QCOMPARE(fit.model.pieces.back().from, 1600);
            QVERIFY(fit.model.worstError < 0.15);
            QVERIFY(std::abs(fit.heldOut->error()) < 0.2);
        }
        COMPARE_NEAR(fits[2].model.pieces[0].perPartitionMs, 0.000705, 1e-5);
    }

    void leavesTheLargestCountOutOfItsPrediction() {
        Runs runs;
        for (const double count : {100, 200, 400, 800}) {
            runs.push_back(runOn("11.5", count, "simple", {{"INSERT", count == 800 ? 16 : count / 100}}));
        }
        COMPARE_NEAR(fitLatencies(runs).at(0).heldOut->error(), -0.5, 1e-6);
        for (Run& run : runs) {
            run.provenance.facts[fact::serverVersion] = "12.3";
        }
        QCOMPARE(fitLatencies(runs, 11).at(0).work, PartitionWork::One);
    }
};

} // namespace lock_model_test

REGISTER_TEST(lock_model_test, LockModelTest)
#include "lock_model_test.moc"

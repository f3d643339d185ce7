#include "core/charts/routing_panels.h"
#include "core/data/keys.h"
#include "core/findings/findings.h"
#include "core/inputs/published.h"
#include "core/models/run_locks.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

namespace lock_findings_test {

using namespace benchscope;

namespace {

/// INSERTs into 1000 partitions at several client counts, whose probe saw one lock more than the model has.
Runs clientSweep(const QString& version) {
    Runs runs;
    for (const double clients : {1, 2, 4}) {
        runs.push_back({.id = std::ssize(runs) + 1,
                        .params = {{param::partitions, 1000.0}, {param::clients, clients}},
                        .tps = 500,
                        .metrics = {{metric::relationLocks, 1002}},
                        .provenance = {.scripts = {{"insert", "INSERT INTO history VALUES (1);"}},
                                       .facts = {{fact::serverVersion, version}}}});
    }
    return runs;
}

std::vector<Finding> lockFindingsOf(const Runs& runs) {
    std::vector<Finding> found = findings(runs);
    std::erase_if(found, [](const Finding& finding) { return finding.kind != "locks"; });
    return found;
}

} // namespace

class LockFindingsTest : public QObject {
    Q_OBJECT
private slots:
    void theProbeWinsOverTheModel() {
        const auto measured = [](const QString& sql, const Params& params, double locks, double fastpath) {
            Runs runs = clientSweep("19beta1");
            for (Run& run : runs) {
                run.params.insert(params.begin(), params.end());
                run.provenance.scripts = {{"a.sql", sql}};
                run.metrics = {{metric::relationLocks, locks}, {metric::fastpathLocks, fastpath}};
            }
            return runs;
        };
        const auto generic = [](const QString& mode) {
            return Params{{param::queryMode, mode}, {param::planCacheMode, QString("force_generic_plan")}};
        };

        const Runs unpruned = measured("SELECT * FROM t ORDER BY at LIMIT :n;", {}, 3001, 128);
        VERIFY_CONTAINS(lockFindingsOf(unpruned).at(0).sentence, "each transaction takes 3001 locks, 2873 of them");
        const Figure figure = locksFigure(unpruned, {});
        QCOMPARE(figure.size(), 1U);
        QCOMPARE(figure[0].charts.at(0).series.size(), 1U);

        QVERIFY(lockFindingsOf(measured("SELECT * FROM t WHERE b = :b;", generic("prepared"), 2, 2)).empty());
        QCOMPARE(predictedLocks(measured("SELECT * FROM t\nWHERE a = 7;", generic("prepared"), 2, 2).front()), 2);

        const Runs extended = measured("SELECT * FROM t\nWHERE a = :a;", generic("extended"), 1001, 128);
        VERIFY_CONTAINS(lockFindingsOf(extended).at(0).sentence, "each SELECT takes 1001 locks, 873 of them");
    }

    void setsMeasuredBesidePredicted() {
        const auto found = lockFindingsOf(clientSweep("11.5"));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].sentence, "With 1000 partitions, each INSERT takes 1001 locks, 985 of them in the shared "
                                    "table; from PostgreSQL 12 it takes 2.");
        VERIFY_CONTAINS(found[0].evidence, "held 1002 relation locks");
        VERIFY_CONTAINS(found[0].evidence, "predicts 1001");
        QCOMPARE(found[0].runIds.size(), 3U);
    }

    void saysNothingWhereTheFastPathSufficesOrTheVersionIsNotCovered() {
        QVERIFY(lockFindingsOf(clientSweep("12.3")).empty());
        QVERIFY(lockFindingsOf(clientSweep("19devel")).empty());
    }

    void blamesAForcedGenericPlan() {
        Run run = clientSweep("18.1").front();
        run.statements = {{"SELECT v FROM t WHERE id = :id", 1}};
        run.params.insert({{param::queryMode, "prepared"}, {param::planCacheMode, "force_generic_plan"}});
        VERIFY_CONTAINS(lockFindingsOf({run}).at(0).sentence,
                        "937 of them in the shared table; with a custom plan it takes 2");
    }

    void saysWhatItAssumesOfPublishedRuns() {
        const auto found = lockFindingsOf(*publishedRuns("reference:clients"));
        QCOMPARE(found.size(), 1U);
        VERIFY_CONTAINS(found[0].sentence, "unpatched: If the server is older than PostgreSQL 12");
        VERIFY_CONTAINS(found[0].sentence, "at least 1001 locks");
        VERIFY_CONTAINS(found[0].evidence, "not measured");
    }

    void guessesAtAnUnknownServerOnlyWhereItSlowsDown() {
        Runs runs{{.id = 1, .params = {{param::partitions, 100.0}}, .tps = 1000},
                  {.id = 2, .params = {{param::partitions, 1000.0}}, .tps = 900}};
        QVERIFY(lockFindingsOf(runs).empty());
        runs.back().tps = 100;
        QCOMPARE(lockFindingsOf(runs).size(), 1U);
        runs.front().params[fact::serverVersion] = runs.back().params[fact::serverVersion] = "19devel";
        QVERIFY(lockFindingsOf(runs).empty());
    }

    void doesNotBlamePartitionsForManyIndexes() {
        Run run = clientSweep("16.1").front();
        run.statements = {{"SELECT v FROM t WHERE id = :id", 1}};
        run.params[param::indexes] = 20.0;
        QVERIFY(lockFindingsOf({run}).empty());
    }

    void drawsProbesAndModelApart() {
        const Figure figure = locksFigure(clientSweep("11.5"), {});
        const std::vector<ChartSeries>& series = figure.at(1).charts.at(0).series;
        QCOMPARE(series.size(), 2U);
        QCOMPARE(series[0].origin, Origin::Measured);
        QCOMPARE(series[0].points.at(0).y, 1002);
        QCOMPARE(series[1].origin, Origin::Modelled);
        QCOMPARE(series[1].points.at(0).y, 1001);
    }
};

} // namespace lock_findings_test

REGISTER_TEST(lock_findings_test, LockFindingsTest)
#include "lock_findings_test.moc"

#include "core/charts/lock_panels.h"
#include "core/data/keys.h"
#include "core/models/run_locks.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

namespace lock_chart_test {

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

} // namespace

class LockChartTest : public QObject {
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
        const Figure figure = locksFigure(unpruned, {});
        QCOMPARE(figure.size(), 1U);
        QCOMPARE(figure[0].charts.at(0).series.size(), 1U);

        QCOMPARE(predictedLocks(measured("SELECT * FROM t\nWHERE a = 7;", generic("prepared"), 2, 2).front()), 2);

        const Runs extended = measured("SELECT * FROM t\nWHERE a = :a;", generic("extended"), 1001, 128);
        QCOMPARE(predictedLocks(extended.front()), 1001);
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

} // namespace lock_chart_test

REGISTER_TEST(lock_chart_test, LockChartTest)
#include "lock_chart_test.moc"

#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace gate_test {

using namespace benchscope::test;

namespace {

/// Three repeats of a point, as the JSON that `show` writes. `more` are further keys of each run.
QJsonArray point(const QString& variant, int clients, double tps, const QJsonObject& more = {}) {
    QJsonArray runs;
    for (const double noise : {0.0, 0.001, -0.001}) {
        QJsonObject run = more;
        run["params"] = QJsonObject{{"variant", variant}, {"clients", clients}};
        if (!more.contains("failure")) {
            run["tps"] = tps * (1 + noise);
            run["latency_avg_ms"] = 1000 / (1 + tps * (1 + noise));
        }
        runs << run;
    }
    return runs;
}

Outcome compare(const QList<QJsonArray>& points, const QStringList& options) {
    QJsonArray runs;
    for (const QJsonArray& repeats : points) {
        for (const QJsonValue run : repeats) {
            runs << run;
        }
    }
    return runProgram(QStringList{"compare", "-", "--by", "variant", "--format", "json"} + options,
                      QJsonDocument(QJsonObject{{"runs", runs}}).toJson());
}

QJsonValue lastComparison(const Outcome& outcome) {
    return outcome.json()["comparisons"].toArray().last();
}

} // namespace

class GateTest : public QObject {
    Q_OBJECT

private slots:
    void aBrokenCandidateNeverPasses_data() {
        QTest::addColumn<QJsonArray>("atTwoClients");
        QTest::addColumn<QString>("verdict");
        const QJsonObject failure{{"failure", "a client aborted"}};
        const QJsonObject aborted{{"warnings", QJsonArray{QJsonObject{{"code", "aborted"}, {"message", "lost"}}}}};
        QTest::newRow("failed") << point("patched", 2, 0, failure) << "slower";
        QTest::newRow("failed once") << (point("patched", 2, 200) << point("patched", 2, 0, failure).first())
                                     << "slower";
        QTest::newRow("lost clients") << point("patched", 2, 200, aborted) << "slower";
        QTest::newRow("0 tps") << point("patched", 2, 0) << "slower";
        QTest::newRow("missing") << QJsonArray() << "unknown";
    }
    void aBrokenCandidateNeverPasses() {
        QFETCH(QJsonArray, atTwoClients);
        QFETCH(QString, verdict);
        const QList points{point("master", 1, 100), point("master", 2, 200), point("patched", 1, 100), atTwoClients};
        for (const char* metric : {"tps", "latency_avg_ms"}) {
            const Outcome outcome = compare(points, {"--fail-on", "slower", "--metric", metric});
            QCOMPARE(outcome.status, 1);
            QCOMPARE(lastComparison(outcome)["at"]["clients"], 2);
            QCOMPARE(lastComparison(outcome)["verdict"], verdict);
        }
    }

    void aCandidateThatAlwaysFailedIsSlower() {
        const QList points{point("master", 1, 100), point("patched", 1, 0, {{"failure", "the server ended"}})};
        const Outcome outcome = compare(points, {"--fail-on", "slower"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(lastComparison(outcome)["fault"], "candidate_failed");
    }

    void aSoundCandidatePasses() {
        QCOMPARE(compare({point("master", 1, 100), point("patched", 1, 100)}, {"--fail-on", "slower,unknown"}).status,
                 0);
    }

    void theBaselineIsNotGuessedFromOrder() {
        const QList points{point("fix", 1, 500), point("upstream", 1, 1000)};
        const Outcome guessed = compare(points, {"--fail-on", "slower,unknown"});
        QCOMPARE(guessed.status, 2);
        VERIFY_CONTAINS(guessed.err, "--baseline, as one of: fix, upstream");
        QCOMPARE(compare(points, {"--fail-on", "slower", "--baseline", "upstream"}).status, 1);
        QCOMPARE(compare(points, {}).status, 0);
    }

    void aGateThatCannotTripSaysSo() {
        const QList<QJsonArray> single{QJsonArray() << point("master", 1, 1000).first(),
                                       QJsonArray() << point("patched", 1, 1).first()};
        const Outcome outcome = compare(single, {"--fail-on", "slower"});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "cannot trip");
    }

    void aSideThatFailsMoreIsNotFaster() {
        const QList points{point("master", 1, 100, {{"transactions", 1000}, {"failed", 0}}),
                           point("patched", 1, 200, {{"transactions", 260}, {"failed", 740}})};
        for (const char* baseline : {"master", "patched"}) {
            const Outcome outcome = compare(points, {"--metric", "latency_avg_ms", "--baseline", baseline});
            QCOMPARE(lastComparison(outcome)["verdict"], "unknown");
            VERIFY_CONTAINS(outcome.json()["answers"][0]["headline"].toString(), "No verdict, as one side lost");
            VERIFY_CONTAINS(outcome.err, "74.0% of the transactions failed");
        }
    }

    void aMetricWithNoDirectionGetsNoVerdict() {
        const QList points{point("master", 1, 100, {{"metrics", QJsonObject{{"relation_locks", 13}}}}),
                           point("patched", 1, 100, {{"metrics", QJsonObject{{"relation_locks", 241}}}})};
        const QJsonValue undirected = lastComparison(compare(points, {"--metric", "relation_locks"}));
        QCOMPARE(undirected["verdict"], "unknown");
        COMPARE_NEAR(undirected["low"].toDouble(), 241.0 / 13, 1e-9);
        COMPARE_NEAR(undirected["high"].toDouble(), 241.0 / 13, 1e-9);

        const QStringList gate{"--metric", "relation_locks", "--fail-on", "slower"};
        QCOMPARE(compare(points, gate).status, 2);
        QCOMPARE(compare(points, gate + QStringList{"--better", "relation_locks=lower"}).status, 1);
        QCOMPARE(compare(points, gate + QStringList{"--better", "relation_locks=higher"}).status, 0);
    }

    void rowsOfSizesRise() {
        const Outcome outcome = runProgram({"compare", "-", "--by", "variant", "--format", "csv"},
                                           "variant,buffers,tps\nmaster,128MB,3\nmaster,1GB,4\nmaster,16MB,2\n"
                                           "patched,128MB,3\npatched,1GB,4\npatched,16MB,2\n");
        QVERIFY2(outcome.out.contains(QRegularExpression("\n16MB.*\n128MB.*\n1GB")), qPrintable(outcome.out));
    }
};

} // namespace gate_test

REGISTER_TEST(gate_test, GateTest)
#include "gate_test.moc"

#include "core/bench/stored_sweeps.h"
#include "core/data/keys.h"
#include "core/data/query_plan.h"
#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QJsonArray>

namespace own_tables_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// Twelve months of four hash partitions each, with 100,000 rows and an index.
const QString events = sourcePath("tests/fixtures/experiments/events.sql");
const QByteArray onEvents = "setup_file = '" + events.toUtf8() + "'\n";

Outcome prune(const QString& query, const QString& ddl = events) {
    return runProgram({"model", "prune", "--ddl", ddl, "--query", query, "--format", "json"});
}

QString scannedIn(const QJsonValue& execution) {
    return execution["scanned"].toVariant().toStringList().join(u' ');
}

} // namespace

class OwnTablesTest : public QObject {
    Q_OBJECT
private slots:
    void aServerNamesThePartitionsAndCountsTheLocks() {
        const Outcome outcome =
            prune("SELECT * FROM events WHERE at BETWEEN '2026-02-15' AND '2026-03-10' AND tenant = 7");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QJsonValue json = outcome.json();
        QVERIFY2(scannedIn(json).contains(QRegularExpression(R"(^events_2026_02_h(\d) events_2026_03_h\1$)")),
                 qPrintable(outcome.out));
        QCOMPARE(json["partitions"].toInt(), 48);
        QCOMPARE(json["basis"].toString(), "measured");

        // A generic plan prunes as well, but only after it has locked every partition.
        QVERIFY(json["relation_locks"].toInt() < 16 && json["custom"]["relation_locks"].toInt() < 16);
        QCOMPARE(scannedIn(json["generic_reuse"]), scannedIn(json));
        QVERIFY(json["generic_reuse"]["relation_locks"].toInt() > 48);
    }

    void anyKeyAndAnyStatementWillDo_data() {
        QTest::addColumn<QString>("scanned");
        QTest::newRow("INSERT INTO s.t VALUES ('b')") << "s.other";
        QTest::newRow("DELETE FROM s.t WHERE k IN ('a', 'it''s')") << "s.A b";
        QTest::newRow("SELECT * FROM plain JOIN s.t USING (k)") << "s.A b s.other";
        QTest::newRow("SELECT * FROM s.t WHERE k = (SELECT 'b'::text)") << "s.other";
        QTest::newRow("SELECT * FROM plain") << "";
    }
    void anyKeyAndAnyStatementWillDo() {
        const BenchFolder folder;
        const QString ddl = writeFile(
            folder.path("t.sql"), "CREATE SCHEMA s; CREATE TABLE plain (k text);\n"
                                  "CREATE TABLE s.t (k text) PARTITION BY LIST (k);\nALTER TABLE s.t OWNER TO shop;\n"
                                  "CREATE TABLE s.\"A b\" (k text);\nALTER TABLE s.t ATTACH PARTITION s.\"A b\" FOR "
                                  "VALUES IN ('a', 'it''s');\n"
                                  "CREATE TABLE s.other PARTITION OF s.t DEFAULT;\nGRANT SELECT ON s.t TO reader;\n");
        const Outcome outcome = prune(QTest::currentDataTag(), ddl);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QTEST(scannedIn(outcome.json()), "scanned");
    }

    void whatIsAddedToADumpIsRun() {
        const BenchFolder folder;
        const QString ddl = writeFile(
            folder.path("t.sql"),
            "--\n-- PostgreSQL database dump\n--\nCREATE OR REPLACE VIEW gone.v AS\nSELECT\n NULL::int AS k;\nDROP "
            "TABLE public.t;\n"
            "-- Name: public; Type: SCHEMA; Schema: -\nCREATE SCHEMA public;\n"
            "-- Name: t; Type: TABLE; Schema: public\nCREATE TABLE public.t (k int) PARTITION BY LIST (k);\n"
            "-- Name: TABLE t; Type: ACL; Schema: public\nGRANT ALL ON public.t TO shop;\n"
            "-- PostgreSQL database dump complete\nCREATE TABLE public.added PARTITION OF public.t DEFAULT;\n");
        const Outcome outcome = prune("TABLE t", ddl);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(scannedIn(outcome.json()), "added");
    }

    void faultsOfTheDdlAndTheQueryAreNamed() {
        const BenchFolder folder;
        const QString ddl = writeFile(folder.path("t.sql"), "CREATE TABLE t (k int);\n\nCREATE TABEL u (k int);\n");
        const Outcome outcome = prune("SELECT 1", ddl);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "t.sql:3: syntax error");
        VERIFY_CONTAINS(prune("SELECT * FROM events WHERE at = $1").err, "write a value in place of $1");
    }

    void eachQueryIsTimedAloneUnderEachVariant() {
        const BenchFolder folder;
        const Outcome outcome =
            folder.run(onEvents + "repeats = 3\nexecutions = 3\nsettings.enable_partition_pruning = ['on', 'off']\n"
                                  "[[queries]]\nname = 'day'\nsql = \"SELECT count(*) FROM events WHERE at = "
                                  "'2026-03-01' AND tenant = 1\"\n"
                                  "[[queries]]\nsql = '''\n-- nap\nSELECT pg_sleep(0.02);\n'''",
                       {"--format", "json"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QJsonValue answer = outcome.json()["answers"][0];
        QCOMPARE(answer["question"].toString(), "queries");
        VERIFY_CONTAINS(answer["headline"].toString(),
                        QRegularExpression("^day is .*× slower with enable_partition_pruning=off"));
        VERIFY_CONTAINS(answer["why"].toString(), "It scans 48 of 48 partitions, against 1 of 48.");

        const Runs runs = folder.runs();
        QCOMPARE(runs.size(), 12);
        QCOMPARE(textParam(runs.back().params, "query"), "nap");
        QVERIFY(runs.back().latencyAvgMs >= 20 && runs.back().metrics.at("execution_ms") >= 20 && !runs.back().tps);
        QVERIFY(runs.back().metrics.at("planning_ms") < 20 && runs.front().metrics.at(cost::bufferHits) > 0);
        QVERIFY(runs[1].metrics.at("relation_locks") > 10 * runs[0].metrics.at("relation_locks"));

        // The 48 scans are folded into a few steps.
        const QueryPlan plan = planFromText(runs[1].detail->attachments.at(attachment::plan));
        QVERIFY(plan.size() < 8);
        QCOMPARE(std::transform_reduce(plan.begin(), plan.end(), 0, std::plus(), std::mem_fn(&PlanStep::partitions)),
                 48);
        for (const QString file : {"plan.svg", "plan.png", "plan.pdf", "plan.csv", "plan.html"}) {
            QCOMPARE(runProgram({"export", folder.study(), "--chart", "plan", "-o", folder.path(file)}).status, 0);
        }
        VERIFY_CONTAINS(readFile(folder.path("plan.csv")), "48 partitions");
        VERIFY_CONTAINS(runProgram({"run", folder.study(), "--resume"}).err, "holds already: 12.");
    }

    void aQueryThatFailsEverywhereIsBlamedOnNoVariant() {
        const BenchFolder folder;
        const Outcome outcome =
            folder.run("settings.jit = ['on', 'off']\n[[queries]]\nsql = 'SELECT 1; SELECT :unset'");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.out.simplified(),
                        QRegularExpression("^query_2 failed on both sides.*a :variable there has no value"));
    }

    void aPreparedQueryIsTimedWithItsLastingPlan() {
        const BenchFolder folder;
        const Outcome outcome =
            folder.run(onEvents + "query_mode = 'prepared'\nvariables.day = '2026-03-01'\n"
                                  "settings.plan_cache_mode = ['force_custom_plan', 'force_generic_plan']\n"
                                  "[[queries]]\nsql = \"SELECT count(*) FROM events WHERE at = :'day'\"");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));

        const Runs runs = folder.runs();
        QCOMPARE(runs.at(1).metrics.at("partitions_scanned"), 4);
        QVERIFY(runs[0].metrics.at("relation_locks") < 16 && runs[1].metrics.at("relation_locks") > 48);
    }

    void theHighestRateIsOneThatWasRun() {
        const BenchFolder folder;
        const QByteArray experiment = "clients = 2\nduration = 1\nrate = { find = 'highest', p50_ms = 15 }\n"
                                      "[[scripts]]\nsql = 'SELECT pg_sleep(0.005)'";
        const Outcome outcome = folder.run(experiment, {"--format", "json"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QJsonValue answer = outcome.json()["answers"][0];
        QCOMPARE(answer["question"].toString(), "rate");

        const Runs runs = folder.runs();
        QVERIFY(runs.size() >= 6 && runs.size() <= 14);
        int atAnswer = 0;
        for (const Run& run : runs) {
            if (numberParam(run.params, "rate") == answer["value"].toDouble()) {
                QVERIFY(metricValue(run, "p50_ms") <= 15);
                ++atAnswer;
            }
        }
        QVERIFY(atAnswer > 0);

        QCOMPARE(folder.run(experiment, {"--resume"}).status, 0);
        QCOMPARE(folder.runs().size(), runs.size());
        QCOMPARE(bench::storedSweeps(folder.study())->at(0).runsLeft, 0);
        QCOMPARE(runProgram({"export", folder.study(), "--chart", "rate", "-o", folder.path("rate.svg")}).status, 0);
        VERIFY_CONTAINS(readFile(folder.path("rate.svg")), "limit: 15 ms");

        QCOMPARE(runProgram({"edit", folder.study(), "--run", QString::number(runs.back().id), "--remove"}).status, 0);
        QCOMPARE(bench::storedSweeps(folder.study())->at(0).runsLeft, 1);
    }

    void theRestOfPgbenchIsReached() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "schema = 'pgbench'\nclients = 2\ntransactions = 40\nreconnect = [false, true]\nfillfactor = 70\n"
            "latency_limit = '1ms'\nmax_tries = 3\n[[scripts]]\nsql = '''\nSELECT pg_sleep(0.002), 1 / count(*) FROM "
            "pg_class "
            "WHERE reloptions = '{fillfactor=70}';\n'''");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));

        for (const Run& run : folder.runs()) {
            QCOMPARE(run.transactions, 80);
            QCOMPARE(run.metrics.at(metric::late), 80);
            QCOMPARE(run.retried, 0);
            QVERIFY(run.tps > 0 && !run.metrics.contains(metric::durationS));
        }
        VERIFY_CONTAINS(folder.runs().at(1).detail->output, "including reconnection times");
    }

    void checkNamesEachBrokenScriptAndStoresNothing() {
        const BenchFolder folder;
        const QByteArray good = "duration = '1h'\nsetup = 'CREATE TABLE t (k int)'\n[[scripts]]\nsql = 'TABLE t'\n";
        const Outcome outcome = folder.run(good + "[[scripts]]\nsql = '''\nSELECT 1;\n\nSELECT x\n  FROM t;\n'''\n"
                                                  "[[scripts]]\nsql = '\\set a ('",
                                           {"--check"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(
            outcome.err,
            QRegularExpression("trial.toml:9: .*column \"x\" does not exist\n.*trial.toml:13: .*syntax error"));
        QCOMPARE(folder.run(good, {"--check"}).status, 0);
        QVERIFY(!QFile::exists(folder.study()));
        QCOMPARE(folder.leftovers(), QStringList());
    }

    void aFailedSetupIsTriedOnce() {
        const BenchFolder folder;
        const QString tries = writeFile(folder.path("tries"), "");
        QFile::setPermissions(tries, QFile::permissions(tries) | QFile::WriteOther);
        const Outcome outcome = folder.run(
            "clients = [1, 2]\nrepeats = 2\nvariables.n = [1, 2]\nsetup = '''\nCOPY (SELECT :n) TO PROGRAM 'cat >> " +
            tries.toUtf8() + "';\ncreate tabel t ();\n'''\n[[scripts]]\nsql = 'SELECT 1'");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(readFile(tries), "1\n");
        QCOMPARE(outcome.err.count("trial.toml:6: the set-up failed"), 1);
        QCOMPARE(folder.runs().size(), 8);
    }

    void allMistakesOfAFileAreListedTogether() {
        const BenchFolder folder;
        const Outcome outcome =
            folder.run("client = 4\nduration = 60s\nprotocol = 'prepared'\nshared_buffers = '1GB'\n[settings]\n"
                       "clients = 4\njit = [on, off]\nshared_bufers = '1GB'\nzzz = 1\n"
                       "[[scripts]]\nsql = \"\"\"\n\\set a 1\n\"\"\"\nrepeats = 3\n");
        QCOMPARE(outcome.status, 2);
        const QStringList cures{":1: .*\"clients\"$",
                                ":2: .*duration = \"60s\"$",
                                ":3: .*use query_mode$",
                                ":4: .*under \\[settings\\]",
                                ":6: .*above the first",
                                ":7: .*\\[\"on\", \"off\"\\]$",
                                ":8: .*\"shared_buffers\"$",
                                ":9: .*\"zzz\"$",
                                ":12: .*'''",
                                ":14: .*above the first"};
        const QStringList lines = outcome.err.trimmed().split(u'\n');
        QCOMPARE(lines.size(), cures.size());
        for (qsizetype place = 0; place < lines.size(); ++place) {
            VERIFY_CONTAINS(lines[place], QRegularExpression(cures[place]));
        }
    }
};

} // namespace own_tables_test

REGISTER_TEST(own_tables_test, OwnTablesTest)
#include "own_tables_test.moc"

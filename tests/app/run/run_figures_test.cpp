#include "core/bench/builds/installation.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/platform/cores.h"
#include "tests/app/run/bench_folder.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <QJsonArray>

namespace run_figures_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// The experiment's only script.
QByteArray script(const QByteArray& sql) {
    return "\n[[scripts]]\nsql = '''" + sql + "\n'''\n";
}

/// A build that differs from the installed one in its server binary: its version() says "patched by".
QString patchedBuild(const BenchFolder& folder, const bench::Program& installed) {
    const QString bin = folder.makeFolder("patched");
    for (const QString name : {"postgres", "initdb", "pgbench"}) {
        QByteArray binary = readFile(installed.sibling(name));
        binary.replace(", compiled by ", ",  patched by ");
        QFile::setPermissions(writeFile(bin + '/' + name, binary), QFile::permissions(installed.path));
    }
    return bin;
}

} // namespace

/// Each test makes real runs whose right figures are known beforehand.
class RunFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void comparesTwoBuilds() {
        const BenchFolder folder;
        const bench::Program installed = bench::findInstalled("postgres").value();
        const QStringList builds{"--bindir", "master=" + installed.sibling(""), "--bindir",
                                 "patched=" + patchedBuild(folder, installed)};
        const Outcome outcome =
            folder.run("duration = 1\nrepeats = 3" +
                           script("SELECT pg_sleep(CASE WHEN version() ~ 'patched' THEN 0.2 ELSE 0.04 END)"),
                       builds);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));

        const Outcome gate =
            runProgram({"compare", folder.study(), "--by", "variant", "--fail-on", "slower", "--format", "json"});
        QCOMPARE(gate.status, 1);
        const QJsonValue comparison = gate.json()["comparisons"].toArray().first();
        QCOMPARE(comparison["candidate"], "patched");
        QCOMPARE(comparison["pairs"], 3);
        COMPARE_NEAR(comparison["ratio"].toDouble(), 0.25, 0.15);
    }

    void keepsAClientAndItsBackendOnOneCore_data() {
        QTest::addColumn<QString>("placement");
        QTest::newRow("by default") << "together";
        QTest::newRow("free") << "free";
    }
    void keepsAClientAndItsBackendOnOneCore() {
        QFETCH(QString, placement);
        const Cores all = allowedCores();
        if (all.size() < 2) {
            QSKIP("This needs two cores.");
        }
        const Cores expected = placement == "free" ? all : Cores{all.front()};

        const BenchFolder folder;
        QProcess program;
        folder.start(program, "duration = 3\nsetup = 'CREATE TABLE t AS SELECT 1'\n" +
                                  QByteArray(placement == "free" ? "placement = 'free'\n" : "") +
                                  "settings = {parallel_setup_cost = 0, parallel_tuple_cost = 0, "
                                  "min_parallel_table_scan_size = 0, parallel_leader_participation = false}" +
                                  script("SELECT count(*) FROM t WHERE pg_sleep(0.5) IS NULL"));
        QCOMPARE(allowedCores(awaitLoad(program)), expected);

        const int server = childrenNamed(program, "postgres").value(0);
        const auto coresOf = [&](const QByteArray& title) {
            for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
                const bool isChild = processFile(pid.toInt(), "stat").split(' ').value(3).toInt() == server;
                if (isChild && processFile(pid.toInt(), "cmdline").contains(title)) {
                    return allowedCores(pid.toInt());
                }
            }
            return Cores();
        };
        QVERIFY(QTest::qWaitFor([&] { return coresOf("parallel worker") == all; }, 10'000));
        QVERIFY(QTest::qWaitFor([&] { return coresOf("[local] SELECT") == expected; }, 10'000));
        QCOMPARE(coresOf("checkpointer"), all);

        QVERIFY(program.state() == QProcess::NotRunning || program.waitForFinished(patienceMs));
        QCOMPARE(folder.runs().at(0).provenance.facts.at(fact::placement), placement);
    }

    void aResumedSweepKeepsItsPlacement() {
        const BenchFolder folder;
        const QByteArray experiment = "duration = 1" + script("SELECT 1");
        QCOMPARE(folder.run(experiment, {"--set", "placement=free"}).status, 0);
        VERIFY_CONTAINS(folder.run(experiment, {"--resume", "--set", "repeats=2"}).err, "placement = \"free\"");
        QCOMPARE(folder.runs().at(1).provenance.facts.at(fact::placement), "free");
    }

    void eachPointHasTheSetupOfItsLabel_data() {
        QTest::addColumn<QByteArray>("setup");
        QTest::newRow("the role") << QByteArray("CREATE ROLE r; ALTER ROLE CURRENT_USER SET work_mem = :'wm'");
        QTest::newRow("the database") << QByteArray("ALTER DATABASE benchscope SET work_mem = :'wm'");
        QTest::newRow("the system") << QByteArray("ALTER SYSTEM SET work_mem = :'wm'");
    }
    void eachPointHasTheSetupOfItsLabel() {
        QFETCH(QByteArray, setup);
        const BenchFolder folder;
        const Outcome outcome =
            folder.run("duration = 1\nrepeats = 2\nrate = 50\nvariables.wm = ['1MB', '64MB']\nsetup = \"" + setup +
                       '"' + script("SELECT 1 / count(*) WHERE current_setting('work_mem') = ':wm'"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(folder.runs().size(), 4U);
    }

    void dataIsMadeUnderThePointsSettings() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "duration = 1\nsettings.work_mem = ['1MB', '2MB']\nsettings.statement_timeout = 900\n"
            "settings.search_path = 'public, pg_temp'\n"
            "setup = \"SELECT pg_sleep(1); CREATE TABLE made AS SELECT current_setting('work_mem') AS under\"" +
            script("SELECT 1 / count(*) FROM made WHERE under = current_setting('work_mem')"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QCOMPARE(folder.runs().at(1).provenance.settings.at("search_path"), "public, pg_temp");
    }

    void indexesLieInTheTablespaceOfTheirPartition() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "duration = 1\nschema = 'accounts'\npartitions = 4\nbaseline = true\nindexes = 2\ntablespaces = 2" +
            script("SELECT 1 / (count(*) >= 4 AND bool_and(i.reltablespace = t.reltablespace))::int FROM pg_index\n"
                   "JOIN pg_class i ON i.oid = indexrelid JOIN pg_class t ON t.oid = indrelid\n"
                   "WHERE t.relkind = 'r' AND t.relname ~ '^(accounts|history)'"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
    }

    void aStallThatOutlastsTheRunIsMeasured_data() {
        QTest::addColumn<QString>("log");
        for (const char* log : {"transactions", "sampled", "aggregate"}) {
            QTest::newRow(log) << log;
        }
    }
    void aStallThatOutlastsTheRunIsMeasured() {
        QFETCH(QString, log);
        const BenchFolder folder;
        const Outcome outcome =
            folder.run("duration = 2\nwarmup = 1" +
                           script("SELECT pg_sleep(CASE WHEN now() - backend_start > '1.9s' THEN 2.5 ELSE 0.05 "
                                  "END) FROM pg_stat_activity WHERE pid = pg_backend_pid();"),
                       {"--set", "log=" + log});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));

        // At most 26 transactions of 50 ms come before the one of 2.5 s.
        const Run run = folder.runs().at(0);
        QVERIFY(run.latencyAvgMs > 130);
        QVERIFY(log != "transactions" || run.latency->moments().maxUs >= 2'500'000);
    }

    void aStatementThatNeverRanHasNoLatency() {
        const BenchFolder folder;
        QCOMPARE(folder.run("duration = 1\nwarmup = 1" + script("select pg_sleep(2.5)")).status, 0);
        const Run run = folder.runs().at(0);
        QVERIFY(run.latencyAvgMs >= 2500);
        QVERIFY(!run.statements.at(0).latencyMs);
    }

    void failuresOfTheWarmupDoNotCount() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "duration = 2\nwarmup = 2" +
            script(
                "DO $$BEGIN PERFORM pg_sleep(0.01); IF (SELECT now() - backend_start < '0.8s' FROM pg_stat_activity\n"
                "WHERE pid = pg_backend_pid()) THEN RAISE serialization_failure; END IF; END$$;"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        QVERIFY(!run.detail->output.contains("number of failed transactions: 0"));
        QCOMPARE(run.failed.value(), 0);
    }

    void aRunIsLengthenedUntilItsPlanningsAreSmall() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "duration = 1\nwarmup = 1\nquery_mode = 'prepared'\nsettings.plan_cache_mode = 'force_generic_plan'\n"
            "setup = \"CREATE FUNCTION slow() RETURNS text IMMUTABLE LANGUAGE plpgsql AS 'BEGIN RETURN pg_sleep(0.6); "
            "END'\"" +
            script("SELECT slow(), pg_sleep(0.02)"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Runs runs = folder.runs();
        QCOMPARE(runs.size(), 1U);
        QVERIFY(runs[0].metrics.at(metric::durationS) > 2);
        QVERIFY(metricValue(runs[0], "select_latency").value() < 1.3 * runs[0].latencyAvgMs.value());
    }

    void aScriptMayHoldPgbenchsOwnWords() {
        const BenchFolder folder;
        const Outcome outcome =
            folder.run("duration = 1\nrate = 50" +
                       script("SELECT 'client 7 aborted', 'tps = 5 (without', 'LOG:  invalid socket: ';\n"
                              "DO $$BEGIN RAISE NOTICE E'\\nclient 7 aborted'; END$$;"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Run run = folder.runs().at(0);
        QVERIFY(run.tps > 10 && run.warnings.empty());
        QCOMPARE(run.statements.size(), 2U);
    }

    void anErrorNamesTheLineOfTheUsersScript() {
        const BenchFolder folder;
        VERIFY_CONTAINS(folder.run("duration = 1\nwarmup = 1" + script("SELECT 1;\n\\set n (")).err, "trial.toml:5:");
    }

    void storesNoPassword() {
        const BenchFolder folder;
        const Outcome outcome = folder.run(
            "duration = 1\nvariables = {word = 'hunter2', api_token = 'hunter3'}\n"
            "cluster.dynamic_library_path = '/home/carol/lib:$libdir'\n"
            "setup = \"CREATE ROLE a PASSWORD :'word'; CREATE ROLE b PASSWORD 'hunter4'; SELECT :'api_token'\"" +
            script("SELECT ':word', ':api_token'"));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QString all = outcome.out + outcome.err + readFile(folder.study()).replace('\0', ' ') +
                            folder.runs().at(0).detail->output;
        VERIFY_CONTAINS(all, "CREATE ROLE b PASSWORD '***'");
        QVERIFY(!all.contains("hunter") && !all.contains("carol"));
    }
};

} // namespace run_figures_test

REGISTER_TEST(run_figures_test, RunFiguresTest)
#include "run_figures_test.moc"

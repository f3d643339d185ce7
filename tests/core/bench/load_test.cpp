#include "core/bench/failures.h"
#include "core/bench/load/cold_statements.h"
#include "core/bench/load/host_merge.h"
#include "core/bench/load/load.h"
#include "core/bench/load/warmup.h"
#include "core/bench/probes/lock_probe.h"
#include "core/bench/probes/observations.h"
#include "core/data/keys.h"
#include "core/data/sql_script.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

namespace load_test {

using namespace benchscope;
using namespace benchscope::bench;
using namespace std::chrono_literals;

namespace {

/// From second 1000, one interval for each pair of transactions and latency; the first and last are partial.
Run loggedRun(const std::vector<std::pair<int, std::uint64_t>>& seconds) {
    Run run{.tps = -1, .timeline = Timeline{.startEpoch = 1000, .partialFirst = true, .partialLast = true}};
    RunDetail detail;
    for (const auto& [transactions, latencyUs] : seconds) {
        LatencyAccumulator latencies;
        for (int count = 0; count < transactions; ++count) {
            latencies.add(latencyUs);
        }
        run.timeline->tps.emplace_back(transactions);
        run.timeline->latencyAvgMs.emplace_back(static_cast<double>(latencyUs) / 1000);
        detail.latency.push_back(latencies.histogram());
    }
    run.detail = std::make_shared<RunDetail>(detail);
    return run;
}

} // namespace

class LoadTest : public QObject {
    Q_OBJECT
private slots:
    void splitsSqlAsPsqlDoes() {
        const auto statements = splitSql("SELECT ';', E'\\';' -- ; \\x\n; /* /* ; */ ; */ DO $a$ $$; $a$;"
                                         "CREATE RULE r AS (x; y); SELECT 'a' \\gexec\nSELECT \"b;\"; \\gexec");
        VERIFY_OK(statements);
        const std::vector<SqlStatement> expected{{"SELECT ';', E'\\';' -- ; \\x"},
                                                 {"/* /* ; */ ; */ DO $a$ $$; $a$", false, 2},
                                                 {"CREATE RULE r AS (x; y)", false, 2},
                                                 {"SELECT 'a'", true, 2},
                                                 {"SELECT \"b;\"", true, 3}};
        QVERIFY(*statements == expected);
    }

    void gexecPassesOverAComment() {
        QVERIFY(splitSql("SELECT 'a'; -- one a table\n\\gexec\n-- done").value() ==
                (std::vector<SqlStatement>{{"SELECT 'a'", true}}));
    }

    void quotesVariables() {
        QCOMPARE(substituteVariables(":v :'v' :\"v\" ':v' x::v :other", {{"v", "a'\"b"}}),
                 QString::fromUtf8("a'\"b 'a''\"b' \"a'\"\"b\" ':v' x::v :other"));
    }

    void figuresLeaveOutWarmup() {
        LoadResult load{loggedRun({{1, 900'000}, {5, 200'000}, {100, 1000}, {300, 3000}, {0, 0}})};
        VERIFY_OK(leaveOutWarmup(load, LogKind::Transactions, 2s, 1002));
        QCOMPARE(load.run.timeline->warmupIntervals, 2U);
        QCOMPARE(load.run.transactions.value(), 400);
        QCOMPARE(load.run.tps.value(), 200);
        QCOMPARE(load.run.latencyAvgMs.value(), 2.5);
        QCOMPARE(load.run.latency->moments().maxUs, 3000U);
    }

    void aStallThatOutlastsTheRunIsKept() {
        LoadResult load{loggedRun({{100, 10'000}, {100, 10'000}, {0, 0}, {0, 0}, {1, 2'500'000}})};
        VERIFY_OK(leaveOutWarmup(load, LogKind::Transactions, 1s, 1001));
        QCOMPARE(load.run.latency->moments().maxUs, 2'500'000U);
        COMPARE_NEAR(load.run.tps.value(), 100.0 / 3, 1e-9);
    }

    void aFastWarmupDoesNotStandInForAStalledRun() {
        LoadResult load{loggedRun({{1000, 1000}, {0, 0}, {0, 0}, {1, 2'500'000}}), {{.totals = {.seconds = 3.5}}}};
        VERIFY_OK(leaveOutWarmup(load, LogKind::Transactions, 1s, 1001));
        QCOMPARE(load.run.transactions.value(), 1);
        QCOMPARE(load.run.tps.value(), 0.4);
        QCOMPARE(load.run.latencyAvgMs.value(), 2500);
    }

    void countsCoverTheSecondsOfTheTransactions() {
        const QTemporaryDir folder;
        LoadResult load{loggedRun({{1, 1000}, {2, 1000}, {1, 1000}})};
        load.run.timeline->startEpoch = 1'700'000'000;
        load.run.failed = 4;
        load.run.skipped = 2;
        load.run.metrics[metric::lagAvgMs] = 99;
        load.logFiles << test::writeFile(folder.filePath("log"),
                                         "0 1 failed 0 1700000000 1 0\n0 2 skipped 0 1700000000 2 0\n"
                                         "0 3 1000 0 1700000000 3 90000\n0 4 failed 0 1700000000 4 0\n"
                                         "0 5 1000 0 1700000001 1 100\n0 6 failed 0 1700000001 2 0\n"
                                         "0 7 1000 0 1700000001 3 300\n0 8 skipped 0 1700000001 4 0\n"
                                         "0 9 failed 0 1700000002 1 0\n0 10 1000 0 1700000002 2 0\n");
        VERIFY_OK(leaveOutWarmup(load, LogKind::Transactions, 1s, 1'700'000'001));
        QCOMPARE(load.run.transactions.value(), 2);
        QCOMPARE(load.run.failed.value(), 1);
        QCOMPARE(load.run.skipped.value(), 1);
        QCOMPARE(load.run.metrics.at(metric::lagAvgMs), 0.2);
    }

    void withoutAFullLogTheWarmupIsTakenFromTheSummary() {
        const PgbenchOutput output =
            readPgbenchOutput("progress: 1001.000 s, 100.0 tps, lat 9.000 ms stddev 1.0, 7 failed\n"
                              "progress: 1002.000 s, 300.0 tps, lat 2.000 ms stddev 1.0, 1 failed\n"
                              "transaction type: a.sql\n"
                              "number of transactions actually processed: 700\n"
                              "number of failed transactions: 9 (1.269%)\n"
                              "latency average = 3.000 ms\n"
                              "tps = 175.000000 (without initial connection time)\n");
        LoadResult load{output.summary, {output}};
        VERIFY_OK(leaveOutWarmup(load, LogKind::None, 1s, 1001));
        QCOMPARE(load.run.transactions.value(), 600);
        QCOMPARE(load.run.failed.value(), 2);
        QCOMPARE(load.run.tps.value(), 200);
        QCOMPARE(load.run.latencyAvgMs.value(), 2);
    }

    void tellsAPausedPgbenchFromAStalledServer() {
        const auto keptGoing = [](const std::vector<double>& reportEpochs) {
            LoadResult load{loggedRun({{9, 1}, {9, 1}, {0, 0}, {0, 0}, {0, 0}, {9, 1}}), {PgbenchOutput()}, {"log"}};
            for (const double epoch : reportEpochs) {
                load.outputs.front().progress.push_back({epoch});
            }
            return checkPgbenchKeptGoing(load, 1000).has_value();
        };
        QVERIFY(keptGoing({1001.2, 1002.2, 1003.2, 1004.2, 1005.2}));
        QVERIFY(!keptGoing({1001.2, 1005.1}));
        QVERIFY(!keptGoing({1005.1}));
    }

    void withholdsStatementsThatCoverAnUnlikeWarmup() {
        const auto isKept = [](double coveredMs) {
            Run run{.latencyAvgMs = 10, .statements = {{"UPDATE", coveredMs}}};
            withholdWarmupStatements(run, coveredMs);
            return run.statements.front().latencyMs.has_value();
        };
        QVERIFY(isKept(12) && isKept(8));
        QVERIFY(!isKept(13) && !isKept(7));
    }

    void lengthensARunOrWithholdsWhatPlanningSpoils() {
        const Experiment experiment{.timing = {2s, 2s}};
        const FirstPlannings plannings{.totalMs = 500, .statementMs = {400, 100, 500}};
        Run run{.params = {{param::clients, 1.0}},
                .transactions = 100,
                .statements = {{"UPDATE", 12.0}, {"SELECT", 1.01}, {"INSERT", 50.0}}};

        // UPDATE has half as much again from planning; SELECT would need a run of 800 s.
        const Timing longer = timingToOutweigh(plannings, run, experiment, experiment.timing).value();
        QCOMPARE(longer.duration.count(), 6);
        withholdPlannedStatements(run, plannings);
        QVERIFY(!run.statements[0].latencyMs && !run.statements[1].latencyMs && run.statements[2].latencyMs);

        run.transactions = 100'000;
        QVERIFY(!timingToOutweigh(plannings, run, experiment, experiment.timing));
    }

    void errorsNameTheLinesOfTheUsersScript() {
        const WorkloadScript script{"a.sql", "\nSELECT 1;\n\\set n (\n", 1, {"x.toml", 11}};
        const QStringList copy = withWarmupCopy(*script.text, 2s, false).split('\n');
        for (const qsizetype index : {copy.indexOf("\\set n ("), copy.lastIndexOf("\\set n (")}) {
            const Error error{.cause = QString("failed: a.sql:%1: syntax error").arg(index + 1)};
            QCOMPARE(placedInScripts(error, {}, {&script, 1}, true).sentence(), "x.toml:13: failed: syntax error");
        }
    }

    void commandsAreNumberedAsPgbenchDoes() {
        const QString script = "-- a; b\n\\set n 1 + \\\n 2\nSELECT ';',\n 1 AS a \\gset\nSELECT 1 \\;\nSELECT 2; "
                               "SELECT 3;\n/* ; */\n\\sleep 1";
        QCOMPARE(linesOfCommands(script), (std::vector<qint64>{2, 4, 6, 7, 8, 9}));
    }

    void constantsBecomeParameters_data() {
        QTest::addColumn<QString>("prepared");
        QTest::addColumn<QString>("arguments");
        QTest::newRow("SELECT 1 FROM t2 WHERE a >= 'x''y' AND b=-5 ORDER BY 1 LIMIT 10")
            << "SELECT 1 FROM t2 WHERE a >= $1 AND b=$2 ORDER BY 1 LIMIT 10" << "'x''y' -5";
        QTest::newRow("a BETWEEN date '1' AND '2' AND 3 < b") << "a BETWEEN $1::date AND $2 AND 3 < b" << "'1' '2'";
        QTest::newRow("a IN (1, 2) AND b IN (SELECT c, 3)") << "a IN ($1, $2) AND b IN (SELECT c, 3)" << "1 2";
        QTest::newRow("j->>'k' = 'v' AND x > 1.5 -- = 2") << "j->>'k' = $1 AND x > 1.5 -- = 2" << "'v'";
        QTest::newRow("at > now() - interval '1 day'") << "at > now() - interval '1 day'" << "";
        QTest::newRow("k = 'O''' OR k = '$1'") << "k = $1 OR k = $2" << "'O''' '$1'";
        QTest::newRow("INSERT INTO t VALUES ('', 2)") << "INSERT INTO t VALUES ($1, $2)" << "'' 2";
    }
    void constantsBecomeParameters() {
        const ParameterisedSql statement = withConstantsAsParameters(QTest::currentDataTag());
        QTEST(statement.sql, "prepared");
        QTEST(statement.arguments.join(u' '), "arguments");
    }

    void countsLocksInsideTheTransaction() {
        QVERIFY(withLockCount("BEGIN;\nSELECT 1;\ncommit;\n").endsWith("END$$;\ncommit;\n"));
        QVERIFY(withLockCount("SELECT CASE WHEN true THEN 1\nEND;").startsWith("BEGIN;\nSELECT CASE"));
    }

    void abortsFailTheRunWhateverTheStatus() {
        const auto ended =
            checkedOutput(0, "client 0 aborted in command 2 of script 0; ERROR:  division by zero\n", 11);
        QVERIFY(!ended);
        VERIFY_CONTAINS(ended.error().cause, "division by zero");
    }

    void aThreadThatCannotConnectFailsTheRun() {
        const auto ended = checkedOutput(0,
                                         "connection to database \"db\" failed:\n"
                                         "FATAL:  sorry, too many clients already\ntransaction type: a.sql\n",
                                         12);
        QVERIFY(!ended);
        VERIFY_CONTAINS(ended.error().cause, "too many clients");
    }

    void findsRoomForLogsInsideAChroot() {
        constexpr int notAllowed = 2;
        const QTemporaryDir root;
        const Plan plan{.experiment = {.log = LogKind::Aggregate}};
        const Job job;
        const LoadOrder order{plan, job, Address::ofCluster("/"), "/"};
        const pid_t child = fork();
        if (child == 0) {
            const QByteArray path = QFile::encodeName(root.path());
            if (chroot(path) != 0 && (unshare(CLONE_NEWUSER) != 0 || chroot(path) != 0)) {
                _exit(notAllowed);
            }
            _exit(readLoad(order, {{.summary = {.transactions = 1}}}, {}) ? 0 : 1);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        if (WEXITSTATUS(status) == notAllowed) {
            QSKIP("This system lets no process change its root.");
        }
        QCOMPARE(status, 0);
    }

    void movesLogsToOurClock() {
        QCOMPARE(onOurClock("1 7 250 0 1700000010 200 33\n", 2'500'000us, 4), "5 7 250 0 1700000007 500200 33\n");
        QCOMPARE(onOurClock("0 7 skipped 0 1700000010 999999\n", -1us, 0), "0 7 skipped 0 1700000011 0\n");
    }

    void weighsHostsByTransactions() {
        const auto host = [](double transactions, double latencyMs) {
            return PgbenchOutput{
                .summary = {.tps = transactions, .latencyAvgMs = latencyMs, .statements = {{"SELECT", latencyMs}}},
                .totals = {.transactions = transactions, .latencyMs = transactions * latencyMs}};
        };
        const Run pooled = pooledSummary(std::vector{host(100, 1), host(300, 3)});
        QCOMPARE(pooled.tps.value(), 400);
        QCOMPARE(pooled.latencyAvgMs.value(), 2.5);
        QCOMPARE(pooled.statements.front().latencyMs.value(), 2.5);
    }

    void averagesSamplesPastTheWarmup() {
        Run run = loggedRun({{1, 1}, {1, 1}, {1, 1}, {1, 1}});
        const Observations seen{{{1000, {10, {{"IO:DataFileRead", 40}}, 0, {1000.0, 0.0}}},
                                 {1001, {10, {{"CPU", 30}, {"Client:ClientRead", 10}}, 0, {1001.0, 9000.0}}},
                                 {1002, {5, {{"CPU", 20}}, 0, {1002.0, 9100.0}}},
                                 {1003, {1, {}, 0, {1003.0, 9400.0}}}}};
        run.tps = 1;
        run.transactions = 3;
        RunDetail detail;
        addObservations(run, detail, seen);
        QVERIFY(run.waits == (std::map<QString, double>{{"CPU", 3.5}, {"Client:ClientRead", 0.5}}));
        QCOMPARE(run.metrics.at(metric::walBytes), 600); // 200 bytes a second, for the 3 s of the transactions
        QVERIFY(detail.waits.at("CPU") == (Track{0.0, 3.0, 4.0, 0.0}));
    }

    void namesWaitsAlikeInAllVersions() {
        QCOMPARE(stateName("LWLock", "lock_manager"), stateName("LWLock", "LockManager"));
        QCOMPARE(stateName("LWLock", "WALWriteLock"), "LWLock:WALWrite");
        QCOMPARE(stateName("LWLock", "CLogControlLock"), "LWLock:XactSLRU");
        QCOMPARE(stateName("LWLock", "buffer_io"), stateName("IPC", "BufferIO"));
        QCOMPARE(stateName("Buffer", "BufferExclusive"), stateName("LWLock", "BufferContent"));
        QCOMPARE(stateName("Buffer", "BufferCleanup"), stateName("BufferPin", "BufferPin"));
        QCOMPARE(stateName("IO", "WALSync"), "IO:WalSync");
        QCOMPARE(stateName("IO", "WalSync"), "IO:WalSync");
        QCOMPARE(stateName("IPC", "ProcArrayGroupUpdate"), "IPC:ProcarrayGroupUpdate");
    }

    void namesAKeywordThatLibpqLacks() {
        for (const char* dsn : {"host=db1 later_keyword=none password=secret", "postgresql://db1?later_keyword=none"}) {
            const QString refusal = Address::fromDsn(dsn).error().cause;
            VERIFY_CONTAINS(refusal, "the keyword later_keyword, which this program's libpq");
            QVERIFY(!refusal.contains("secret"));
        }
    }

    void ourOwnSessionsOutlastEveryTimeout() {
        QVERIFY(!Address().withoutTimeouts(16).value("options").contains("-c transaction_timeout=0"));
        VERIFY_CONTAINS(Address().withoutTimeouts(17).value("options"), "-c transaction_timeout=0");
    }

    void passwordStaysOffTheCommandLine() {
        for (const char* dsn : {"host=db1 password='se cret'", "postgresql://:se%20cret@db1"}) {
            const auto address = Address::fromDsn(dsn);
            VERIFY_OK(address);
            QCOMPARE(address->pgbenchArgument(), "host=db1");
            QCOMPARE(address->pgbenchEnvironment().value("PGPASSWORD"), "se cret");
        }
        QVERIFY(!Address::fromDsn("password=se cret").error().sentence().contains("cret"));
        QVERIFY(!Address::fromDsn("sslpassword=secret").error().sentence().contains("secret"));
    }
};

} // namespace load_test

REGISTER_TEST(load_test, LoadTest)
#include "load_test.moc"

#include "core/bench/load/host_merge.h"
#include "core/bench/load/load.h"
#include "core/bench/load/warmup.h"
#include "core/bench/watch/lock_probe.h"
#include "core/bench/watch/observations.h"
#include "core/data/keys.h"
#include "core/data/sql_script.h"
#include "tests/support/checks.h"

#include <QTemporaryDir>

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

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
                                                 {"/* /* ; */ ; */ DO $a$ $$; $a$"},
                                                 {"CREATE RULE r AS (x; y)"},
                                                 {"SELECT 'a'", true},
                                                 {"SELECT \"b;\"", true}};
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
        Run run = loggedRun({{1, 900'000}, {5, 200'000}, {100, 1000}, {300, 3000}, {7, 50'000}});
        leaveOutWarmup(run, 1002);
        QCOMPARE(run.timeline->warmupIntervals, 2U);
        QCOMPARE(run.transactions.value(), 400);
        QCOMPARE(run.tps.value(), 200);
        QCOMPARE(run.latencyAvgMs.value(), 2.5);
        QCOMPARE(run.latency->moments().maxUs, 3000U);
    }

    void aggregateLogsGiveAWeightedMean() {
        Run run = loggedRun({{1, 900'000}, {100, 1000}, {300, 3000}, {7, 50'000}});
        run.detail.reset();
        run.latencyStddevMs = 9;
        leaveOutWarmup(run, 1001);
        QCOMPARE(run.latencyAvgMs.value(), 2.5);
        QVERIFY(!run.latencyStddevMs);
    }

    void countedRatesOutrankASampledLog() {
        Run run = loggedRun({{1, 900'000}, {100, 1000}, {300, 3000}, {7, 50'000}});
        leaveOutWarmup(run, 1001, {240, 260});
        QCOMPARE(run.tps.value(), 250);
        QCOMPARE(run.transactions.value(), 500);
        QCOMPARE(run.latencyAvgMs.value(), 2.5);
    }

    void warnsWhereStatementsOutweighTheTransaction() {
        const auto warns = [](double latencyMs, const std::vector<Statement>& statements) {
            Run run{.latencyAvgMs = latencyMs, .statements = statements};
            warnOfColdStatements(run);
            return !run.warnings.empty();
        };
        QVERIFY(warns(10, {{"UPDATE", 12.0}, {"END", 1.0}}));
        QVERIFY(!warns(10, {{"UPDATE", 11.0}, {"END", 1.0}}));
        QVERIFY(!warns(10, {{"\\if :rare", 0.0}, {"UPDATE", 50.0}, {"\\endif", 0.0}}));
    }

    void warnsWhereConnectionsHardlyGotPastPlanning() {
        Run run{.transactions = 40};
        warnOfFirstPlannings(run, 2);
        QVERIFY(run.warnings.empty());
        warnOfFirstPlannings(run, 8);
        VERIFY_CONTAINS(run.warnings.at(0).message, "in each connection (5)");
    }

    void saysWhenOnlyWarmupIsLeft() {
        Run run = loggedRun({{1, 900'000}, {0, 0}, {1, 1'500'000}});
        leaveOutWarmup(run, 1001);
        QCOMPARE(run.tps.value(), -1);
        QCOMPARE(run.warnings.at(0).code, "short-run");
    }

    void dropsStatementsOfTheWarmupCopy() {
        const QString own = "\\if :x\nSELECT 1;\n\\else\nSELECT 2;\n\\endif";
        std::vector<Statement> printed;
        for (const QString& line : (withWarmupCopy(own, 4s, false) + "SELECT 3;").split('\n')) {
            printed.push_back({line, static_cast<double>(printed.size())});
        }
        const std::vector<Statement> kept = withoutWarmupCopy(printed);
        QStringList lines;
        std::ranges::transform(kept, std::back_inserter(lines), &Statement::sql);
        QCOMPARE(lines.join('\n'), own + "\nSELECT 3;");
        QCOMPARE(kept.front().latencyMs.value(), 10);
    }

    void countsLocksInsideTheTransaction() {
        QVERIFY(withLockCount("BEGIN;\nSELECT 1;\ncommit;\n").endsWith("END$$;\ncommit;\n"));
        QVERIFY(withLockCount("SELECT CASE WHEN true THEN 1\nEND;").startsWith("BEGIN;\nSELECT CASE"));
    }

    void abortsFailTheRunWhateverTheStatus() {
        const auto ended = checkPgbenchEnd(0, "client 0 aborted in command 2 of script 0; ERROR:  division by zero\n");
        QVERIFY(!ended);
        VERIFY_CONTAINS(ended.error().cause, "division by zero");
    }

    void aThreadThatCannotConnectFailsTheRun() {
        const auto ended = checkPgbenchEnd(0, "connection to database \"db\" failed:\n"
                                              "FATAL:  sorry, too many clients already\ntransaction type: a.sql\n");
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
            _exit(checkLogIsWhole(order, {}, 1) ? 0 : 1);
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
        const Runs hosts{{.transactions = 100, .statements = {{"SELECT", 1.0}}},
                         {.transactions = 300, .statements = {{"SELECT", 3.0}}}};
        QCOMPARE(pooledStatements(hosts).front().latencyMs.value(), 2.5);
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
        QCOMPARE(stateName("IO", "WALSync"), "IO:WalSync");
        QCOMPARE(stateName("IO", "WalSync"), "IO:WalSync");
        QCOMPARE(stateName("IPC", "ProcArrayGroupUpdate"), "IPC:ProcarrayGroupUpdate");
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

QTEST_GUILESS_MAIN(LoadTest)
#include "load_test.moc"

#include "core/data/keys.h"
#include "tests/core/import/imported.h"
#include "tests/support/registry.h"

#include <QStringEncoder>

namespace import_output_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray summary = SummaryText{}.text();
const QString expectedSummary = "scale=10, 4 clients, 2 threads, simple: 100.123456 latency=39.951";
const QByteArray statements = "statement latencies in milliseconds and failures:\n"
                              "         0.002           0  \\set aid random(1, 10)\n"
                              "         1.250           3  UPDATE t SET a = 1;\n";

QByteArray prefixed(const QByteArray& prefix, QByteArray text) {
    return prefix + text.replace("\n", "\n" + prefix) + '\n';
}

QByteArray oldSummary(const QByteArray& including, const QByteArray& excluding) {
    return "number of clients: 1\nnumber of transactions actually processed: 5000\ntps = " + including +
           " (including connections establishing)\ntps = " + excluding + " (excluding connections establishing)\n";
}

QByteArray progress(const QByteArray& time, const QByteArray& tps, const QByteArray& rest = {}) {
    return "progress: " + time + " s, " + tps + " tps, lat 2.000 ms stddev 0.500" + rest + '\n';
}

} // namespace

class ImportOutputTest : public QObject {
    Q_OBJECT
private slots:
    void readsOutputAsItArrives_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray all = summary + statements;
        QTest::newRow("plain") << all;
        QTest::newRow("CRLF") << QByteArray(all).replace("\n", "\r\n");
        QTest::newRow("double spaced") << QByteArray(all).replace("\n", "  \n\n");
        QTest::newRow("quoted twice") << prefixed("> > ", all);
        QTest::newRow("container") << prefixed("\x1b[36mload-1  | \x1b[0m", all);
        QTest::newRow("CI clock") << prefixed("2024-03-01T10:00:00.1234567Z ", all);
        QTest::newRow("logger") << prefixed("[10:00:01] INFO bench.py: ", all);
        QTest::newRow("fenced") << "Look:\n```text\n" + all + "```\n0.500 is half.\n";
        QTest::newRow("upper case") << all.toUpper();
        QTest::newRow("decimal commas")
            << QString(all).replace(QRegularExpression(R"((\d)\.(\d))"), "\\1,\\2").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(all)));
        QTest::newRow("repeated in a remark") << all + "So tps = 100.12, which is poor.\n";
        QTest::newRow("quoted in the reply") << all + "\nYou wrote:\n" + prefixed("> ", all);
    }
    void readsOutputAsItArrives() {
        QFETCH(QByteArray, text);
        QCOMPARE(outline(importText(text), {"tps", "latency_avg_ms", "transactions", "update_latency"}),
                 expectedSummary + " transactions=1000 update=1.25");
    }

    void readsRuns_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const QString& expected) {
            QTest::newRow(name) << text << expected;
        };
        row("line breaks lost", QByteArray(summary).replace('\n', ' '), expectedSummary);
        row("repeats", summary + summary, expectedSummary + "; " + expectedSummary);
        row("the second rate counts", oldSummary("100.5", "101.5"), "1 client: 101.5");
        row("far apart means -C", oldSummary("100.5", "9000.5"), "1 client: 100.5 !ambiguous");
        row("the command says -C", "$ pgbench -C db\n" + oldSummary("100.5", "101.5"),
            "1 client, 1 thread, simple: 100.5");
        row("another run's command", "pgbench -C -c 8 db\n" + oldSummary("100.5", "101.5"), "1 client: 101.5");
        row("a sentence is no command", "I ran pgbench -C and then had lunch.\n" + oldSummary("100.5", "101.5"),
            "1 client: 101.5");
        row("a command over two lines", "pgbench -M prepared -c16 \\\n  --jobs=4 -R 500 db > out\ntps = 499.123456\n",
            "16 clients, 4 threads, rate=500, prepared: 499.123456");
        row("an unmeasured average", "latency average: 0.000 ms\ntps = 5.5 (excluding connections establishing)\n",
            ": 5.5");
        row("aborted", "client 0 aborted in state 2: ERROR: boom\n" + summary, expectedSummary + " !aborted");
        row("aborted, told first",
            "client 0 script 0 aborted in command 1\nRun was aborted; the above results\n" + summary + summary,
            expectedSummary + " !aborted; " + expectedSummary);
        row("fewer than planned", "number of transactions actually processed: 7/10\ntps = 5.5 (without initial)\n",
            ": 5.5 !aborted");
        row("SQL that says aborted", "client 0 sending SELECT 'client 1 aborted';\n" + summary,
            expectedSummary + " !debug-output");
        row("a retry is no abort", "pgbench: client 0 got an error in command 3\n" + summary, expectedSummary);
        row("cut in the rate", summary.left(summary.indexOf("100.12") + 2),
            "scale=10, 4 clients, 2 threads, simple: latency=39.951 !truncated");
        row("script blocks",
            summary + "SQL script 1: a.sql\n - 82 transactions (37.1% of total, tps = 27.829572)\n"
                      " - number of transactions actually processed: 221 (tps = 73.955537)\n"
                      " - latency average = 8.881 ms\n",
            expectedSummary);
        row("grep over files",
            "master/c8.log:tps = 10.5 (without initial connection time)\n"
            "patched/c8.log:tps = 20.5 (without initial connection time)\n",
            "master, 8 clients: 10.5; patched, 8 clients: 20.5");
        row("captions tell runs apart", "## Tests\nfsync off:\ntps = 10.123456\nlarge buffers:\ntps = 20.123456\n",
            "fsync off: 10.123456; large buffers: 20.123456");
        row("numbered runs are repeats", "Run 1:\ntps = 10.123456\nRun 2:\ntps = 20.123456\n",
            ": 10.123456; : 20.123456");
        row("side by side",
            "| before | after |\n|--|--|\n| latency average = 2.000 ms | latency average = 1.000 ms |\n"
            "| tps = 10.5 | tps = 20.5 |\n",
            "before: 10.5 latency=2; after: 20.5 latency=1");
        row("two containers at once",
            "a-1  | latency average = 2.000 ms\nb-1  | latency average = 1.000 ms\n"
            "b-1  | tps = 20.5\na-1  | tps = 10.5\n",
            "a-1: 10.5 latency=2; b-1: 20.5 latency=1");
        row("a script's own lines", "clients=4 tps=400.5 lat=9.5ms\nclients=8 tps=700.5 lat=11.5ms\n",
            "4 clients: 400.5 latency=9.5; 8 clients: 700.5 latency=11.5");
        row("rates and latencies in sentences", "master: 1200 tps, 1,250 ms\npatched: 1.5k tps, 0.5 ms\n",
            "master: 1200 latency=1250 !ambiguous; patched: 1500 latency=0.5");
        row("several in one sentence", "We saw: direct (TPS: 389), pooled (TPS: 305) and proxied (TPS: 278).\n",
            "We saw: direct: 389; pooled: 305; proxied: 278");
        row("rates in sentences", "master: 1200 tps\nwith the patch: 1 500 TPS (+25%)\n",
            "master: 1200; patched: 1500");
    }
    void readsRuns() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(outline(importText(text)), expected);
    }

    void followsShellLoops_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        // Each @ is an output, with the rates 1, 2, 3 and so on.
        const auto row = [](const char* name, QByteArray text, const QString& expected) {
            for (int rate = 1; text.contains('@'); ++rate) {
                text.replace(text.indexOf('@'), 1, "tps = " + QByteArray::number(rate) + ".000000 (without initial)\n");
            }
            QTest::newRow(name) << text << expected;
        };
        row("repeats within a sweep", "partitions 10\nrun 1\n@run 2\n@partitions 20\nrun 1\n@",
            "10 partitions: 1; 10 partitions: 2; 20 partitions: 3");
        row("a sweep within builds", "master\nclients=1\n@sleeping\nclients=2\n@patched\nclients=1\n@",
            "master, 1 client: 1; master, 2 clients: 2; patched, 1 client: 3");
        row("names of the user's own", "== nvme ==\nrun 1\n@run 2\n@== sata ==\nrun 1\n@", "nvme: 1; nvme: 2; sata: 3");
        row("a sentence ends the loop", "400 partitions:\nrun 1\n@Now the same on a plain table.\nrun 1\n@",
            "400 partitions: 1; : 2");
        row("date and time between",
            "work_mem=1MB\nFri Dec 25 14:34:01 UTC 2026\n@\nreal\t0m1.02s\nFri Dec 25 14:35:01 UTC 2026\n@",
            "work_mem=1MB: 1; work_mem=1MB: 2");
        row("a date in a sentence", "Started Fri Dec 25 23:59:01 UTC 2026\n@Started Sat Dec 26 00:04:01 UTC 2026\n@",
            ": 1; : 2");
        row("a restart between", "jit=on\nwaiting for server to shut down.... done\n done\nserver started\n@jit=off\n@",
            "jit=on: 1; jit=off: 2");
        row("tail over files", "==> c4.log <==\n@\n==> c8.log <==\n@", "4 clients: 1; 8 clients: 2");
        row("a variable that is not echoed", "$ for c in 1 8; do pgbench -c $c db; done\n@",
            "1 thread, simple: 1 !ambiguous");
        row("a message before each", "cache dropped in about 12 ms\nrun 1\n@cache dropped in about 9 ms\nrun 2\n@",
            ": 1; : 2");
        row("a label above numbered runs", "Variant: two\nRun: 1\n@Run: 2\n@Variant: four\nRun: 1\n@",
            "two: 1; two: 2; four: 3");
        row("a key of the user's own", "Machine: m5.large\nRun 1\n@Run 2\n@Machine: m5.xlarge\nRun 1\n@",
            "Machine: m5.large: 1; Machine: m5.large: 2; Machine: m5.xlarge: 3");
        row("a few words above numbered runs", "Small cloud machine\nRun 1\n@Run 2\n@Large cloud machine\nRun 1\n@",
            "section=Small cloud machine: 1; section=Small cloud machine: 2; section=Large cloud machine: 3 "
            "!ambiguous");
        row("tests that count", "Test 1\n@Test 2\n@", ": 1; : 2");
        row("tests that do not count", "Test 1\n@Test 16\n@", "1: 1; 16: 2");
        row("bare values", "10\n@100\n@", "10: 1; 100: 2");
        row("bare values on the same line", "10 @100 @", "10: 1; 100: 2");
        row("a bare counter", "1\n@2\n@3\n@", ": 1; : 2; : 3");
        row("another script", "transaction type: <builtin: select only>\n@transaction type: a.sql\n@",
            "select only: 1; a.sql: 2");
        row("another server", "pgbench (18.6, server 15.2)\n@pgbench (18.6)\n@",
            "server_version=15.2: 1; server_version=18.6: 2");
        const QString defaults = "1 client, 1 thread, simple";
        row("another port", "$ pgbench -p 5432 db\n@$ pgbench --port=5433 db\n@",
            defaults + ", options=-p 5432: 1; " + defaults + ", options=-p 5433: 2");
        row("another setting", "$ pgbench -n db\n@$ PGOPTIONS='-c jit=off' pgbench -n db\n@",
            defaults + ": 1; " + defaults + ", options=PGOPTIONS=-c jit=off: 2");
        row("another script, by the command", "$ pgbench -S db\n@$ pgbench -f a.sql db\n@",
            defaults + ", options=-S: 1; " + defaults + ", options=-f a.sql: 2");
        row("another log file", "$ pgbench -l --log-prefix=a db\n@$ pgbench -l --log-prefix=b db\n@",
            defaults + ": 1; " + defaults + ": 2");
    }
    void followsShellLoops() { readsRuns(); }

    void aSentenceBetweenRepeatsIsNamed_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        const auto row = [](const char* name, const QByteArray& first, const QByteArray& second) {
            QTest::newRow(name) << first << second;
        };
        row("summaries", "master:\n" + oldSummary("100.5", "101.5"), "master:\n" + oldSummary("500.5", "501.5"));
        row("tps lines", "master:\ntps = 100.5 (without initial)\npatched:\ntps = 150.5 (without initial)\n",
            "master:\ntps = 500.5 (without initial)\npatched:\ntps = 550.5 (without initial)\n");
        row("tables", "Results:\nclients,tps\n1,100\n2,150\n", "Results:\nclients,tps\n1,500\n2,550\n");
    }
    void aSentenceBetweenRepeatsIsNamed() {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const Runs runs =
            importText("Hi,\n\n" + first + "\nOn the other machine it looks different.\n\n" + second)->runs;
        QCOMPARE(textParam(runs.back().params, "section"), "On the other machine it looks different.");
        QVERIFY(!runs.front().params.contains("section"));
        VERIFY_CONTAINS(warningsOf(runs.back()), "--drop section");
    }

    void readsProgress_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rates");
        QTest::newRow("a stall") << progress("1.0", "5.0") + "progress: 2.0 s, 0.0 tps, lat -nan ms stddev -nan\n"
                                 << "5 0";
        QTest::newRow("lines left out") << progress("5.0", "1.0") + progress("10.0", "2.0") + "...\n" +
                                               progress("25.0", "3.0")
                                        << "1 2 ? ? 3";
        QTest::newRow("a late line") << progress("1.0", "9.0") + progress("2.0", "8.0") + progress("4.4", "2.0") +
                                            progress("5.0", "7.0")
                                     << "9 8 2 2 7";
        QTest::newRow("Unix time") << progress("1700000001.266", "1.0") + progress("1700000002.265", "2.0") << "1 2";
        QTest::newRow("printed after the summary")
            << summary + progress("5.0", "99.0") + progress("10.0", "101.0") << "99 101";
        QTest::newRow("10 counts skipped ones") << progress("1.0", "100.0", ", lag 1.000 ms, 20 skipped") +
                                                       "number of transactions above the 20.0 ms latency "
                                                       "limit: 5 (4.0 %)\nlatency average = 2.000 ms\n"
                                                << "80";
    }
    void readsProgress() {
        QFETCH(QByteArray, text);
        QFETCH(QString, rates);
        const auto imported = importText(text);
        VERIFY_OK(imported);
        QCOMPARE(imported->runs.size(), 1U);
        QCOMPARE(ratesOf(imported->runs[0]), rates);
    }

    void progressBelongsToTheNextSummary() {
        const Runs runs =
            importText(summary + "starting vacuum...end.\n" + progress("1.0", "7.0") + SummaryText{.tps = 7}.text())
                .value()
                .runs;
        QCOMPARE(ratesOf(runs.at(0)), "");
        QCOMPARE(ratesOf(runs.at(1)), "7");
    }

    void keepsProvenanceButNoPassword() {
        const Run run = importText("me@host:~$ pgbench -c 4 -j 2 -T 10 postgres://me:secret@db/x\n"
                                   "pgbench (15.18 (Debian 15.18-0+deb12u1), server 18.6)\n" +
                                   summary)
                            .value()
                            .runs.at(0);
        QCOMPARE(run.provenance.command.join(u' '), "pgbench -c 4 -j 2 -T 10 postgres://user-2744@host-7bdc/x");
        QCOMPARE(run.provenance.facts.at(fact::pgbenchVersion), "15.18 (Debian 15.18-0+deb12u1)");
        QCOMPARE(run.provenance.facts.at(fact::serverVersion), "18.6");
        QCOMPARE(run.metrics.at(metric::durationS), 10);
        QVERIFY(run.detail->output.endsWith(summary));
        QVERIFY(!run.detail->output.contains("secret"));
    }

    void readsPerSecondSummaries() {
        const auto imported = importText("(a) with 4 tablespaces on 2 disks : 500.0 tps\n"
                                         "per second avg, stddev [ min q1 median d3 max ] <=100tps\n"
                                         "499.5 ± 50.5 [0.0, 450.0, 500.0, 550.5, 900.0] 2.5%\n");
        QCOMPARE(outline(imported), "4 tablespaces, 2 disks: 500");
        QCOMPARE(imported->runs[0].statedSummary, (TpsSummary{499.5, 50.5, 0, 450, 500, 550.5, 900, 100, 0.025}));
    }

    void saysWhatItFoundInstead_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << QByteArray(" \n") << "input: it is empty";
        QTest::newRow("prose") << QByteArray("We hope for more: 500 tps or so.\n")
                               << "input: it holds no pgbench results";
        QTest::newRow("a picture") << QByteArray("\x89PNG\r\n\x1a\n\0\0\0", 11) << "neither text in the encoding UTF-8";
        QTest::newRow("-i") << QByteArray("creating tables...\ndone.\n") << "pgbench -i";
        QTest::newRow("no server") << QByteArray("pgbench: error: connection to server failed\n")
                                   << "input:1: it holds no run, only an error";
        QTest::newRow("only aborts") << QByteArray("client 3 aborted in state 1\n") << "client 3 aborted";
        QTest::newRow("a server's log") << QByteArray("LOG:  database system is ready\n")
                                        << "the server's log holds no";
        QTest::newRow("an endless line") << QByteArray(3 << 20, 'x') << "input:1: a line is longer than the limit";
        QTest::newRow("cut-off JSON") << QByteArray("{\"runs\": [\n{\"tps\": 1") << "the JSON is damaged";
    }
    void saysWhatItFoundInstead() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const auto imported = importText(text);
        QVERIFY(!imported);
        VERIFY_CONTAINS(outline(imported), cause);
    }
};

} // namespace import_output_test

REGISTER_TEST(import_output_test, ImportOutputTest)
#include "import_output_test.moc"

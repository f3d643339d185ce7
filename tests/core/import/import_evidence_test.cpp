#include "tests/core/import/packing.h"
#include "tests/support/registry.h"

namespace import_evidence_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray summary = SummaryText{}.text();
const QString summaryRun = "scale=10, 4 clients, 2 threads, simple: 100.123456 latency=39.951";

QByteArray rate(int tps, int clients = 4) {
    return fill("number of clients: %1\ntps = %2.000000 (without initial connection time)\n", clients, tps).toUtf8();
}

void addColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("runs");
    QTest::addColumn<QString>("leftOut");
}

void row(const char* name, const QByteArray& text, const QString& runs, const QString& leftOut = {}) {
    QTest::newRow(name) << text << runs << leftOut;
}

/// `leftOut` is a part of what is listed, or empty if nothing may be.
void check(const Result<Imported>& imported) {
    QFETCH(QString, leftOut);
    QTEST(outline(imported), "runs");
    VERIFY_OK(imported);
    QCOMPARE(leftOutOf(*imported).isEmpty(), leftOut.isEmpty());
    VERIFY_CONTAINS(leftOutOf(*imported), leftOut);
}

} // namespace

class ImportEvidenceTest : public QObject {
    Q_OBJECT
private slots:
    void filesWithNoResultsMakeNoRun_data() {
        QTest::addColumn<QByteArray>("text");
        const auto file = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        file("a configuration", "#max_delay = 10\t\t# latency in\n\t\t\t# milliseconds\n#min_delay = 5\t\t# 0 is off\n"
                                "commit_delay = 100\t# in microseconds\nwal_writer_delay = 200ms\t# 1-10000\n");
        file("kernel settings", "kernel.sched_latency_ns = 24000000\nkernel.sched_wakeup_ns = 4000000\n");
        file("a shell trace",
             "+ pgbench -c 4 db\n++ sed -n 's/^tps = //p' out\n+ tps=5012.370650\n+ echo tps=5012.370650\n");
        file("a statistics view", "datid|sessions|xact_commit\n5|15|312\n5|51|220031\n");
        file("statements", "query,calls,mean_ms\nSELECT 1,500,0.25\nSELECT 2,70,0.5\n");
        file("iostat", "Device  tps  kB_read/s  kB_wrtn/s\nsda  55.10  12.00  900.50\nsdb  5.20  1.00  90.50\n");
        file("sar", "10:00:01  tps  rtps  wtps\n10:00:02  55.10  12.00  43.10\n10:00:03  5.20  1.00  4.20\n");
        file("another tool's JSON",
             "{\n \"note\": \"tps = 500.123456\",\n \"clients\": 4,\n \"latency\": \"lat: 5 ms\"\n}\n");
        file("another tool's runs", R"({"runs": [{"job": "build"}]})");
    }
    void filesWithNoResultsMakeNoRun() {
        QFETCH(QByteArray, text);
        QVERIFY2(!importText(text), qPrintable(outline(importText(text))));

        const auto beside = importFolder({{"out.txt", summary}, {"other", text}});
        QCOMPARE(outline(beside), summaryRun);
        VERIFY_CONTAINS(leftOutOf(*beside), "data/other");
    }

    void looseFiguresGiveWayOnlyInAFolder() {
        const QByteArray remark = "master: 1200 tps\npatched: 1500 tps\n";
        const auto beside =
            importFolder({{"out.txt", summary}, {"notes.txt", remark}, {"plot.py", "tps = 5.123456\n"}});
        QCOMPARE(outline(beside), summaryRun);
        VERIFY_CONTAINS(leftOutOf(*beside), "notes.txt:2: a lone figure");
        VERIFY_CONTAINS(leftOutOf(*beside), "plot.py: it is a program");
        QCOMPARE(outline(importFolder({{"notes.txt", remark}})), "master: 1200; patched: 1500");
    }

    void readsText_data() {
        addColumns();
        const QString pair =
            "master, 1 client: 840; patched, 1 client: 890; master, 16 clients: 4000; patched, 16 clients: 6900";
        const auto wide = [](const QByteArray& heading, const QByteArray& first, const QByteArray& second) {
            return "clients|tps master|tps patched|" + heading + "\n1|840|890|" + first + "\n16|4000|6900|" + second +
                   '\n';
        };
        row("a ratio", wide("speedup", "1.06", "1.73"), pair, "column \"speedup\": its values follow");
        row("a ratio by any name", wide("tps_x1", "1.060", "1.725"), pair, "column \"tps_x1\"");
        row("a percentage", wide("gain", "+6%", "+72.5%"), pair, "column \"gain\"");
        row("a difference", wide("diff", "50", "2900"), pair, "column \"diff\"");
        row("an average", wide("avg tps", "865", "5450"), pair, "column \"avg tps\"");
        row("a curve that is nearly linear", "size|tps a|tps b\n1|1|100.5\n8|8|640.25\n",
            "a, size=1: 1; b, size=1: 100.5; a, size=8: 8; b, size=8: 640.25");
        row("a ratio of something else", wide("speedup", "3.5", "4.5"), pair);
        for (const QByteArray name :
             {"REL_17_STABLE", "improved", "drop_lock", "delta_enc", "2x", "max_wal", "0001+0002", "0001-0003"}) {
            row(name, "clients,tps_master,tps_" + name + "\n1,840,900\n",
                "master, 1 client: 840; " + name + ", 1 client: 900");
        }

        row("a second header", "variant,clients,tps\nold,1,840\nvariant,tps,clients\nnew,890,1\n",
            "old, 1 client: 840; new, 1 client: 890");
        row("a row of averages", "clients,tps\n1,10\n2,30\naverage,20\n", "1 client: 10; 2 clients: 30",
            "input:4: the row is an average");
        row("a set-up called std", "profile,tps\nro,900\nrw,100\nstd,250\n",
            "profile=ro: 900; profile=rw: 100; profile=std: 250");
        row("an empty row", "clients,tps\n1,10\n2,n/a\n", "1 client: 10", "input:3: the row has no figure");
        row("a damaged row", "clients,tps\n1,10\n2,crashed\n", "1 client: 10 !unreadable-lines",
            "input:3: the line cannot be read");
        row("tests that do not count", "test,tps\n1,10\n16,30\n", "test=1: 10; test=16: 30");
        row("a second table", "clients,tps\n1,10\n\nAnd with more memory:\n\nclients,off,on\n1,20,30\n", "1 client: 10",
            "input:6: no heading");
        row("a swept ratio", "read_ratio,clients,tps\n0.5,8,10\n0.9,8,21\n",
            "8 clients, read_ratio=0.5: 10; 8 clients, read_ratio=0.9: 21");
        row("a swept time", "rtt_ms,tps\n0.1,10\n5,21\n", "rtt_ms=0.1: 10; rtt_ms=5: 21");
        row("parts of a total", "clients,read_tps,write_tps,total_tps\n8,800,200,1000\n", "8 clients: 1000");
        for (const QByteArray caption : {"TPS change (%)", "TPS relative to master", "TPS improvement over master"}) {
            row(caption, "TPS\n\nclients|v1\n1|10\n\n" + caption + "\n\nclients|v2|v3\n1|3.5|7.1\n", "v1, 1 client: 10",
                "input:8: no heading");
        }
        row("a formula in a heading", "### Latency (spread = p99 / p50)\nclients|latency\n1|2\n",
            "1 client: latency=2");

        row("bare figures with their average",
            "master:\n100.5\n102.5\naverage TPS: 101.5\npatched:\n150.5\n152.5\naverage TPS: 151.5\n",
            "master: 100.5; master: 102.5; patched: 150.5; patched: 152.5", "input:4: it is the average");
        row("bare figures under a caption", "TPS:\n100.5\n102.5\n", ": 100.5; : 102.5");
        row("dotted keys",
            "suite.a.number_of_clients: 4\nsuite.a.tps: 72.5\nsuite.b.number_of_clients: 4\nsuite.b.tps: 7.25\n",
            "suite.a, 4 clients: 72.5; suite.b, 4 clients: 7.25");

        const QByteArray master = "master:\nnumber of clients: 16\nnumber of transactions actually processed: 9\n"
                                  "tps = 1200.400000 (without initial connection time)\n\n";
        row("a row that restates", master + "variant|clients|tps\nmaster|16|1200\n", "master, 16 clients: 1200.4",
            "input:7: it restates");
        row("a row that only looks alike", master + "variant|clients|tps\npatched|4|1200\n",
            "master, 16 clients: 1200.4; patched, 4 clients: 1200");
    }
    void readsText() {
        QFETCH(QByteArray, text);
        check(importText(text));
    }

    void momentsAreATimeline_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("timelines");
        const auto table = [](const char* name, const QByteArray& text, const QString& timelines) {
            QTest::newRow(name) << text << timelines;
        };
        table("from 0", "second,tps\n0,5\n1,6\n2,7\n", "1 s: 5 6 7");
        table("ends of intervals", "time (s),tps\n10,5\n20,6\n30,7\n", "10 s: 5 6 7");
        table("minutes", "minute,tps\n1,5\n2,6\n3,7\n", "60 s: 5 6 7");
        table("a missing row", "elapsed,tps\n0,1\n1,2\n2,3\n3,4\n5,6\n", "1 s: 1 2 3 4 ? 6");
        table("a clock", "timestamp,tps\n2024-05-01 10:00:00,5\n2024-05-01 10:00:05,6\n2024-05-01 10:00:10,7\n",
              "5 s: 5 6 7");
        table("hours and minutes", "time,tps\n10:01,5\n10:02,6\n10:03,7\n", "60 s: 5 6 7");
        table("minutes and seconds", "time,tps\n00:10,5\n00:20,6\n00:30,7\n", "10 s: 5 6 7");
        table("variants side by side", "t,tps old,tps new\n0,1,4\n1,2,5\n2,3,6\n", "1 s: 1 2 3; 1 s: 4 5 6");
        table("variants in turn", "variant,sec,tps\na,0,1\nb,0,4\na,1,2\nb,1,5\na,2,3\nb,2,6\n",
              "1 s: 1 2 3; 1 s: 4 5 6");
        table("days are runs", "date,tps\n2024-05-01,5\n2024-05-02,6\n2024-05-03,7\n", "none; none; none");
        table("repeats with their times", "timestamp,clients,tps\n1700000000,4,5\n1700000031,4,6\n1700000062,4,7\n",
              "none; none; none");
        table("lengths of runs", "time,tps\n10,5\n30,6\n60,7\n300,8\n", "none; none; none; none");
        table("a row of units", "second,tps\n(s),(1/s)\n0,5\n1,6\n2,7\n", "1 s: 5 6 7");
    }
    void momentsAreATimeline() {
        QFETCH(QByteArray, text);
        const auto imported = importText(text);
        VERIFY_OK(imported);
        QStringList timelines;
        for (const Run& run : imported->runs) {
            timelines << (run.timeline ? fill("%1 s: %2", run.timeline->intervalS, ratesOf(run)) : "none");
        }
        QTEST(timelines.join("; "), "timelines");
    }

    void secondsAndPercentilesBesideASummaryMakeNoFurtherRun() {
        const QByteArray percentiles = "percentile,latency (ms)\n50,30\n90,50\n99,80\n";
        const auto beside = importFolder({{"out.txt", summary},
                                          {"p.csv", percentiles},
                                          {"rates.csv", "second,tps\n2,99\n4,100\n6,101\n8,100\n10,100\n"}});
        QCOMPARE(outline(beside), summaryRun);
        QCOMPARE(ratesOf(beside->runs[0]), "99 100 101 100 100");
        VERIFY_CONTAINS(leftOutOf(*beside), "percentiles of one run");

        QCOMPARE(outline(importText(percentiles), {"p50_ms", "p99_ms"}), ": 30 p99=80");
        QCOMPARE(importText("pct,tps\n0,900\n50,500\n100,300\n")->runs.size(), 3U);
    }

    void aReportBesideItsLogsCountsOnce() {
        const Files logs{{"a/run1.txt", rate(1010)}, {"a/run2.txt", rate(1031)}, {"b/run1.txt", rate(2040)}};
        for (const QByteArray report :
             {"variant,tps\nfirst,1010\nfirst,1031\nsecond,2040\n", "variant,tps\nfirst,1020.5\nsecond,2040\n"}) {
            Files files = logs;
            files.emplace_back("report.csv", report);
            QCOMPARE(outline(importFolder(files)), "a, 4 clients: 1010; a, 4 clients: 1031; b, 4 clients: 2040");
        }
    }

    void pathsKeepTheirLabelsAndLoseWhatTheContentSays() {
        QCOMPARE(outline(importFolder({{"ro-1.log", rate(1, 1)}, {"ro-8.log", rate(2, 8)}, {"rw-1.log", rate(3, 1)}})),
                 "ro, 1 client: 1; ro, 8 clients: 2; rw, 1 client: 3");
        QCOMPARE(outline(importFolder(
                     {{"3.10.101/1/a.log", rate(1)}, {"3.10.101/2/a.log", rate(2)}, {"3.10.102/1/a.log", rate(3)}})),
                 "3.10.101, 4 clients: 1; 3.10.101, 4 clients: 2; 3.10.102, 4 clients: 3");
        QCOMPARE(outline(importFolder({{"test1.txt", rate(1)}, {"test2.txt", rate(2)}})), "4 clients: 1; 4 clients: 2");
        QCOMPARE(outline(importFolder({{"test1.txt", rate(1)}, {"test16.txt", rate(2)}})),
                 "1, 4 clients: 1 !ambiguous; 16, 4 clients: 2 !ambiguous");
        QCOMPARE(outline(importFolder({{"nvme/a", rate(1, 1)}, {"nvme/b", rate(2, 2)}, {"sata/c", rate(3, 4)}})),
                 "nvme, 1 client: 1; nvme, 2 clients: 2; sata, 4 clients: 3");
    }

    void namesInPaths_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QStringList>("variants");
        const auto names = [](const QString& files, const QString& variants) {
            QTest::newRow(qPrintable(files)) << files.split(u' ') << variants.split(u' ');
        };
        names("c5.xlarge c6.xlarge r5.xlarge", "c5.xlarge c6.xlarge r5.xlarge");
        names("master_1 master_2 patched_1", "master master patched");
        names("after.1 after.2 before.1", "after after before");
        names("pg16_1 pg16_2 pg17_1", "pg16 pg16 pg17");
        names("a1b2c3d_1 a1b2c3d_2 f00dfee_1", "a1b2c3d a1b2c3d f00dfee");
        names("patch_1 patch_2", "patch_1 patch_2");
        names("disk_1 disk_2", "disk_1 disk_2");
        names("run_64 run_128 run_256", "64 128 256");
        names("run_1 run_2 run_4", "- - -");
    }
    void namesInPaths() {
        QFETCH(QStringList, files);
        Files folder;
        for (const QString& name : files) {
            folder.emplace_back(name + ".log", rate(static_cast<int>(folder.size()) + 1));
        }

        const Imported imported = importFolder(folder).value();
        QStringList variants;
        for (const Run& run : imported.runs) {
            variants << textParam(run.params, param::variant).value_or("-");
            QVERIFY(!run.params.contains("source"));
        }
        QTEST(variants, "variants");
    }

    void commandsBetweenRunsTellThemApart_data() {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QStringList>("values");
        QTest::addColumn<QString>("variant");
        const auto commands = [](const QString& text, const QStringList& values, const QString& variant) {
            QTest::newRow(qPrintable(text)) << text << values << variant;
        };
        commands("$ psql -c \"alter system set fsync = %1\"\n$ ", {"on", "off"}, "fsync=off");
        commands("db=# ALTER SYSTEM SET work_mem TO '%1';\n$ ", {"4MB", "1GB"}, "work_mem=1GB");
        commands("$ pg_ctl -o \"-c jit=off -c shared_buffers=%1\" restart\n$ ", {"1GB", "8GB"}, "shared_buffers=8GB");
        commands("+ git checkout %1\n+ make install\n+ ", {"master", "my-patch"}, "my-patch");
        commands("+ export PGHOST=%1\n+ ", {"small", "large"}, "PGHOST=host-");
        commands("$ taskset -c %1 ", {"0-1", "0-7"}, "taskset -c 0-7");
        commands("postgres@%1:~$ ", {"small", "large"}, "host-");
        commands("$ sleep %1\n$ ", {"5", "60"}, {});
    }
    void commandsBetweenRunsTellThemApart() {
        QFETCH(QString, commands);
        QFETCH(QStringList, values);
        QFETCH(QString, variant);
        const auto run = [&](qsizetype value, int tps) {
            return commands.arg(values[value]).toUtf8() + "pgbench -c 4 db\n" + rate(tps);
        };

        const auto runs = importText(run(0, 1) + run(1, 2) + run(0, 3)).value().runs;
        QCOMPARE(runs.size(), 3U);
        QCOMPARE(runs[0].params, runs[2].params);
        QCOMPARE(runs[0].params == runs[1].params, variant.isEmpty());
        QVERIFY2(describe(runs[1].params).startsWith(variant), qPrintable(describe(runs[1].params)));
    }

    void savedConfigurationsTellRunsApart() {
        const auto with = [](const QByteArray& second) {
            return outline(importFolder({{"1/out", rate(1)},
                                         {"1/postgresql.conf", "port = 5432\njit = on\nwork_mem = 4MB # less\n"},
                                         {"2/out", rate(2)},
                                         {"2/postgresql.conf", "port = 5433\njit = on\n" + second}}));
        };
        QCOMPARE(with("work_mem='4MB'\n"), "4 clients: 1; 4 clients: 2");
        QCOMPARE(with("work_mem = 1GB\n"), "4 clients, settings=work_mem=4MB: 1; 4 clients, settings=work_mem=1GB: 2");
    }

    void aTableBesideItsSummaryCountsOnce() {
        const auto beside = [](const QByteArray& report) {
            return importFolder({{"raw.csv", "clients,tps\n1,1000.1\n1,1010.5\n2,2000.6\n"}, {"sum.md", report}})
                .value()
                .runs.size();
        };
        QCOMPARE(beside("clients|tps\n1|1005.3\n2|2001\n"), 3U);
        QCOMPARE(beside("clients|tps\n1|1000\n2|2001\n"), 3U);
        QCOMPARE(beside("clients|tps\n1|1000\n2|2345\n"), 5U);

        const Files logs{{"a.log", rate(10512)}, {"b.log", rate(12488)}};
        for (const QByteArray& more : {QByteArray("variant|tps\na|10.5k\nb|12.5k\n"), rate(10512) + rate(12488)}) {
            Files files = logs;
            files.emplace_back("all.txt", more);
            QCOMPARE(outline(importFolder(files)), "a, 4 clients: 10512; b, 4 clients: 12488");
        }
    }

    void proposesALayoutThatWorks() {
        Files files{{"notes.txt", "hello\n"}};
        int tps = 0;
        for (const char* path : {"4.9/1/read-only-", "4.9/2/read-only-", "4.9/1/read-write-", "4.10/1/read-only-"}) {
            for (const int clients : {1, 8}) {
                files.emplace_back(fill("%1%2.log", QString(path), clients), rate(++tps, clients));
            }
        }
        const QString layout = importFolder(files).value().proposedLayout;
        QCOMPARE(layout, "{variant}/{repeat}/{name_2}-{clients}.log");

        const auto laidOut = importFolder(files, {.layout = layout});
        QCOMPARE(describe(laidOut.value().runs.front().params), "4.9, 1 client, name_2=read-only");
        QCOMPARE(laidOut->runs.size(), 8U);
        QCOMPARE(leftOutOf(*laidOut), "data/notes.txt: it does not match --layout");
    }

    void followsALayoutAndSkipsFiles() {
        const Files files{{"3.10/ro-4.log", rate(1)}, {"3.10/warmup-4.log", rate(2)}, {"old/3.1/ro-4.log", rate(3)}};
        const ImportOptions options{.layout = "{kernel}/{workload}-{clients}.log", .skip = {"warm*"}};
        const QString expected = "4 clients, kernel=3.10, workload=ro: 1";
        QCOMPARE(outline(importFolder(files, options)), expected);
        QCOMPARE(outline(importText(packed({{"top/3.10/ro-4.log.gz", compressed(rate(1), "gzip")}}, "zip"), options)),
                 expected);
        QCOMPARE(outline(importFolder(files, {.skip = {"old", "3.10/w*.log"}})), "4 clients: 1");
        VERIFY_CONTAINS(outline(importFolder(files, {.layout = "{kernel/a.log"})), "--layout takes names in braces");
        VERIFY_CONTAINS(outline(importFolder(files, {.layout = "{a}.csv"})), "does not match --layout");
    }

    void advisesOnlyWhatReadsRight() {
        const QByteArray headless = "stock simple 1 13816.706858 0.072\nstock prepared 16 43521.216563 0.368\n";
        const QString header = "column_1,query_mode,clients,tps,latency_avg_ms";
        QVERIFY(outline(importText(headless)).endsWith("--header " + header));
        QCOMPARE(outline(importText(headless, {.header = headerNames("_, query_mode,clients,tps,latency_avg_ms")})),
                 "1 client, simple: 13816.70686 latency=0.072; 16 clients, prepared: 43521.21656 latency=0.368");
        QVERIFY(outline(importText("1,900\n2,1700\n")).endsWith("--header column_1,column_2"));

        const QByteArray unnamed = "clients master patched\n8 100 150\n";
        const QString refusal = outline(importText(unnamed));
        VERIFY_CONTAINS(refusal, "--cells METRIC");
        QCOMPARE(outline(importText(unnamed, {.cells = "latency (us)"})),
                 "master, 8 clients: latency=0.1; patched, 8 clients: latency=0.15");
        QCOMPARE(outline(importText(unnamed, {.cells = "rows_per_s"}), {"rows_per_s"}),
                 "master, 8 clients: 100; patched, 8 clients: 150");
        const QByteArray sentence = QByteArray("So that you can judge it, ").repeated(7) + "here is the TPS.\n\n";
        QVERIFY(outline(importText(sentence + unnamed)).endsWith("--cells tps"));
        QCOMPARE(outline(importText("vu,NOPM\n8,31405\n"), {"nopm", "tps"}), "8 clients: 31405");
    }

    void namesAWrongEncoding_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("Windows-1252") << QByteArray("clients,latency (\xb5s)\n1,250\n") << "input:1: ";
        QTest::newRow("Windows-1251") << QByteArray("variant;tps\n\xe1\xe0\xe7\xe0;500\n") << "input:2: ";
        QTest::newRow("UTF-16 with no mark") << QByteArray("t\0p\0s\0\n\0", 8) << "input: ";
        QTest::newRow("a mail's source") << QByteArray("number of clients: 4\ntps =3D 500.123456\n") << "input:2: ";
    }
    void namesAWrongEncoding() {
        QFETCH(QByteArray, text);
        QFETCH(QString, start);
        const QString refusal = outline(importText(text));
        QVERIFY2(refusal.startsWith(start) && refusal.contains("encoding"), qPrintable(refusal));
    }
};

} // namespace import_evidence_test

REGISTER_TEST(import_evidence_test, ImportEvidenceTest)
#include "import_evidence_test.moc"

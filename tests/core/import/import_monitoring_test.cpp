#include "tests/core/import/imported.h"
#include "tests/support/registry.h"

#include <QTest>

namespace import_monitoring_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// With a run of ten seconds, from 2023-11-14 22:13:20 UTC unless `startEpoch` says otherwise.
Imported withRun(Files files, const ImportOptions& options = {}, qint64 startEpoch = 1'700'000'000) {
    files.emplace_back("log.1", LogText{.startEpoch = startEpoch}.text());
    return importFolder(files, options).value();
}

/// "name: 1 ? 3" for each lane, without the unknown intervals at its end; or what was left out.
QString lanesOf(const Imported& imported) {
    QStringList lanes;
    for (const auto& [name, track] : imported.runs.at(0).detail->lanes) {
        QString text = name + u':';
        for (const auto& value : track) {
            text += u' ' + (value ? roundedNumber(*value, 6) : "?");
        }
        lanes << text.remove(QRegularExpression(R"(( \?)+$)"));
    }
    return lanes.isEmpty() ? leftOutOf(imported) : lanes.join("; ");
}

/// A sample each second from 22:13:20, with `pattern` filled by the second and the value.
QByteArray samples(const QString& pattern, const QList<int>& values) {
    QString text;
    for (int second = 20; const int value : values) {
        text += pattern.arg(second++).arg(value) + u'\n';
    }
    return text.toUtf8();
}

/// The fixtures were recorded around one run, with a burst of writes in its 21st second and a reset after that.
Run realRunWith(const QString& name, const ImportOptions& options = {}) {
    const QString folder = sourcePath("tests/fixtures/monitored/");
    const Imported imported = importPaths({folder + "pgbench_log.8101.gz", folder + name}, options).value();
    return imported.leftOut.empty() && imported.runs.size() == 1 ? imported.runs.front() : Run();
}

const QByteArray vmstatHeader = "procs --memory-- --io-- -----timestamp-----\n r  b   swpd   bo                 UTC\n";

QByteArray iostatAt(const QString& stamp) {
    return "Linux 6.1.0 (db) \t11/14/23 \t_x86_64_\t(2 CPU)\n\n" +
           samples(stamp + "\nDevice  r/s  rkB/s  %util\nsda  0,00  0,00  %2,50\n", {99, 1, 2});
}

} // namespace

class ImportMonitoringTest : public QObject {
    Q_OBJECT
private slots:
    void findsTheBurstInRealOutput_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("lane");
        QTest::newRow("vmstat -t") << "vmstat.txt" << "vmstat.bo";
        QTest::newRow("vmstat -twn 2, in Tokyo") << "vmstat-wide-tokyo.txt" << "vmstat.bo";
        QTest::newRow("iostat -xt") << "iostat.txt.gz" << "iostat.vda.wkB/s";
        QTest::newRow("iostat -xty, in ISO") << "iostat-iso.txt.gz" << "iostat.vda.wkB/s";
        QTest::newRow("iostat -o JSON") << "iostat.json.gz" << "iostat.vda.wkB/s";
    }
    void findsTheBurstInRealOutput() {
        QFETCH(QString, file);
        QFETCH(QString, lane);
        const Run run = realRunWith(file);
        QVERIFY(run.detail && run.warnings.size() <= 1);

        const Track& written = run.detail->lanes.at(lane);
        QCOMPARE(written.size(), run.timeline->tps.size());
        QVERIFY(std::ranges::all_of(written, &std::optional<double>::has_value));
        const auto peak = std::ranges::max_element(written);
        QVERIFY(*peak > 100'000);
        QVERIFY(std::abs(peak - written.begin() - 20) <= 1);
    }

    void readsEachFormOfWatchAlike_data() {
        QTest::addColumn<QString>("file");
        for (const char* form : {"", "-expanded", "-unaligned", "-expanded-unaligned"}) {
            QTest::addRow("watch%s", form) << fill("wal-watch%1.txt.gz", form);
        }
    }
    void readsEachFormOfWatchAlike() {
        QFETCH(QString, file);
        const Run run = realRunWith(file);
        QVERIFY(run.detail);
        QCOMPARE(run.detail->lanes.size(), 8U);

        // Only the second of the reset has no rate.
        const Track& bytes = run.detail->lanes.at("pg_stat_wal.wal_bytes");
        QCOMPARE(std::ranges::count(bytes, std::optional<double>()), 1);
        QVERIFY(std::ranges::all_of(bytes, [](auto rate) { return rate.value_or(0) >= 0 && rate < 1e7; }));
        QVERIFY(std::ranges::max(bytes) > 1e5);
    }

    void namesTheRowsOfRealViews() {
        const Run databases = realRunWith("database-watch.txt.gz");
        const auto& lanes = databases.detail->lanes;
        QVERIFY(std::abs(*lanes.at("pg_stat_database.postgres.xact_commit")[25] - 300) < 150);
        QVERIFY(lanes.at("pg_stat_database.postgres.numbackends")[25] >= 4);

        const Run writer = realRunWith("bgwriter.csv.gz");
        QVERIFY(writer.detail->lanes.at("pg_stat_bgwriter.pg_current_wal_lsn")[25] > 1000);
        QVERIFY(!writer.detail->lanes.contains("pg_stat_bgwriter.stats_reset"));
    }

    void readsSamples_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("lanes");
        const QString row = "2023-11-14 22:13:%1+00,%2";
        const QList<int> levels{9, 5, 7, 2};
        QTest::newRow("levels") << "time,n\n" + samples(row, levels) << "m.n: 5 7 2";
        QTest::newRow("a counter that is reset")
            << "now,wal_bytes\n" + samples(row, {10, 30, 60, 4, 9}) << "pg_stat_wal.wal_bytes: 20 30 ? 5";
        QTest::newRow("a burst is no counter")
            << "ts,n\n" + samples(row, {0, 0, 0, 0, 5, 8, 9, 0, 0, 0}) << "m.n: 0 0 0 5 8 9 0 0 0";
        QTest::newRow("a gap stays one") << "ts,n\n" + samples(row, levels) + "2023-11-14 22:13:28+00,6\n"
                                         << "m.n: 5 7 2 ? ? ? ? 6";
        QTest::newRow("a slower rhythm") << QByteArray("ts,wal_bytes\n1700000000,0\n1700000003,30\n1700000006,90\n")
                                         << "pg_stat_wal.wal_bytes: 10 10 10 20 20 20";
        QTest::newRow("the newest first")
            << QByteArray("ts,n\n1700000002000,3\n1700000001000,4\n1700000000000,1\n") << "m.n: 4 3";
        QTest::newRow("a row of units") << "ts,n\nUTC,kB\n" + samples(row, levels) << "m.n: 5 7 2";
        QTest::newRow("no zone") << "ts,n\n" + samples("2023-11-14 22:13:%1,%2", levels) << "m.n: 5 7 2";
        QTest::newRow("the time last") << "n\tts\n" + samples("%2\t2023-11-14 22:13:%1", levels) << "m.n: 5 7 2";
        QTest::newRow("aligned") << "ts  n\n" + samples("2023-11-14 22:13:%1  100%2", levels) << "m.n: 1005 1007 1002";
        QTest::newRow("another zone") << "ts,n\n" + samples("2023-11-15T07:13:%1+09:00,%2", levels) << "m.n: 5 7 2";
        QTest::newRow("a spreadsheet") << "My disks;;\r\n;;\r\nDate;Time;n\r\n" +
                                              samples("14.11.2023;22:13:%1;\"%2,5\"\r", levels)
                                       << "m.n: 5.5 7.5 2.5";
        QTest::newRow("rows with names") << "ts,wait,n\n" +
                                                samples("2023-11-14 22:13:%1Z,Lock,%2\n2023-11-14 22:13:%1Z,IO,1",
                                                        levels)
                                         << "m.IO.n: 1 1 1; m.Lock.n: 5 7 2";
        QTest::newRow("a latency each second")
            << "ts,disk_latency_ms\n" + samples(row, levels) << "m.disk_latency_ms: 5 7 2";
        QTest::newRow("a title in French")
            << samples("mar. 14 nov. 2023 22:13:%1 (chaque 1s)\n\n count\n-------\n  %2\n(1 ligne)\n", levels)
            << "m.count: 5 7 2";
        QTest::newRow("a title in America")
            << samples("Tue 14 Nov 2023 05:13:%1 PM EST (every 1s)\n\n count\n-------\n  %2\n(1 row)\n", levels)
            << "m.count: 5 7 2";
    }
    void readsSamples() {
        QFETCH(QByteArray, text);
        QFETCH(QString, lanes);
        const Imported imported = withRun({{"m.csv", text}});
        QCOMPARE(lanesOf(imported), lanes);
        QCOMPARE(leftOutOf(imported), "");
        QCOMPARE(imported.runs.size(), 1U);
    }

    void saysWhenItTakesAColumnForACounter() {
        const Files files{{"m.csv", "ts,sent\n" + samples("17000000%1,%2", {1, 2, 4, 7, 11})}};
        const Imported guessed = withRun(files, {}, 1'700'000'020);
        QCOMPARE(lanesOf(guessed), "m.sent: 1 2 3 4");
        VERIFY_CONTAINS(warningsOf(guessed.runs[0]), "--column sent=level");
        QCOMPARE(lanesOf(withRun(files, {.columns = {{"sent", "level"}}}, 1'700'000'020)), "m.sent: 2 4 7 11");
    }

    void leavesOutAveragesSinceBoot() {
        const auto row = [](int second, int value) {
            return fill(" 0 0 0 %1 2023-11-14 22:13:%2\n", value, second).toUtf8();
        };
        const QByteArray text = vmstatHeader + row(21, 99) + row(22, 1) + row(23, 2) + vmstatHeader + row(24, 3) +
                                vmstatHeader + row(28, 99) + row(29, 4);
        VERIFY_CONTAINS(lanesOf(withRun({{"v", text}})), "vmstat.bo: ? 1 2 3 ? ? ? ? 4;");
    }

    void readsIostatsDates_data() {
        QTest::addColumn<QString>("stamp");
        for (const char* stamp : {"11/14/23 22:13:%1", "11/14/2023 10:13:%1 PM", "14/11/23 22:13:%1",
                                  "14.11.2023 22:13:%1", "2023年11月14日 22時13分%1秒", "2023-11-14T23:13:%1+0100"}) {
            QTest::newRow(stamp) << stamp;
        }
    }
    void readsIostatsDates() {
        QFETCH(QString, stamp);
        VERIFY_CONTAINS(lanesOf(withRun({{"io", iostatAt(stamp)}})), "iostat.sda.util: 1.5 2.5");
    }

    void theRunTellsDayFromMonth() {
        constexpr qint64 firstOfFebruary = 1'675'289'600;
        constexpr qint64 secondOfJanuary = firstOfFebruary - 30 * 86'400L;
        for (const qint64 start : {firstOfFebruary, secondOfJanuary}) {
            VERIFY_CONTAINS(lanesOf(withRun({{"io", iostatAt("01/02/23 22:13:%1")}}, {}, start)), "util: 1.5 2.5");
        }
    }

    void asksForAZoneThatMatters() {
        const Files tokyo{{"io", iostatAt("11/15/23 07:13:%1")}};
        const QString refusal = lanesOf(withRun(tokyo));
        VERIFY_CONTAINS(refusal, "--time-zone +09:00");
        VERIFY_CONTAINS(refusal, "2023-11-15 07:13:20 to 2023-11-15 07:13:22");
        VERIFY_CONTAINS(refusal, "2023-11-14 22:13:20 to 2023-11-14 22:13:30");
        for (const char* zone : {"+09:00", "UTC+9", "JST", "Asia/Tokyo"}) {
            VERIFY_CONTAINS(lanesOf(withRun(tokyo, {.timeZone = zone})), "util: 1.5 2.5");
        }
        VERIFY_CONTAINS(lanesOf(withRun(tokyo, {.timeZone = "UTC"})), "it overlaps no run");
        VERIFY_CONTAINS(outline(importFolder(tokyo, {.timeZone = "CST"})), "--time-zone needs");

        // Hours of samples would fit the run in several zones.
        QByteArray hours = "ts,n\n";
        for (int minute = 0; minute < 180; ++minute) {
            hours +=
                QString::asprintf("2023-11-14 %d:%02d:00,%d\n", 21 + minute / 60, minute % 60, minute % 7).toUtf8();
        }
        VERIFY_CONTAINS(lanesOf(withRun({{"m.csv", hours}})), "its time zone is not known");
    }

    void keepsTwoMachinesApart() {
        const auto machine = [](int value) {
            return "ts,n\n" + samples("2023-11-14 22:13:%1Z,%2", QList<int>(4, value));
        };
        QCOMPARE(lanesOf(withRun({{"a/m.csv", machine(1)}, {"b/m.csv", machine(2)}})),
                 "m.n: 1 1 1; m.n (data/b/m.csv): 2 2 2");
    }

    void namesWhatItCannotUse_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("vmstat with no time")
            << QByteArray(" r  b   swpd   bo\n 0 0 0 5\n") << "m:2: the samples of vmstat have no time";
        QTest::newRow("iostat with no time") << iostatAt("%1 o'clock") << "m:4: the samples of iostat have no time";
        QTest::newRow("a view with no time")
            << QByteArray("wal_records,wal_bytes,stats_reset\n1,2,2023-11-14 22:13:20+00\n") << "now()";
        QTest::newRow("a damaged first row")
            << "ts,n\n2023-11-14 22:13:19Z,#DIV/0!\n" + samples("2023-11-14 22:13:%1Z,%2", {3, 1, 2}) << "m:2: ";
        QTest::newRow("iostat -h") << iostatAt("11/14/23 22:13:%1").replace(",50", ",5%")
                                   << "m:5: the figures of iostat have units";
        QTest::newRow("a damaged row") << "ts,n\n" + samples("2023-11-14 22:13:%1Z,%2", {3, 1, 2}) +
                                              "2023-11-14 22:13:24Z,x\n"
                                       << "m:5: ";
    }
    void namesWhatItCannotUse() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(leftOutOf(withRun({{"m", text}})), cause);
    }

    void resultsStayRuns() {
        QCOMPARE(outline(importText(vmstatHeader + " 0 0 0 5 2023-11-14 22:13:21\n\nclients,tps\n4,900\n")),
                 "4 clients: 900");
        QCOMPARE(importText("date,nopm\n2023-11-14 02:00:00,5\n2023-11-15 02:00:00,6\n").value().runs.size(), 2U);
        QCOMPARE(importText("time,clients,latency_ms\n2023-11-14 02:00:00,1,5\n2023-11-14 02:00:10,2,6\n")
                     .value()
                     .runs.size(),
                 2U);
        QCOMPARE(ratesOf(importText("time,tps\n" + samples("2023-11-14 22:13:%1,%2", {5, 6, 7})).value().runs.at(0)),
                 "5 6 7");
        VERIFY_CONTAINS(outline(importText("time,n\n" + samples("2023-11-14 22:13:%1,%2", {5, 6, 7}))),
                        "monitoring, and no run");
    }
};

} // namespace import_monitoring_test

REGISTER_TEST(import_monitoring_test, ImportMonitoringTest)
#include "import_monitoring_test.moc"

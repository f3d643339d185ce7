#include "tests/core/import/imported.h"
#include "tests/support/registry.h"

namespace import_tables_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

void addColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

void row(const char* name, const QByteArray& text, const QString& expected) {
    QTest::newRow(name) << text << expected;
}

void check() {
    QFETCH(QByteArray, text);
    QFETCH(QString, expected);
    QCOMPARE(outline(importText(text), {"tps", "latency_avg_ms", "p99_ms", "update_latency"}), expected);
}

} // namespace

class ImportTablesTest : public QObject {
    Q_OBJECT
private slots:
    void aSwitchKeepsItsName() {
        const Imported imported = *importText("jit,tps\non,100\noff,120\n");
        QCOMPARE(imported.runs.at(1).params, (Params{{"jit", "off"}}));
    }

    void aSettingIsNoFigure_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"max_wal_size", "min_wal_size", "max_connections", "checkpoint_timeout", "work_mem",
                                 "wal_writer_delay", "random_page_cost", "max_locks_per_transaction"}) {
            QTest::newRow(name) << QString(name);
        }
    }
    void aSettingIsNoFigure() {
        QFETCH(QString, name);
        const Imported imported = *importText(name.toUtf8() + ",tps\n64,100\n1024,120\n");
        QCOMPARE(imported.runs.at(1).params, (Params{{name, 1024.0}}));
    }

    void aSettingRightOfTheResultsKeepsRunsApart_data() {
        addColumns();
        row("a version", "clients,tps,PG version\n1,100,15\n1,120,16\n2,130,16\n",
            "1 client, pg_version=15: 100; 1 client, pg_version=16: 120; 2 clients, pg_version=16: 130");
        row("a setting of the server", "clients,tps,Work mem (MB)\n1,100,4\n1,120,64\n2,130,8\n",
            "1 client, work_mem_mb=4: 100; 1 client, work_mem_mb=64: 120; 2 clients, work_mem_mb=8: 130");
        row("a loop", "clients,tps,batch\n1,100,4\n1,120,64\n2,130,4\n2,150,64\n",
            "1 client, batch=4: 100; 1 client, batch=64: 120; 2 clients, batch=4: 130; 2 clients, batch=64: 150");
        row("a loop that was cut short", "clients,tps,batch\n1,100,4\n1,120,64\n2,130,4\n",
            "1 client, batch=4: 100; 1 client, batch=64: 120; 2 clients, batch=4: 130");
        row("a loop with repeats", "tps,batch\n100,4\n101,4\n120,64\n121,64\n",
            "batch=4: 100; batch=4: 101; batch=64: 120; batch=64: 121");
        row("a rare event", "clients,tps,deadlocks\n1,100,0\n1,101,0\n1,102,1\n2,130,0\n2,131,1\n2,132,1\n",
            "1 client: 100; 1 client: 101; 1 client: 102; 2 clients: 130; 2 clients: 131; 2 clients: 132");
        row("a measurement", "clients,tps,load\n1,100,3\n1,120,4\n2,130,4\n2,150,7\n",
            "1 client: 100; 1 client: 120; 2 clients: 130; 2 clients: 150");
        row("a measurement of one set-up", "tps,load\n100,3\n120,4\n", ": 100; : 120");
    }
    void aSettingRightOfTheResultsKeepsRunsApart() { check(); }

    void disksAreCountedButAKindOfDiskIsNot() {
        const Imported counted = *importText("with 1 disk: 100 tps\nwith 4 disks: 120 tps\n");
        QCOMPARE(counted.runs.at(0).params, (Params{{param::disks, 1.0}}));
        QCOMPARE(counted.runs.at(1).params, (Params{{param::disks, 4.0}}));
        QCOMPARE(importText("disk,tps\nhdd,100\nssd,120\n")->runs.at(1).params, (Params{{"disk", "ssd"}}));
    }

    void aScriptIsNoTable() {
        const Imported imported = *importText("\\set a random(1, 1000)\n\\set b random(-5, 5)\n\nclients,tps\n1,100\n");
        QCOMPARE(imported.leftOut.size(), 0U);
    }

    void everyLayoutGivesTheSame_data() {
        addColumns();
        const auto same = [](const char* name, const QByteArray& text) {
            row(name, text, "1 client: 950.5 latency=1.05; 16 clients: 12340 latency=1.3");
        };
        same("CSV", "clients,tps,latency_avg_ms\n1,950.5,1.05\n16,12340,1.3\n");
        same("CSV, quoted", "\"Clients\",\"TPS\",\"Latency\"\r\n\"1\",\"950.5\",\"1.05\"\r\n16,\"12,340\",1.3");
        same("CSV, title and empty rows", "Results,,\n,,\nclients,tps,lat\n1,950.5,1.05\n,,\n16,12340,1.3\n,,\n");
        same("CSV, title with a comma", "Monday, second try\nclients,tps,lat\n1,950.5,1.05\n\n16,12340,1.3\n");
        same("semicolons", "\xef\xbb\xbf"
                           "Clients;TPS;Ø Latenz\n1;950,5;1,05 ms\n16;12.340;1,3 ms\n");
        same("TSV", "conns\tthroughput (tx/s)\tavg lat (µs)\n1\t950.5\t1050\n16\t12 340\t1300\n");
        same("psql", " clients |  tps  | latency\n---------+-------+---------\n       1 | 950.5 |    1.05\n      16 | "
                     "12340 |     1.3\n(2 rows)\n");
        same("psql, expanded", "-[ RECORD 1 ]--\nclients | 1\ntps     | 950.5\nlatency | 1.05\n-[ RECORD 2 "
                               "]--\nclients | 16\ntps     | 12340\nlatency | 1.3\n");
        same("Markdown", "| **Clients** | TPS | Avg Latency (ms) | Notes |\n|:-:|--:|--:|---|\n| 1 | 950.5 | 1.05 | ok "
                         "|\n| 16 | **12.34k** 🚀 | ~1.3 | best of all |\n");
        same("boxes", "┌───┬───┬───┐\n│ c │ tps │ lat │\n├───┼───┼───┤\n│ 1 │ 950.5 │ 1.05 │\n├───┼───┼───┤\n│ 16 │ "
                      "12340 │ 1.3 │\n└───┴───┴───┘\n");
        same("grid", "+--+--+--+\n| clients | tps | lat |\n+==+==+==+\n| 1 | 950.5 | 1.05 |\n+--+--+--+\n| 16 | 12340 "
                     "| 1.3 |\n+--+--+--+\n");
        same("aligned", "Number of clients    TPS      Latency average\n-----------------  -------  ---------\n  1     "
                        " 950.5    1.05 ms\n 16    12340      1.3 ms\nThat is all for 2 days.\n");
        same("single spaces", "#clients tps latency (ms)\n1 950.5 1.05\n16 12340 1.3\n");
        same("aligned tightly",
             "Clients Total TPS Avg latency\n      1     950.5        1.05\n     16     12340         1.3\n");
        same("aligned with tabs", "clients\ttps\t\tlatency\n1\t950.5\t\t1.05\n16\t12340\t1.3\n");
        same("in a quoted mail", "> clients | tps | lat\n>\n> 1 | 950.5 | 1.05\n>\n> 16 | 12340 | 1.3\n");
        same("units in a second row", "clients,tps,latency\n,,(s)\n1,950.5,0.00105\n16,12340,0.0013\n");
        same("transposed", "| clients | 1 | 16 |\n|--|--|--|\n| tps | 950.5 | 12340 |\n| latency | 1.05 | 1.3 |\n");
        same("transposed, with labels", "| Metric | Unit | 1 client | c=16 | Change |\n|--|--|--|--|--|\n| TPS | | "
                                        "950.5 | 12340 | +1198% |\n| Latency | us | 1050 | 1300 | +24% |\n");
        same("both rates", "clients,tps_incl,tps (excluding connections),lat\n1,900,950.5,1.05\n16,12000,12340,1.3\n");
        same("derived rows and columns",
             "clients,tps,speedup,tps per "
             "client,lat\n1,950.5,1x,950.5,1.05\n16,12340,13x,771,1.3\naverage,6645,,,1.2\n");
        same("shared cells", "| clients | tps / latency |\n|--|--|\n| 1 | 950.5 / 1.05 |\n| 16 | 12340 / 1.3 |\n");
        same("shared rows", "| clients | tps | latency |\n|--|--|--|\n| 1 / 16 | 950.5 / 12340 | 1.05 / 1.3 |\n");
        same("bare units in a second row", "clients,tps,latency\ncount,1/s,us\n1,950.5,1050\n16,12340,1300\n");
        same("full-width digits", "clients,tps,lat\n１,９５０．５,1.05\n１６,12340,1.3\n");
        same("a title of as many words",
             "It ran for 2 days\nclients | tps | lat\n1 | 950.5 | 1.05\n16 | 12340 | 1.3\n");
        same("Jira", "||clients||tps||lat||\n|1|950.5|1.05|\n|16|12340|1.3|\n");
        same("pandas", ",clients,tps,lat\n0,1,950.5,1.05\n1,16,12340,1.3\n");
        same("R", "  clients   tps  lat\n1       1 950.5 1.05\n2      16 12340 1.30\n");
        same("remarks after rows", "clients tps lat\n1 950.5 1.05  # cold cache\n16 12340 1.3 <- best\n");
        same("a title as wide as the table", "TPS, Monday, 2nd try\nclients,tps,lat\n1,950.5,1.05\n16,12340,1.3\n");
        same("a total with no label", "clients,tps,lat\n1,950.5,1.05\n16,12340,1.3\n,13290.5,\n");
        same("a grand total", "clients,tps,lat\n1,950.5,1.05\n16,12340,1.3\nGrand Total,13290.5,\n");
        same("decimals throughout", "clients,tps,lat\n1.000,950.500,1.050\n16.000,12340.000,1.300\n");
        same("beside another table", "| setting | value |\n|--|--|\n| work_mem | 4MB |\n\nclients,tps,lat\n1,950.5 ± "
                                     "3,1.05\n16,12340 (+5%),1.3\n");
    }
    void everyLayoutGivesTheSame() { check(); }

    void wideTablesGiveARunForEachVariant_data() {
        addColumns();
        const QString pair = "master, 8 clients: 100; patched, 8 clients: 150";
        row("suffixes", "clients | tps_master | tps_patched | tps_patched / tps_master\n8 | 100 | 150 | 1.5\n", pair);
        row("brackets", "clients,TPS (master),patched TPS,diff\n8,100,150,50\n", pair);
        row("upper case", "CLIENTS,TPS_MASTER,TPS_PATCHED\n8,100,150\n", pair);
        row("named by the caption", "TPS, higher is better:\n\nclients  master  patched  %\n8  100  150  150\n", pair);
        row("named by the corner", "| TPS | 8 clients |\n|--|--|\n| master | 100 |\n| patched | 150 |\n", pair);
        row("clients across", "tps:\nclients   8\nmaster    100\npatched   150\ngain      50%\n", pair);
        row("a blank corner", "tps\n           master  patched\n8 clients  100     150\n", pair);
        row("long form", "build,clients,tps\nmaster,8,100\npatched,8,150\n", pair);
        row("sections", "clients  tps\nmaster:\n8  100\npatched:\n8  150\n", pair);
        row("a table each", "master:\nclients,tps\n8,100\n\npatched:\nclients,tps\n8,150\n", pair);
        row("a corner that names both", "clients/kTPS | master | patched\n8 | 0.1 | 0.15\n", pair);
        row("thousands by the caption", "Throughput in thousands\nclients,master,patched\n8,0.1,0.15\n", pair);
        row("captions within a caption", "8 clients\n\nmaster:\nscale,tps\n1,100\n\npatched:\nscale,tps\n1,150\n",
            "master, scale=1, 8 clients: 100; patched, scale=1, 8 clients: 150");
        row("a caption as wide as the table", "scale 1\nclients tps\n8 100\nscale 2\nclients tps\n8 150\n",
            "scale=1, 8 clients: 100; scale=2, 8 clients: 150");
        row("side by side", "master,,,patched,\nclients,tps,,clients,tps\n4,100,,8,150\n",
            "master, 4 clients: 100; patched, 8 clients: 150");
        const QString both = "off, 8 clients: 100 latency=4; on, 8 clients: 150 latency=3";
        row("two header rows", ",off,,on,\nclients,tps,lat,tps,lat\n8,100,4,150,3\n", both);
        row("a spanning header",
            "        |    off    |    on\nclients | tps | lat | tps | lat\n8 | 100 | 4 | 150 | 3\n", both);
        row("pairs in cells",
            "| Clients | TPS off | TPS on | Latency off/on, ms |\n|-|-|-|-|\n| 8 | 100 | 150 | 4 / 3 |\n", both);
        row("repeats and their average", "TPS\n| clients | run 1 | run 2 | avg |\n|-|-|-|-|\n| 8 | 100 | 110 | 105 |\n",
            "8 clients: 100; 8 clients: 110");
        row("repeats named by their average", "clients,Run 1,Run 2,Average TPS\n8,100,110,105\n",
            "8 clients: 100; 8 clients: 110");
        row("set-ups that sound derived", "config,tps\nafter config change,100\nA vs B,150\nspeedup,1.5\n",
            "after config change: 100; A vs B: 150");
        row("variants that sound derived", "clients,TPS before change,TPS after change\n8,100,150\n",
            "before change, 8 clients: 100; after change, 8 clients: 150");
        row("numbered repeats", "clients,tps1,tps2,avg tps\n8,100,110,105\n", "8 clients: 100; 8 clients: 110");
        row("a missing side", "clients,tps_old,tps_new\n8,n/a,150\n", "new, 8 clients: 150");
        row("latencies by the caption", "Latency in ms\nparts | v11 | v12\n100 | 0.5 | 0.1\n",
            "v11, 100 partitions: latency=0.5; v12, 100 partitions: latency=0.1");
        row("captions beside variants",
            "### read only\nclients,tps_a,tps_b\n8,1,2\n### read write\nclients,tps_a,tps_b\n8,3,4\n",
            "a, 8 clients, caption=read only: 1; b, 8 clients, caption=read only: 2; "
            "a, 8 clients, caption=read write: 3; b, 8 clients, caption=read write: 4");
    }
    void wideTablesGiveARunForEachVariant() { check(); }

    void knowsHeadings_data() {
        addColumns();
        row("statements",
            "partitioned result (prepared mode)\n---\nnum_part | tps_ex | update_latency\n100 | 10.5 | 0.5\n",
            "partitioned, 100 partitions, prepared: 10.5 update=0.5");
        row("percentiles", "Client count (-c),tps,p50,99th percentile (ms),max latency\n4,10,1,2.5,9\n",
            "4 clients: 10 p99=2.5");
        row("own parameters", "shared_buffers,mode,run,tps,cpu %\n4GB,prepared,2,10,55\n",
            "prepared, shared_buffers=4GB: 10");
        row("keys and values", "| Metric | Value |\n|-|-|\n| Clients | 4 |\n| TPS | 10.5 |\n| Latency avg | 2 ms |\n",
            "4 clients: 10.5 latency=2");
        row("a value left out below", "scale | clients | tps\n10 | 1 | 5\n   | 2 | 9\n",
            "scale=10, 1 client: 5; scale=10, 2 clients: 9");
        row("merged cells", "build,scale,clients,tps\nold,10,1,5\n,,2,9\n,20,1,4\n",
            "old, scale=10, 1 client: 5; old, scale=10, 2 clients: 9; old, scale=20, 1 client: 4");
    }
    void knowsHeadings() { check(); }

    void convertsUnits_data() {
        addColumns();
        const auto column = [](const QByteArray& heading, const QByteArray& cell, const QString& expected) {
            row(heading + ", " + cell, "clients|" + heading + "\n1|" + cell + '\n', "1 client: " + expected);
        };
        column("latency s", "0.002", "latency=2");
        column("latency (nanoseconds)", "2000000", "latency=2");
        column("latency_micros", "2000", "latency=2");
        column("latency (usecs)", "2000", "latency=2");
        column("latency (us/tx)", "2000", "latency=2");
        column("latency (us)", "2,000", "latency=2 !ambiguous");
        column("TPS (k)", "1.5", "1500");
        column("TPS (x10^3)", "1.5", "1500");
        column("TPS (millions)", "1.5", "1500000");
        column("MTPS", "1.5", "1500000");
        column("ktps", "1.5k", "1500");
        column("throughput", "1.5 ktps", "1500");
        column("throughput", "6000 tpm", "100");
        column("throughput (tpm)", "6000", "100");
        column("throughput (tx/min)", "6000", "100");
        const auto caption = [](const QByteArray& text, const QString& expected) {
            row(text, text + "\nclients|master\n1|2\n", "master, 1 client: " + expected);
        };
        caption("Latency in seconds", "latency=2000");
        caption("Latency (ns)", "latency=2e-06");
        caption("Latency over 60 seconds, as told to us", "latency=2");
        caption("99th percentile latency (ms)", "p99=2");
        row("the maximum is no average", "Max latency (ms)\nclients|master\n1|2\n", "master, 1 client:");
        row("a unit above the table", "Latency in µs:\nclients,latency\n1,2000\n", "1 client: latency=2");
    }
    void convertsUnits() { check(); }

    void keepsAFigureOfItsOwnInOneUnit() {
        const Runs runs = importText("clients,tps,wal\n1,5,512 MB\n2,9,2 GB\n").value().runs;
        QCOMPARE(runs.at(0).metrics.at("wal"), 512);
        QCOMPARE(runs.at(1).metrics.at("wal"), 2048);
    }

    void neverMisreadsSilently_data() {
        addColumns();
        row("1,234 alone", "clients | tps\n1 | 1,234\n", "1 client: 1234 !ambiguous");
        row("1,234 beside a point", "clients | tps | lat\n1 | 1,234 | 0.81\n", "1 client: 1234 latency=0.81");
        row("1,234 beside a comma", "clients | tps | lat\n1 | 1,234 | 810,4\n", "1 client: 1.234 latency=810.4");
        row("1.234 in a spreadsheet", "clients;tps\n1;1.234\n", "1 client: 1.234 !ambiguous");
        row("an unquoted separator", "clients,tps\n1,900\n2,1,234\n4,950\n",
            "1 client: 900 !unreadable-lines; 4 clients: 950 !unreadable-lines");
        row("a word for a figure", "clients,tps\n1,900\n2,crashed\n", "1 client: 900 !unreadable-lines");
        row("a stray line", "clients,tps\n1,900\nkilled\n4,950\n",
            "1 client: 900 !unreadable-lines; 4 clients: 950 !unreadable-lines");
        row("a cut-off row", "clients,tps,lat\n1,900,1.5\n2,17", "1 client: 900 latency=1.5 !truncated");
        row("1.900 beside 950", "clients | tps\n1 | 950\n2 | 1.900\n",
            "1 client: 950 !ambiguous; 2 clients: 1900 !ambiguous");
        row("8.900 beside another's 1.900", "clients|old tps|new tps\n1|950|8.900\n2|1.900|n/a\n",
            "old, 1 client: 950 !ambiguous; new, 1 client: 8900 !ambiguous; old, 2 clients: 1900 !ambiguous");
        row("microseconds with no unit", "clients,tps,latency\n1,500,2000\n2,800,2500\n",
            "1 client: 500 latency=2000 !ambiguous; 2 clients: 800 latency=2500 !ambiguous");
        row("840.125 beside 950", "clients | tps\n1 | 950\n2 | 840.125\n", "1 client: 950; 2 clients: 840.125");
        row("a time for a rate", "clients,tps\n1,900\n2,5 ms\n", "1 client: 900 !unreadable-lines");
        row("a row commented out", "clients,tps\n1,900\n#2,5\n", "1 client: 900 !unreadable-lines");
        row("an unknown footer", "clients,tps\n1,900\nmoyen,900\n", "1 client: 900 !unreadable-lines");
        row("a first run that failed", "clients tps lat\n1 failed\n2 900 2\n",
            "2 clients: 900 latency=2 !unreadable-lines");
        row("rows after a reply",
            "> clients | tps\n> 1 | 900\n\nOdd.\nIs it\nreally so\nslow?\n\n> 2 | 950\n> 4 | 990\n",
            "1 client: 900 !unreadable-lines");
        row("decimal commas between commas", "clients,tps\n1,900,5\n2,950,5\n",
            "input:2: the row has 3 cells, and the line above it has 2; give the table a header that names each of its "
            "columns, and keep the separator out of the numbers");
    }
    void neverMisreadsSilently() { check(); }

    void takesNoOtherTextForResults_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("settings") << QByteArray("To steady the tps:\ncost_delay = 0\ncost_limit = 200\nworkers = 10\n");
        QTest::newRow("a shell's trace") << QByteArray("+ grep -E 'tps|latency av'\n+ for i in 1 2\n");
        QTest::newRow("bytes per second") << QByteArray("clients,throughput (MB/s)\n1,100\n");
        QTest::newRow("JSON") << QByteArray("\"target\": \"tps\",\n\"trials\": 100,\n");
        QTest::newRow("a disk's throughput")
            << QByteArray("| | A | B |\n|-|-|-|\n| throughput | 225 MB/s | 500 MB/s |\n");
    }
    void takesNoOtherTextForResults() {
        QFETCH(QByteArray, text);
        QVERIFY2(!importText(text), qPrintable(outline(importText(text))));
    }

    void keepsAndMapsUnknownColumns() {
        const QByteArray text = "clients,Durchsatz\n4,10.5\n";
        const Imported kept = importText(text).value();
        QCOMPARE(kept.runs.at(0).metrics.at("durchsatz"), 10.5);
        QCOMPARE(kept.unknownColumns, QStringList{"Durchsatz"});
        QCOMPARE(outline(importText(text, {.columns = {{"Durchsatz", "tps"}}})), "4 clients: 10.5");
    }

    void readsAQuotedCellOverTwoLines() {
        const auto imported = importText("title\nname;tps\n\"a;\n\"\"b\"\"\";1\n");
        QCOMPARE(imported.value().runs.at(0).name, "a;\n\"b\"");
    }
};

} // namespace import_tables_test

REGISTER_TEST(import_tables_test, ImportTablesTest)
#include "import_tables_test.moc"

#include "tests/core/import/imported.h"
#include "tests/support/registry.h"

namespace import_tools_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

QByteArray fixture(const QString& path) {
    return readFile(sourcePath("tests/fixtures/" + path));
}

Files fixtures(const QString& folder, const QStringList& names) {
    Files files;
    for (const QString& name : names) {
        files.emplace_back(name, fixture(folder + u'/' + name));
    }
    return files;
}

const QString sysbenchRun = "2 clients, rate=40: 38.28 latency=1.83";

} // namespace

class ImportToolsTest : public QObject {
    Q_OBJECT
private slots:
    void readsSysbench() {
        const auto imported = importText(fixture("sysbench/fixed-rate.txt"));
        QCOMPARE(outline(imported), sysbenchRun);
        QCOMPARE(leftOutOf(*imported), "");

        const Run& run = imported->runs[0];
        QCOMPARE(run.transactions, 116);
        QCOMPARE(ratesOf(run), "41.95 34.02 39.99");
        QCOMPARE(run.metrics.at("p99_ms"), 3.07);
        QCOMPARE(run.latency->moments().count, 116U);
        QCOMPARE(run.latency->percentileMs(100), 4.17);
        COMPARE_NEAR(*run.latency->percentileMs(99), 3.07, 0.03);
    }

    void readsSysbenchAsItArrives_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("runs");
        const auto row = [](const char* name, const QByteArray& text, const QString& runs) {
            QTest::newRow(name) << text << runs;
        };
        const QByteArray whole = fixture("sysbench/fixed-rate.txt");
        const auto changed = [&](const char* from, const char* to) { return QByteArray(whole).replace(from, to); };
        row("quoted in a mail", "> " + changed("\n", "\n> "), sysbenchRun);
        row("with a logger's prefix", "INFO " + changed("\n", "\nINFO "), sysbenchRun);
        row("under captions", "master:\n" + whole + "patched:\n" + whole,
            "master, " + sysbenchRun + "; patched, " + sysbenchRun);
        row("after its command",
            "$ sysbench oltp_insert --pgsql-password=hunter2 \\\n --table-size=500 --threads=2 run\n" + whole,
            "2 clients, rate=40, table_size=500: 38.28 latency=1.83");
        row("beside pgbench", whole + "number of clients: 2\nnumber of threads: 1\ntps = 5.123456 (without initial)\n",
            sysbenchRun + "; 2 clients, 1 thread: 5.123456");
        row("only its intervals", whole.left(whole.indexOf("[ 3s ]")), "2 clients, rate=40: 37.985");
        row("only its summary", whole.mid(whole.indexOf("SQL statistics")), ": 38.28 latency=1.83");
        row("a histogram that was cut",
            whole.left(whole.indexOf(" |") + 60) + '\n' + whole.mid(whole.indexOf("SQL statistics")),
            sysbenchRun + " !truncated");
        row("a decimal comma", changed("  1.83", "  1,83"),
            "input:4: the number on line 86 is not spelled as sysbench writes it");
    }
    void readsSysbenchAsItArrives() {
        QFETCH(QByteArray, text);
        QTEST(outline(importText(text)), "runs");
    }

    void joinsHammerDbsLogs() {
        const auto imported = importFolder(fixtures("hammerdb", {"hammerdb.log", "hdbtcount.log", "hdbxtprofile.log"}));
        QCOMPARE(outline(imported, {"tps", "nopm", "neword_latency", "latency_avg_ms"}),
                 "3 clients: 1000 nopm=26000 neword=2.5");

        const Run& run = imported->runs[0];
        QCOMPARE(run.timeline->startEpoch, 1'748'847'600);
        QCOMPARE(ratesOf(run), "500 980 990 1010");
        QCOMPARE(run.timeline->steadyTps(), (std::vector{990.0, 1010.0}));
    }

    void readsEachStepOfAHammerDbSweep() {
        Files files = fixtures("hammerdb", {"hammerdb.log", "hdbxtprofile.log"});
        files[0].second += "Vuser 1:9 Virtual Users configured\n"
                           "Vuser 1:TEST RESULT : System achieved 120000 PostgreSQL TPM at 52000 NOPM\n"
                           "Vuser 5:FINISHED FAILED\n";
        QCOMPARE(outline(importFolder(files), {"tps", "nopm", "neword_latency"}),
                 "3 clients: 1000 nopm=26000 neword=2.5; 8 clients: 2000 nopm=52000 !aborted");
    }

    void takesBenchBasesFinestTimeline() {
        QStringList names{"ycsb.summary.json", "ycsb.results.csv", "ycsb.samples.csv", "ycsb.raw.csv"};
        for (const QString rates : {"2 1", "2 0 1", "0.6 0.2", ""}) {
            Files files = fixtures("benchbase", names);
            files.emplace_back("ycsb.results.ReadRecord.csv", fixture("benchbase/ycsb.results.csv"));
            const auto imported = importFolder(files);
            QCOMPARE(outline(imported, {"tps", "latency_avg_ms", "goodput", "p99_ms", "transactions"}),
                     "scale=1, 2 clients: 1.5 latency=2.5 goodput=1 p99=4.5 transactions=3");
            QCOMPARE(ratesOf(imported->runs[0]), rates);
            QCOMPARE(std::ssize(imported->leftOut), std::max<qsizetype>(1, names.size() - 1));
            names.removeLast();
        }
    }

    void benchBasesWindowsAloneAreOneRun() {
        QCOMPARE(outline(importFolder(fixtures("benchbase", {"ycsb.samples.csv", "ycsb.results.csv"}))),
                 ": 1 latency=2.5");
    }

    void runsOfDifferentToolsAreNoRepeats() {
        const QByteArray pgbench = "transaction type: <builtin: select only>\ntps = 5.123456 (without initial)\n";
        const QByteArray sysbench = "SQL statistics:\n transactions: 116 (38.28 per sec.)\n";
        QCOMPARE(outline(importText(pgbench + sysbench)), "select only: 5.123456; sysbench: 38.28");
    }
};

} // namespace import_tools_test

REGISTER_TEST(import_tools_test, ImportToolsTest)
#include "import_tools_test.moc"

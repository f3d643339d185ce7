#include "core/data/keys.h"
#include "tests/core/import/imported.h"
#include "tests/support/registry.h"

namespace import_logs_test {

using namespace benchscope;
using namespace benchscope::test;

class ImportLogsTest : public QObject {
    Q_OBJECT
private slots:
    void countsEachSecondAndFillsStalls() {
        const auto imported = importText("0 1 1000 0 1700000000 900000\n"
                                         "1 1 3000 0 1700000000 950000\n"
                                         "0 2 2100000 0 1700000003 5207\n");
        VERIFY_OK(imported);
        const Run& run = imported->runs.at(0);
        QCOMPARE(ratesOf(run), "2 0 0 1");
        QCOMPARE(run.timeline->startEpoch, 1700000000);
        QCOMPARE(run.timeline->latencyAvgMs, (Track{2.0, {}, {}, 2100.0}));
        QVERIFY(run.timeline->partialFirst && run.timeline->partialLast);
        QCOMPARE(run.detail->latency.at(0).moments().maxUs, 3000U);
        COMPARE_NEAR(*run.tps, 3 / (3.005207 - 0.899), 1e-9);
        QVERIFY(!run.failed && run.warnings.empty());
    }

    void percentilesAreWithinOnePercent() {
        const QByteArray text = LogText{.lines = 20'000}.text();
        std::vector<double> latencies;
        for (const QByteArray& line : text.trimmed().split('\n')) {
            latencies.push_back(line.split(' ')[2].toDouble() / 1000);
        }
        std::ranges::sort(latencies);
        const Run run = importText(text).value().runs.at(0);
        for (const std::size_t perMille : {500U, 990U, 999U}) {
            const double exact = latencies[perMille * 20 - 1];
            COMPARE_NEAR(*run.latency->percentileMs(static_cast<double>(perMille) / 10), exact, exact / 100);
        }
    }

    void readsExtraColumns_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a skipped line means lag") << "0 1 900 0 1700000000 1 100\n0 2 skipped 0 1700000000 2 0\n"
                                                  << ": 1 skipped=1 lag=0.1";
        QTest::newRow("numbers from 0 mean lag") << "0 0 900 0 1700000000 1 2\n" << ": 1 lag=0.002";
        QTest::newRow("a failure with a count means retries")
            << "0 1 900 0 1700000000 1 0\n0 2 deadlock 0 1700000000 2 3\n"
            << ": 1 failed=1 retried=1";
        QTest::newRow("large values suggest lag") << "0 1 900 0 1700000000 1 250\n" << ": 1 lag=0.25 !ambiguous";
        QTest::newRow("small values suggest retries") << "0 1 900 0 1700000000 1 0\n0 2 900 0 1700000000 2 1\n"
                                                      << ": 2 retried=1 !ambiguous";
        QTest::newRow("eight columns are both") << "0 1 900 0 1700000000 1 40 2\n0 2 900 0 1700000000 2 60 0\n"
                                                << ": 2 retried=1 lag=0.05";
        QTest::newRow("aggregate up to 14 counts skipped ones")
            << "1700000000 10 6000 7000000 500 1500 600 70000 50 150 4\n1700000001 0 0 0 0 0 0 0 0 0 0\n"
            << ": 6 skipped=4 lag=0.1";
        QTest::newRow("aggregate from 15 does not")
            << "1700000000 10 6000 7000000 500 1500 0 0 0 0 4 3 5 1 1\n1700000001 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
            << ": 10 failed=2 skipped=4 retried=3";
    }
    void readsExtraColumns() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(outline(importText(text.toUtf8()), {"transactions", "failed", "skipped", "retried", "lag_avg_ms"}),
                 expected);
    }

    void addsAggregateThreadsAndDividesByTheInterval() {
        const auto imported = importFolder(
            {{"log.7", "1700000000 10 1000 99999999999999999999999 1 900\n1700000005 50 5000 600000 1 900\n"
                       "1700000010 20 2000 300000 1 900\n"},
             {"log.7.1", "1700000001 5 500 60000 1 900\n1700000006 50 5000 600000 1 900\n"}});
        VERIFY_OK(imported);
        const Run& run = imported->runs.at(0);
        QCOMPARE(ratesOf(run), "3 20 4");
        QCOMPARE(run.timeline->intervalS, 5);
        QVERIFY(run.timeline->partialLast);
        QCOMPARE(run.tps, 20);
        QCOMPARE(run.latencyAvgMs, 0.1);
        QVERIFY(!run.latency);
    }

    void dropsACutOffLineEvenIfItParses() {
        const Run run = importText(LogText{.lines = 10}.text() + "0 99 500 0 1700000009 12").value().runs.at(0);
        QCOMPARE(run.transactions, 10);
        VERIFY_CONTAINS(warningsOf(run), "truncated: input ends in the middle of line 11");
    }

    void countsUnreadableLines() {
        QByteArrayList lines = LogText{.lines = 200'000}.text().split('\n');
        lines[150'000] = "0 1 -5 0 1700000007 1";
        lines[190'000] = "0 1 5 0 1700000009 1000000";
        lines[190'001] += " 7";
        const Run run = importFolder({{"log", lines.join('\n')}}, {.threads = 3}).value().runs.at(0);
        QCOMPARE(run.transactions, 199'997);
        QCOMPARE(warningsOf(run), "unreadable-lines: 3 lines of log could not be read; the first is line 150001.");
    }

    void refusesAWrongTimestampAndNamesItsLine_data() {
        QTest::addColumn<int>("line");
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("late") << 50 << QByteArray("2700000000");
        QTest::newRow("early") << 70 << QByteArray("170000000");
        QTest::newRow("in the first line") << 1 << QByteArray("1900000000");
    }
    void refusesAWrongTimestampAndNamesItsLine() {
        QFETCH(int, line);
        QFETCH(QByteArray, second);
        QByteArrayList lines = LogText{.lines = 100}.text().split('\n');
        lines[line - 1] = "0 1 500 0 " + second + " 1";
        VERIFY_CONTAINS(outline(importText(lines.join('\n'))), fill("input:%1: a timestamp makes the run span", line));
    }

    void refusesAWrongTimestampElsewhere() {
        VERIFY_CONTAINS(outline(importText("1700000000 1 5 25 5 5\n2700000000 1 5 25 5 5\n")), "input:2: a timestamp");
        VERIFY_CONTAINS(outline(importText("progress: 1.0 s, 5.0 tps\nprogress: 99999999.0 s, 5.0 tps\n")),
                        "input:2: a timestamp");
    }

    void doubtsASilenceThatNoLatencyExplains() {
        const QByteArray start = "0 1 500 0 1700000000 1\n";
        VERIFY_CONTAINS(warningsOf(importText(start + "0 2 500 0 1700003600 1\n").value().runs.at(0)),
                        "nothing finishes for 3600 s before line 2");
        QCOMPARE(warningsOf(importText(start + "0 2 3600000000 0 1700003600 1\n").value().runs.at(0)), "");
    }

    void splitsJoinedRunsButNotJoinedThreads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("counts");
        const auto row = [](const char* name, const QByteArray& text, const QString& counts) {
            QTest::newRow(name) << text << counts;
        };
        const auto log = [](const LogText& shape) { return shape.text(); };
        const QByteArray first = log({.lines = 200'000, .clients = 2});
        row("a second run", first + log({.startEpoch = 1'700'000'010}), ": 200000; : 1000");
        row("in the same second", "0 1 500 0 1700000000 1000\n0 2 500 0 1700000000 2000\n0 1 500 0 1700000000 9000\n",
            ": 2; : 1");
        row("weeks later", first + log({.startEpoch = 1'709'000'000}), ": 200000; : 1000");
        row("the later one first", log({.startEpoch = 1'700'000'010}) + first, ": 200000; : 1000");
        row("a second thread", first + log({.clients = 2, .firstClient = 2}), ": 201000");
        row("the same file twice", first + first, ": 200000");
        row("a new client comes first",
            "0 1 500 0 1700000000 1000\n0 2 500 0 1700000005 0\n1 1 500 0 1700000009 0\n0 1 500 0 1700000009 100\n",
            ": 2; : 2");
        row("a client that starts late",
            "0 1 500 0 1700000000 1000\n1 1 500 0 1700000000 5000\n1 2 500 0 1700000005 0\n"
            "0 1 500 0 1700000009 0\n",
            ": 3; : 1");
        row("numbered from 0", "0 0 500 0 1700000000 1\n0 1 500 0 1700000001 1\n0 0 500 0 1700000002 1\n", ": 2; : 1");
        row("samples",
            "0 7 5 0 1700000000 9\n0 30 5 0 1700000001 9\n0 51 5 0 1700000002 9\n0 90 5 0 1700000003 9\n"
            "0 12 5 0 1700000004 9\n",
            ": 4 !sampled; : 1 !sampled");

        const QByteArray intervals = "1700000000 1 5 25 5 5\n1700000001 1 5 25 5 5\n1700000002 1 5 25 5 5\n";
        row("aggregates", intervals + "1700000030 7 35 175 5 5\n", ": 3; : 7");
        row("aggregates with a cut", intervals + "...\n1700000030 7 35 175 5 5\n", ": 10 !ambiguous !unreadable-lines");
    }
    void splitsJoinedRunsButNotJoinedThreads() {
        QFETCH(QByteArray, text);
        QTEST(outline(importFolder({{"log", text}}), {"transactions"}), "counts");
    }

    void joinedRunsFindTheirThreadsAndSummaries() {
        const auto both = [](int firstClient) {
            return LogText{.lines = 500, .clients = 2, .firstClient = firstClient}.text() +
                   LogText{.lines = 300, .startEpoch = 1'700'000'011, .clients = 2, .firstClient = firstClient}.text();
        };
        const QByteArray summaries = SummaryText{}.text() + SummaryText{.transactions = 600}.text();
        const Runs runs = importFolder({{"log.7", both(0)}, {"log.7.1", both(2)}, {"out.txt", summaries}}).value().runs;
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].latency->moments().count, 1000U);
        QCOMPARE(runs[1].latency->moments().count, 600U);
    }

    void noticesSamplingAndScalesByAGivenRate() {
        QByteArray text;
        for (int line = 1; line <= 20; ++line) {
            text += fill("0 %1 500 0 %2 1\n", line * 10, 1'700'000'000 + line / 11).toUtf8();
        }
        const Run plain = importText(text).value().runs.at(0);
        QCOMPARE(ratesOf(plain), "10 10");
        VERIFY_CONTAINS(warningsOf(plain), "--set sampling_rate=0.1");

        const Run scaled = importText(text, {.given = {{metric::samplingRate, 0.1}}}).value().runs.at(0);
        QCOMPARE(ratesOf(scaled), "100 100");
        QCOMPARE(scaled.transactions, 200);
        QVERIFY(scaled.params.empty());
        VERIFY_CONTAINS(outline(importText(text, {.given = {{metric::samplingRate, 10.0}}})), "at most 1");
    }

    void readsALogThatWasPastedOrResaved_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray log = LogText{.lines = 50}.text();
        QTest::newRow("CRLF") << QByteArray(log).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(log).replace('\n', '\r');
        QTest::newRow("tabs") << QByteArray(log).replace(' ', '\t');
        QTest::newRow("commas") << QByteArray(log).replace(' ', ',');
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + log;
        QTest::newRow("quoted") << "Here it is:\n> " + QByteArray(log).replace("\n", "\n> ") + "\n";
    }
    void readsALogThatWasPastedOrResaved() {
        QFETCH(QByteArray, text);
        QCOMPARE(figuresOf(importText(text)), figuresOf(importText(LogText{.lines = 50}.text())));
    }

    void reportsProgressAndStopsWhenAsked() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("log"), LogText{.lines = 200'000}.text());
        std::stop_source stop;
        std::optional<double> fraction;
        const auto stopAtOnce = [&](const Progress& progress) {
            fraction = progress.fraction;
            stop.request_stop();
        };
        const auto imported = importPaths({folder.path()}, {}, {stop.get_token(), stopAtOnce});
        QVERIFY(!imported && imported.error().kind == ErrorKind::Cancelled);
        QVERIFY(fraction >= 0);
    }
};

} // namespace import_logs_test

REGISTER_TEST(import_logs_test, ImportLogsTest)
#include "import_logs_test.moc"

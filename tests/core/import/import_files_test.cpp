#include "tests/core/import/packing.h"
#include "tests/support/registry.h"

namespace import_files_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray wholeLog = LogText{.medianUs = 33'000}.text();
const QByteArray summary = SummaryText{}.text();
const QStringList counts{"transactions"};
const QString setup = "scale=10, 4 clients, 2 threads, simple";

QByteArray rate(int tps) {
    return fill("tps = %1.000000 (without initial connection time)\n", tps).toUtf8();
}

QByteArray checkpointAt(const QByteArray& before, const QByteArray& after = {}) {
    return before +
           "checkpoint complete: wrote 704 buffers (17.2%), wrote 3 SLRU buffers; 0 WAL file(s) added; "
           "write=2.000 s, sync=0.500 s, total=3.000 s; sync files=55" +
           after + '\n';
}

} // namespace

class ImportFilesTest : public QObject {
    Q_OBJECT
private slots:
    void joinsThreadsWithTheirSummaryAndKeepsProcessesApart() {
        const QByteArray half = LogText{.lines = 500, .clients = 2, .medianUs = 33'000}.text();
        const QByteArray other =
            LogText{.lines = 500, .clients = 2, .firstClient = 2, .medianUs = 33'000, .seed = 2}.text();
        const auto imported = importFolder(
            {{"a.b.41", half}, {"a.b.41.1", other}, {"a.b.52", LogText{.lines = 70}.text()}, {"run.txt", summary}});
        QCOMPARE(outline(imported, counts), setup + ": 1000; : 70");
        QCOMPARE(imported->runs[0].latency->moments().count, 1000U);
        QCOMPARE(imported->runs[0].provenance.sources.size(), 3);
    }

    void givesEachOfEqualCountsItsOwnLog() {
        const auto imported = importFolder({{"log.1", LogText{.medianUs = 2000}.text()},
                                            {"log.2", LogText{.startEpoch = 1'700'000'020, .medianUs = 33'000}.text()},
                                            {"all.txt", summary + SummaryText{.latencyMs = 2.4}.text()}});
        QCOMPARE(imported.value().runs.size(), 2U);
        QCOMPARE(imported->runs[0].timeline->startEpoch, 1'700'000'020);
        QCOMPARE(imported->runs[1].timeline->startEpoch, 1'700'000'000);
    }

    void joinsEachOfHundredsOfRunsInOneFolder() {
        constexpr int runs = 300;
        Files files;
        for (int run = 0; run < runs; ++run) {
            const int count = 20 + run;
            files.emplace_back(fill("log.%1", 9000 - run), LogText{.lines = count, .seconds = 1}.text());
            files.emplace_back(fill("run%1.txt", run), SummaryText{.transactions = count}.text());
        }
        const Runs joined = importFolder(files).value().runs;
        QCOMPARE(std::ssize(joined), runs);
        for (const Run& run : joined) {
            QCOMPARE(static_cast<qint64>(run.latency->moments().count), run.transactions);
        }
    }

    void warnsWhereALogAndItsSummaryDisagree() {
        const auto part =
            importFolder({{"log.1", LogText{.lines = 500, .medianUs = 33'000}.text()}, {"run.txt", summary}});
        QCOMPARE(outline(part, counts), setup + ": 1000 !ambiguous");
        VERIFY_CONTAINS(warningsOf(part->runs[0]), "holds 500 transactions and the summary says 1000");
        QCOMPARE(outline(importFolder({{"log.1", LogText{.lines = 3000}.text()}, {"run.txt", summary}}), counts),
                 setup + ": 1000 !ambiguous; : 3000 !ambiguous");
        QCOMPARE(outline(importFolder({{"log.1", wholeLog}, {"log.1.1", ""}}), counts), ": 1000 !truncated");
    }

    void mergesHostsOnlyWhenAsked() {
        const Files hosts{{"host1/log.1", wholeLog},
                          {"host1/run.txt", summary},
                          {"host2/log.1", LogText{.medianUs = 33'000, .seed = 2}.text()},
                          {"host2/run.txt", SummaryText{.tps = 99}.text()},
                          {"later/log.1", LogText{.lines = 70, .startEpoch = 1'700'000'010}.text()}};
        QCOMPARE(importFolder(hosts).value().runs.size(), 3U);
        const auto merged = importFolder(hosts, {.merge = true});
        QCOMPARE(outline(merged, counts), "scale=10, 8 clients, 4 threads, simple: 2000; : 70");
        QCOMPARE(merged->runs[0].tps, 199.123456);
        QCOMPARE(merged->runs[0].timeline->tps[1], 200);
    }

    void joinsErrorOutputByNameOrByAgreement() {
        const QByteArray progress = "progress: 5.0 s, 99.0 tps, lat 1.000 ms stddev 1.000\n";
        const auto imported = importFolder({{"run1.out", summary},
                                            {"run1.err", "client 1 aborted in state 0\n"},
                                            {"run2.out", SummaryText{.tps = 101}.text()},
                                            {"watch.txt", progress}});
        QCOMPARE(outline(imported, counts), setup + ": 1000 !aborted; " + setup + ": 1000");
        QCOMPARE(ratesOf(imported->runs[0]), "99");
    }

    void takesParametersFromContentThenNamesThenTheUser() {
        QCOMPARE(outline(importFolder(
                     {{"patched/c16.log", rate(1)}, {"master/partitions=400/16clients_j4_run2.txt", rate(2)}})),
                 "master, 400 partitions, 16 clients, 4 threads: 2; patched, 16 clients: 1");
        QCOMPARE(outline(importFolder({{"clients-16.txt", rate(2)}, {"clients-2.txt", rate(1)}})),
                 "2 clients: 1; 16 clients: 2");
        QCOMPARE(outline(importFolder({{"run1.txt", rate(1)}, {"run2.txt", rate(2)}})), ": 1; : 2");
        QCOMPARE(outline(importFolder({{"nvme/c2.txt", rate(1)}, {"sata/c2.txt", rate(2)}})),
                 "nvme, 2 clients: 1; sata, 2 clients: 2");
        const ImportOptions given{.given = {{param::variant, "mine"}, {param::clients, 8.0}}};
        QCOMPARE(outline(importFolder({{"c2.txt", summary}}, given), counts), "mine, " + setup + ": 1000 !ambiguous");
    }

    void readsTheSameDataOnce() {
        const Files run{{"log.1", wholeLog}, {"run.txt", summary}};
        Files twice = run;
        twice.insert(twice.end(), {{"log.1.gz", compressed(wholeLog, "gzip")}, {"backup.zip", packed(run, "zip")}});
        QCOMPARE(outline(importFolder(twice), counts), setup + ": 1000");
    }

    void attachesTheCheckpointsThatOverlap_data() {
        QTest::addColumn<QByteArray>("serverLog");
        QTest::newRow("stderr") << checkpointAt("2023-11-14 22:13:25.000 UTC [7] LOG:  ") +
                                       checkpointAt("2023-11-14 22:20:00.000 UTC [7] LOG:  ");
        QTest::newRow("csvlog") << checkpointAt(
            "2023-11-14 23:13:25.000 CET,,,7,,6b.29,2,,2023-11-14 23:00:00 CET,,0,LOG,00000,\"", "\",,");
        QTest::newRow("jsonlog") << checkpointAt(
            "{\"timestamp\":\"2023-11-15 01:13:25.000 +03\",\"error_severity\":\"LOG\",\"message\":\"", "\"}");
        QTest::newRow("a zone of several meanings") << checkpointAt("2023-11-14 16:13:25 CST LOG:  ");
        QTest::newRow("Unix time") << checkpointAt("1700000005.000 [7] LOG:  ");
        QTest::newRow("German") << QByteArray(
            "2023-11-14 22:13:25 UTC LOG:  Checkpoint komplett: 704 Puffer geschrieben (17.2%); "
            "Schreiben=2.000 s, Sync=0.500 s, gesamt=3.000 s; Sync-Dateien=5\n");
    }
    void attachesTheCheckpointsThatOverlap() {
        QFETCH(QByteArray, serverLog);
        const Run run = importFolder({{"log.1", wholeLog}, {"server", serverLog}}).value().runs.at(0);
        QCOMPARE(run.checkpoints, (std::vector<Checkpoint>{{1'700'000'002, 1'700'000'005, 704, 2, 0.5, 3}}));
    }

    void namesBadFilesAndKeepsTheRest() {
        const auto imported = importFolder({{"a.txt", "hello\n"},
                                            {"b.gz", compressed(wholeLog, "gzip").chopped(9)},
                                            {"run.txt", summary},
                                            {"server.log", checkpointAt("LOG:  ")},
                                            {".git/index", "x"}});
        QCOMPARE(outline(imported, counts), setup + ": 1000");
        QCOMPARE(imported->leftOut.size(), 4U);
        VERIFY_CONTAINS(imported->leftOut[1].sentence(), "b.gz: the archive is damaged");
        VERIFY_CONTAINS(imported->leftOut[3].sentence(), "data/.git: it is hidden");
        VERIFY_CONTAINS(imported->leftOut[2].sentence(), "log_line_prefix");
        VERIFY_CONTAINS(outline(importPaths({"no/such.txt"})), "no/such.txt: there is no such file");
    }

    void readsEveryOneOfJoinedArchives() {
        const QByteArray other = SummaryText{.transactions = 77}.text();
        const auto imported = importText(packed({{"a.txt", summary}}, "pax") + packed({{"b.txt", other}}, "pax"));
        VERIFY_OK(imported);
        QCOMPARE(imported->runs.size(), 2);
    }

    void aDamagedArchiveIsAnError_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto flipped = [](QByteArray bytes, qsizetype at) {
            bytes[at] = static_cast<char>(bytes[at] ^ 0x10);
            return bytes;
        };
        const Files run{{"run.txt", summary}, {"log.1", wholeLog}};
        for (const QByteArray filter : {"gzip", "zstd", "xz", "bzip2"}) {
            const QByteArray bytes = packed(run, "pax", filter);
            QTest::addRow("%s, cut", filter.constData()) << bytes.chopped(3);
            // libarchive writes zstd without the checksum that the zstd program adds.
            if (filter != "zstd") {
                QTest::addRow("%s, changed", filter.constData()) << flipped(bytes, bytes.size() / 2);
            }
        }
        const QByteArray gzip = compressed(summary, "gzip");
        QTest::newRow("gzip, wrong checksum") << flipped(gzip, gzip.size() - 6);
        QTest::newRow("tar, cut in a file") << packed(run, "pax").left(5000);
        QTest::newRow("tar, cut between files") << packed(run, "ustar").left(1024);
        QTest::newRow("zip, cut") << packed(run, "zip").left(3000);
        QTest::newRow("zip, changed") << flipped(packed(run, "zip"), 3000);
    }
    void aDamagedArchiveIsAnError() {
        QFETCH(QByteArray, bytes);
        VERIFY_CONTAINS(outline(importText(bytes)), "input: the archive is damaged");
    }

    void aMemberThatCannotBeReadCostsOnlyItself_data() {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("cause");
        const QByteArray sound = packed({{"XX.txt", rate(100)}, {"b.txt", rate(200)}}, "zip");
        constexpr int flagsAt = 6;
        constexpr int methodAt = 8;
        const auto sized = [&] {
            // With its size in front, a reader can step over a member that it cannot unpack.
            QByteArray zip = sound;
            const qsizetype descriptor = zip.indexOf("PK\7\x08");
            zip.replace(14, 12, zip.mid(descriptor + 4, 12));
            zip.remove(descriptor, 16);
            zip[flagsAt] = static_cast<char>(zip[flagsAt] & ~8);
            return zip;
        };
        QTest::newRow("encrypted") << sized().replace(flagsAt, 1, "\1") << "it is encrypted";
        QTest::newRow("Deflate64") << sized().replace(methodAt, 1, "\x09") << "packed in a way that cannot be read";
        QTest::newRow("a Shift-JIS name") << QByteArray(sound).replace("XX", "\x90\x56") << "encoding";
    }
    void aMemberThatCannotBeReadCostsOnlyItself() {
        QFETCH(QByteArray, zip);
        QFETCH(QString, cause);
        const auto imported = importText(zip);
        QCOMPARE(outline(imported), ": 200");
        VERIFY_CONTAINS(imported->leftOut.at(0).cause, cause);
    }

    void readsCheckpointsInEveryLanguage_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("colons")
            << "체크포인트: 704개(17.2%) 버퍼; 0개 WAL; 쓰기: 2.000 s, 동기화: 0.500 s, 전체: 3.000 s; 개수: 55";
        QTest::newRow("wide brackets")
            << "检查点: 704 个缓冲区（17.2%）; 0 个 WAL; write=2.000 s, sync=0.500 s, total=3.000 s";
    }
    void readsCheckpointsInEveryLanguage() {
        QFETCH(QString, message);
        const QByteArray logged = "2023-11-15 07:13:25.000 KST [7] LOG:  " + message.toUtf8();
        const Run run = importFolder({{"log.1", wholeLog}, {"server", logged}}).value().runs.at(0);
        QCOMPARE(run.checkpoints, (std::vector<Checkpoint>{{1'700'000'002, 1'700'000'005, 704, 2, 0.5, 3}}));
    }

    void readsCommandsAsPgbenchDoes_data() {
        QTest::addColumn<QByteArray>("options");
        for (const char* options :
             {"-R 100 -dmydb", "--rat=100", "--rat 100 --progress-t", "\"host=acme password='top secret'\" -R 100",
              "\"postgresql://carol:top;secret@acme/app\" -R 100 > out.txt",
              "postgresql://carol:top&secret@acme/app -R100", "-h acme -U carol -R 100 | tee secret"}) {
            QTest::newRow(options) << QByteArray(options);
        }
    }
    void readsCommandsAsPgbenchDoes() {
        QFETCH(QByteArray, options);
        const auto imported = importText("$ pgbench -c 4 " + options + '\n' + summary);
        QCOMPARE(numberParam(imported.value().runs.at(0).params, param::rate), 100);
        QVERIFY2(!QString(figuresOf(imported)).contains(QRegularExpression("top|secret|acme|carol")),
                 figuresOf(imported));
    }

    void sourcesLoseTheFoldersAboveTheInput() {
        QCOMPARE(importFolder({{"a/out.txt", summary}})->runs.at(0).provenance.sources, {"data/a/out.txt"});
    }

    void wrongTimestampsShareOneAllowance() {
        Files logs;
        for (int pid = 1; pid <= 100; ++pid) {
            logs.emplace_back(fill("pgbench_log.%1", pid),
                              fill("0 1 %1 0 1760000000 1\n0 2 100 0 1760090000 1\n", pid).toLatin1());
        }
        const auto imported = importFolder(logs);
        QCOMPARE(imported.value().runs.size(), 2U);
        VERIFY_CONTAINS(imported->leftOut.at(0).cause, "look for a wrong timestamp");
    }

    void refusesBombs() {
        QByteArray nested = summary;
        for (int level = 0; level < 8; ++level) {
            nested = compressed(nested, "gzip");
        }
        QCOMPARE(outline(importText(nested), counts), setup + ": 1000");
        VERIFY_CONTAINS(outline(importText(compressed(nested, "gzip"))), "nested deeper than the limit");
        const QByteArray zeros =
            packed({{"run.txt", summary}}, "pax", "zstd") + compressed(QByteArray(1 << 20, 0), "zstd").repeated(1000);
        VERIFY_CONTAINS(outline(importText(zeros)), "expands to more than the limit");
    }
};

} // namespace import_files_test

REGISTER_TEST(import_files_test, ImportFilesTest)
#include "import_files_test.moc"

#include "core/inputs/inputs.h"
#include "core/inputs/study_import.h"
#include "tests/core/import/imported.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace import_later_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// A new study, and files to import into it.
class Desk {
public:
    QString file(const QString& name, const QByteArray& content) {
        return writeFile(m_folder.filePath("data/" + name), content);
    }

    Result<ImportOutcome> import(const QStringList& paths, ImportOptions options = {}) {
        options.isForStudy = true;
        Imported imported = TRY(readInputs(paths, options));
        return importIntoStudy(m_study, std::move(imported), options);
    }

    [[nodiscard]] Study& study() { return m_study; }
    [[nodiscard]] Runs runs() const { return m_study.runs(Study::Detail::Load).value(); }
    [[nodiscard]] QByteArray bytes() const { return readFile(m_folder.filePath("s.benchscope")); }

private:
    QTemporaryDir m_folder;
    Study m_study = Study::open(m_folder.filePath("s.benchscope"), Study::Access::Write).value();
};

/// All that the runs hold, but for the order of their sources.
QByteArray contentOf(Runs runs) {
    QByteArray lanes;
    for (Run& run : runs) {
        run.provenance.sources.sort();
        lanes += run.provenance.sources.join(u' ').toUtf8();
        for (const auto& [name, track] : run.detail->lanes) {
            lanes += name.toUtf8() + QJsonDocument(toJson(track)).toJson(QJsonDocument::Compact);
        }
    }
    return figuresOf(Imported{.runs = runs}) + lanes;
}

QStringList realFiles(const QStringList& names) {
    QStringList paths;
    for (const QString& name : names) {
        paths << sourcePath("tests/fixtures/monitored/" + name);
    }
    return paths;
}

QByteArray levelsFrom(const QString& minute, int count) {
    QString text = "ts,n\n";
    for (int second = 20; second < 20 + count; ++second) {
        text += fill("%1:%2,%3\n", minute, second, second % 2);
    }
    return text.toUtf8();
}

QByteArray threadLog(int thread, int lines, qint64 startEpoch = 1'700'000'000) {
    return LogText{.lines = lines,
                   .startEpoch = startEpoch,
                   .clients = 2,
                   .firstClient = 2 * thread,
                   .medianUs = 33'000,
                   .seed = static_cast<unsigned>(thread + lines)}
        .text();
}

} // namespace

class ImportLaterTest : public QObject {
    Q_OBJECT
private slots:
    void anyOrderGivesTheSameRun() {
        QStringList files = realFiles({"summary.txt", "pgbench_log.8101.gz", "pgbench_log.8101.1.gz", "server.log",
                                       "vmstat.txt", "wal-watch.txt.gz"});
        const Runs together = importPaths(files).value().runs;
        QCOMPARE(together.size(), 1U);
        QVERIFY(together[0].detail->lanes.size() > 20 && !together[0].activities.empty());

        std::mt19937 random(1);
        for (int round = 0; round < 12; ++round) {
            Desk desk;
            for (const QString& file : std::as_const(files)) {
                VERIFY_OK(desk.import({file}));
                QVERIFY2(desk.runs().size() <= 1, qPrintable(files.join(u' ')));
            }
            QVERIFY2(contentOf(desk.runs()) == contentOf(together), qPrintable(files.join(u' ')));
            std::ranges::shuffle(files, random);
        }
    }

    void aSecondImportChangesNothing() {
        const QStringList files =
            realFiles({"summary.txt", "pgbench_log.8101.gz", "pgbench_log.8101.1.gz", "server.log", "iostat.txt.gz"});
        Desk desk;
        for (const QString& file : files) {
            VERIFY_OK(desk.import({file}));
        }

        const QByteArray before = desk.bytes();
        for (const QString& file : files) {
            QCOMPARE(desk.import({file}).value().held, 1);
        }
        VERIFY_OK(desk.import(files));
        QVERIFY(desk.bytes() == before);
    }

    void keepsWhatTheUserMadeOfTheRun() {
        Desk desk;
        VERIFY_OK(desk.import({desk.file("log.7", LogText{}.text())}, {.given = {{"variant", "patched"}}}));
        VERIFY_OK(desk.study().relabel(std::vector<qint64>{1}, [](Run& run) { run.note = "cold cache"; }));

        QCOMPARE(desk.import({desk.file("out.txt", SummaryText{}.text())}).value().joined, std::vector<qint64>{1});
        const Run run = desk.runs().at(0);
        QCOMPARE(run.note, "cold cache");
        QCOMPARE(describe(run.params), "patched, scale=10, 4 clients, 2 threads, simple");
        QCOMPARE(run.tps, 100.123456);
    }

    void anotherLabelMakesAnotherRun() {
        Desk desk;
        VERIFY_OK(desk.import({desk.file("out.txt", SummaryText{}.text())}, {.given = {{"variant", "a"}}}));
        VERIFY_OK(desk.import({desk.file("log.7", LogText{}.text())}, {.given = {{"variant", "b"}}}));
        QCOMPARE(desk.runs().size(), 2U);
    }

    void aThreadsLogFindsItsOwnRepeatInTheEnd() {
        const Files files{{"a.txt", SummaryText{.transactions = 1000}.text()},
                          {"log.2", threadLog(0, 490, 1'700'000'020)},
                          {"log.2.1", threadLog(1, 500, 1'700'000'020)},
                          {"b.txt", SummaryText{.transactions = 990, .tps = 99.5}.text()},
                          {"log.1.1", threadLog(1, 495)},
                          {"log.1", threadLog(0, 505)}};
        Desk desk;
        for (const auto& [name, content] : files) {
            VERIFY_OK(desk.import({desk.file(name, content)}));
        }

        const Runs runs = desk.runs();
        QCOMPARE(runs.size(), 2U);
        for (const Run& run : runs) {
            QCOMPARE(static_cast<qint64>(run.latency.value().moments().count), run.transactions);
            QCOMPARE(run.provenance.sources.size(), 3);
            QCOMPARE(warningsOf(run), "");
        }
    }

    void joinsProgressLinesInAnyOrder() {
        QByteArray progress;
        for (int second = 1; second <= 10; ++second) {
            progress += fill("progress: %1.0 s, 100.0 tps, lat 39.951 ms stddev 1.000\n", second).toUtf8();
        }
        Files files{{"log.7", LogText{}.text()}, {"run.err", progress}, {"run.out", SummaryText{}.text()}};
        do {
            Desk desk;
            for (int round = 0; round < 2; ++round) {
                for (const auto& [name, content] : files) {
                    VERIFY_OK(desk.import({desk.file(name, content)}));
                }
            }
            const Runs runs = desk.runs();
            QVERIFY2(runs.size() == 1, qPrintable(files[0].first + files[1].first));
            QCOMPARE(runs[0].tps, 100.123456);
            QCOMPARE(runs[0].provenance.sources.size(), 3);
            QCOMPARE(runs[0].detail->output.count("progress: 1.0 s"), 1);
        } while (std::ranges::next_permutation(files).found);
    }

    void takesTheRestOfFilesThatGrew() {
        const QByteArray log = LogText{}.text();
        Desk desk;
        VERIFY_OK(desk.import(
            {desk.file("log.7", log.left(log.size() / 2 - 5)), desk.file("m.csv", levelsFrom("2023-11-14 22:13", 6))}));
        VERIFY_OK(desk.import({desk.file("m.csv", levelsFrom("2023-11-14 22:13", 11))}));
        VERIFY_OK(desk.import({desk.file("log.7", log)}));

        QCOMPARE(desk.runs().size(), 1U);
        const Run run = desk.runs().at(0);
        QCOMPARE(run.transactions, 1000);
        QCOMPARE(warningsOf(run), "");
        QCOMPARE(run.detail->lanes.size(), 1U);
        QCOMPARE(run.detail->lanes.at("m.n"), (Track{1, 0, 1, 0, 1, 0, 1, 0, 1, 0}));
    }

    void refusesWhatOverlapsNoRun() {
        Desk desk;
        VERIFY_OK(desk.import({desk.file("log.7", LogText{}.text())}));
        const QByteArray before = desk.bytes();

        const auto refused = desk.import(realFiles({"vmstat.txt"}));
        QVERIFY(!refused);
        VERIFY_CONTAINS(refused.error().sentence(), "vmstat.txt: it overlaps no run: it covers 2026-12-29 18:57:30 to");
        VERIFY_CONTAINS(refused.error().sentence(), "2023-11-14 22:13:20 to 2023-11-14 22:13:30");
        QVERIFY(desk.bytes() == before);
    }

    void whatWaitsGetsItsZoneLater() {
        Desk desk;
        const QString tokyo = desk.file("m.csv", levelsFrom("2023-11-15 07:13", 11));
        QCOMPARE(desk.import({tokyo}).value().waiting, QStringList{"data/m.csv"});

        const ImportOutcome outcome = desk.import({desk.file("log.7", LogText{}.text())}).value();
        VERIFY_CONTAINS(outcome.leftOut.at(0).cause, "--time-zone +09:00");
        VERIFY_OK(desk.import({tokyo}, {.timeZone = "+09:00"}));
        QCOMPARE(desk.runs().at(0).detail->lanes.size(), 1U);
    }

    void anotherZoneMovesTheLanes() {
        Desk desk;
        const QString samples = desk.file("m.csv", levelsFrom("2023-11-14 23:13", 11));
        VERIFY_OK(desk.import(
            {desk.file("log.7", LogText{}.text()), desk.file("log.8", LogText{.startEpoch = 1'700'003'600}.text())}));
        VERIFY_OK(desk.import({samples}, {.timeZone = "UTC"}));
        QCOMPARE(desk.runs().at(1).detail->lanes.size(), 1U);

        VERIFY_OK(desk.import({samples}, {.timeZone = "Europe/Paris"}));
        QCOMPARE(desk.runs().at(0).detail->lanes.size(), 1U);
        QCOMPARE(desk.runs().at(1).detail->lanes.size(), 0U);
    }

    void monitoringServesTheRunsThatComeAfterIt() {
        Desk desk;
        VERIFY_OK(desk.import(
            {desk.file("log.7", LogText{}.text()), desk.file("m.csv", levelsFrom("2023-11-14 22:13", 35))}));
        VERIFY_OK(desk.import({desk.file("log.8", LogText{.startEpoch = 1'700'000'020}.text())}));
        QVERIFY(desk.runs().at(1).detail->lanes.contains("m.n"));
    }
};

} // namespace import_later_test

REGISTER_TEST(import_later_test, ImportLaterTest)
#include "import_later_test.moc"

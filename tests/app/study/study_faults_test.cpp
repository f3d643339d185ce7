#include "core/store/study.h"
#include "tests/app/study/restrictions_linux.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QElapsedTimer>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QThread>

#include <random>
#include <set>

namespace study_faults_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

constexpr int patienceMs = 120'000;
constexpr int wantedKills = 120;
constexpr int tableRows = 40;
/// The rows of the table, and a log, which has detail.
constexpr int runsPerBatch = tableRows + 1;

/// The batches in a study; an error if one of them is there only in part.
Result<std::set<int>> storedBatches(const QString& path) {
    const auto runs = Study::open(path, Study::Access::Read).and_then([](const Study& study) {
        return study.runs(Study::Detail::Load);
    });
    if (!runs) {
        return failure(runs);
    }
    std::map<int, std::pair<int, int>> counts;
    for (const Run& run : *runs) {
        auto& [all, withLatency] = counts[static_cast<int>(numberParam(run.params, "batch").value_or(-1))];
        ++all;
        withLatency += run.detail && !run.detail->latency.empty() ? 1 : 0;
    }
    std::set<int> batches;
    for (const auto& [batch, count] : counts) {
        if (count != std::pair(runsPerBatch, 1)) {
            return badInput(QString("batch %1 has %2 runs").arg(batch).arg(count.first));
        }
        batches.insert(batch);
    }
    return batches;
}

/// Every file of a folder, with its content.
QMap<QString, QByteArray> contentsOf(const QString& folder) {
    QMap<QString, QByteArray> contents;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        contents[file.fileName()] = readFile(file.filePath());
    }
    return contents;
}

/// Runs SQL in a file, and leaves its folder as a crash before the connection's end would.
void runSqlAndCrash(const QString& path, const QStringList& statements) {
    QMap<QString, QByteArray> files;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(path);
        QVERIFY(database.open());
        for (const QString& statement : statements) {
            QVERIFY2(QSqlQuery(database).exec(statement), qPrintable(statement));
        }
        files = contentsOf(QFileInfo(path).path());
    }
    QSqlDatabase::removeDatabase("test");
    for (const auto& [name, content] : files.asKeyValueRange()) {
        writeFile(QFileInfo(path).dir().filePath(name), content);
    }
}

Outcome outcomeOf(QProcess& process) {
    const bool ended = process.waitForFinished(patienceMs) || process.state() == QProcess::NotRunning;
    return {.status = ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            .out = process.readAllStandardOutput(),
            .err = process.readAllStandardError()};
}

} // namespace

class StudyFaultsTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_inputs;
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_study;

    QStringList importing(int batch) const {
        return {"import", m_inputs.filePath("table.csv"), m_inputs.filePath("pgbench_log.77"),
                "--set",  QString("batch=%1").arg(batch), "--into",
                m_study};
    }

    /// Invalid if there is no journal. A kill can leave one that has nothing to undo, and the next write reuses it.
    QDateTime journalTime() const { return QFileInfo(m_study + "-journal").lastModified(); }

    /// Waits until the write begins, or the program ends.
    void awaitWrite(QProcess& process, const QDateTime& oldJournal) const {
        while (journalTime() == oldJournal && !process.waitForFinished(0) && process.state() != QProcess::NotRunning) {
            QThread::usleep(100);
        }
    }

    void verifyRefused(const QString& cause) {
        const auto before = contentsOf(m_folder->path());
        for (const QStringList& command : {QStringList{"show", m_study}, importing(9)}) {
            const Outcome outcome = runProgram(command);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, m_study + ": " + cause);
            QVERIFY(contentsOf(m_folder->path()) == before);
        }
    }

private slots:
    void initTestCase() {
        QByteArray table = "clients,tps\n";
        for (int row = 1; row <= tableRows; ++row) {
            table += QString("%1,%2.25\n").arg(row).arg(7000 + row).toLatin1();
        }
        writeFile(m_inputs.filePath("table.csv"), table);
        QByteArray log;
        for (int line = 0; line < 2000; ++line) {
            log += QString("0 %1 %2 0 %3 %4\n")
                       .arg(line + 1)
                       .arg(500 + line * 7919 % 9000)
                       .arg(1'700'000'000 + line / 100)
                       .arg(line % 100 * 10'000)
                       .toLatin1();
        }
        writeFile(m_inputs.filePath("pgbench_log.77"), log);
    }
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_study = m_folder->filePath("s.benchscope");
    }

    // A third of the kills fall anywhere in the program's life, and the rest within its writing.
    void keepsAllThatWasReportedThroughKills() {
        QElapsedTimer clock;
        QProcess timed;
        clock.start();
        timed.start(programPath(), importing(0));
        awaitWrite(timed, {});
        const qint64 beforeWriteUs = clock.nsecsElapsed() / 1000;
        QCOMPARE(outcomeOf(timed).status, 0);
        const qint64 lifeUs = clock.nsecsElapsed() / 1000;

        std::mt19937 random(1);
        std::set<int> known;
        int cutShort = 0;
        for (int batch = 1, kills = 0; kills < wantedKills; ++batch) {
            if (batch % 8 == 1) {
                init();
                known.clear();
            }
            const QDateTime oldJournal = journalTime();
            QProcess process;
            process.start(programPath(), importing(batch));
            if (batch % 3 != 0) {
                awaitWrite(process, oldJournal);
            }
            // Ever sooner, so that the kills come to an end also if the program has become much quicker.
            const qint64 spanUs = (batch % 3 == 0 ? lifeUs : lifeUs - beforeWriteUs) / (1 + batch / 100);
            QThread::usleep(static_cast<unsigned long>(random() % (spanUs + 1)));
            process.kill();
            const Outcome outcome = outcomeOf(process);
            QVERIFY2(outcome.status <= 0, qPrintable(outcome.err));
            kills += outcome.status == 0 ? 0 : 1;
            cutShort += journalTime().isValid() && journalTime() != oldJournal ? 1 : 0;
            if (!outcome.out.isEmpty()) {
                known.insert(batch);
            }
            if (batch % 4 == 2 && kills < wantedKills) {
                continue; // the next import has to recover the study itself
            }
            const auto stored = QFileInfo::exists(m_study) ? storedBatches(m_study) : std::set<int>();
            VERIFY_OK(stored);
            QVERIFY(std::ranges::includes(*stored, known));
            known = *stored;
        }
        qInfo("%d kills cut a write short", cutShort);
        QVERIFY(cutShort > 0);
    }

    void takesAnEmptyFileForAnEmptyStudy() {
        writeFile(m_study, {});
        QCOMPARE(runProgram({"show", m_study, "--format", "json"}).status, 0);
        QCOMPARE(QFileInfo(m_study).size(), 0);
        QCOMPARE(runProgram(importing(1)).status, 0);
        QVERIFY(storedBatches(m_study) == std::set{1});
    }

    void survivesAWriteThatFailsAtAnySize() {
        QCOMPARE(runProgram(importing(1)).status, 0);
        const QByteArray before = readFile(m_study);
        int failures = 0;
        for (qint64 limit = 1000;; limit += 7000, ++failures) {
            RestrictedProcess process;
            process.limitFileSize(limit);
            process.start(programPath(), importing(2));
            const Outcome outcome = outcomeOf(process);
            if (outcome.status == 0) {
                break;
            }
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, "full");
            QVERIFY(storedBatches(m_study) == std::set{1});
            QVERIFY(readFile(m_study) == before);
        }
        QVERIFY(failures > 3);
        QVERIFY(storedBatches(m_study) == (std::set{1, 2}));
    }

    void survivesAFullDisk() {
        const QString disk = m_folder->filePath("disk");
        QVERIFY(QDir().mkdir(disk));
        RestrictedProcess process;
        process.startWithSmallDisk(disk,
                                   R"(n=1; while "$1" import "$2" "$3" --set batch=$n --into s.benchscope >/dev/null; )"
                                   R"(do echo $n; n=$((n + 1)); done; cp s.benchscope* ..)",
                                   {programPath(), importing(0).at(1), importing(0).at(2)});
        const Outcome outcome = outcomeOf(process);
        if (!outcome.out.startsWith("mounted")) {
            QSKIP("this system lets no process mount a disk of its own");
        }
        VERIFY_CONTAINS(outcome.err, "the disk is full");
        const auto stored = storedBatches(m_study);
        VERIFY_OK(stored);
        QVERIFY(!stored->empty());
        QCOMPARE(std::ssize(*stored), outcome.out.count('\n') - 1);
    }

    void readsButDoesNotWriteWhatIsReadOnly_data() {
        QTest::addColumn<QString>("readOnly");
        QTest::addColumn<QString>("target");
        QTest::newRow("folder") << "." << "s.benchscope";
        QTest::newRow("folder, new study") << "." << "new.benchscope";
        QTest::newRow("file") << "s.benchscope" << "s.benchscope";
    }
    void readsButDoesNotWriteWhatIsReadOnly() {
        QFETCH(QString, readOnly);
        QFETCH(QString, target);
        QCOMPARE(runProgram(importing(1)).status, 0);
        const auto before = contentsOf(m_folder->path());
        const QString path = m_folder->filePath(readOnly);
        const auto permissions = QFile::permissions(path);
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([&] { QFile::setPermissions(path, permissions); });

        RestrictedProcess process;
        process.obeyPermissions();
        process.start(programPath(), {"show", m_study, "--format", "json"});
        QCOMPARE(outcomeOf(process).json()["runs"].toArray().size(), runsPerBatch);
        m_study = m_folder->filePath(target);
        process.start(programPath(), importing(2));
        const Outcome refused = outcomeOf(process);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "read-only");
        QVERIFY(contentsOf(m_folder->path()) == before);
    }

    // The first round also creates the study, and in each one batch is imported twice.
    void takesWritersAtOnce() {
        std::set<int> all;
        for (int round = 0; round < 5; ++round) {
            std::array<QProcess, 4> writers;
            for (int place = 0; QProcess & writer : writers) {
                const int batch = 3 * round + place++ % 3;
                writer.start(programPath(), importing(batch));
                all.insert(batch);
            }
            for (QProcess& writer : writers) {
                if (QFileInfo::exists(m_study)) {
                    VERIFY_OK(storedBatches(m_study));
                }
                const Outcome outcome = outcomeOf(writer);
                QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            }
        }
        QVERIFY(storedBatches(m_study) == all);
    }

    void refusesADamagedStudy_data() {
        using Damage = std::function<void(QByteArray&)>;
        QTest::addColumn<Damage>("damage");
        QTest::addColumn<QString>("cause");
        const QString damaged = "the study is damaged";
        QTest::newRow("cut short") << Damage([](QByteArray& file) { file.chop(5000); }) << damaged;
        QTest::newRow("a page of zeros") << Damage([](QByteArray& file) {
            file.replace(4096, 4096, QByteArray(4096, 0));
        }) << damaged;
        QTest::newRow("another digit") << Damage([](QByteArray& file) { file.replace("7012.25", "7912.25"); })
                                       << damaged;
        QTest::newRow("no header") << Damage([](QByteArray& file) { file.replace(0, 16, QByteArray(16, 'x')); })
                                   << "this is not a study";
        QTest::newRow("one byte") << Damage([](QByteArray& file) { file = "\n"; }) << "this is not a study";
    }
    void refusesADamagedStudy() {
        QFETCH(std::function<void(QByteArray&)>, damage);
        QFETCH(QString, cause);
        QCOMPARE(runProgram(importing(1)).status, 0);
        QByteArray file = readFile(m_study);
        damage(file);
        writeFile(m_study, file);
        verifyRefused(cause);
    }

    void recoversTheSoundRuns_data() {
        using Damage = std::function<void(QByteArray&)>;
        QTest::addColumn<Damage>("damage");
        QTest::addColumn<QString>("loss");
        QTest::addColumn<int>("fewestLeft");
        QTest::newRow("another digit") << Damage([](QByteArray& file) { file.replace("7012.25", "7912.25"); })
                                       << "run 12 (12 clients, batch=1) is lost" << runsPerBatch - 1;
        QTest::newRow("a page of zeros") << Damage([](QByteArray& file) {
            file.replace(file.lastIndexOf("7012.25") / 4096 * 4096, 4096, QByteArray(4096, 0));
        }) << "run 12 is lost" << 10;
        QTest::newRow("cut short") << Damage([](QByteArray& file) { file.chop(4096); }) << "lost" << 10;
    }
    void recoversTheSoundRuns() {
        QFETCH(std::function<void(QByteArray&)>, damage);
        QFETCH(QString, loss);
        QFETCH(int, fewestLeft);
        QCOMPARE(runProgram(importing(1)).status, 0);
        QByteArray file = readFile(m_study);
        damage(file);
        writeFile(m_study, file);
        VERIFY_CONTAINS(runProgram({"show", m_study}).err, "benchscope import " + m_study + " --into");

        const QString recovered = m_folder->filePath("new.benchscope");
        const Outcome outcome = runProgram({"import", m_study, "--into", recovered, "--format", "json"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        VERIFY_CONTAINS(outcome.err, loss);
        QVERIFY(readFile(m_study) == file);

        const Runs runs = Study::open(recovered, Study::Access::Read)->runs(Study::Detail::Load).value();
        QVERIFY(std::ssize(runs) >= fewestLeft);
        QCOMPARE(std::ssize(runs) + outcome.err.count("is lost"), runsPerBatch);
        QVERIFY(std::ranges::none_of(runs, [](const Run& run) { return run.tps == 7912.25; }));
    }

    void aSoundStudyKeepsItsRecordingsBesideADamagedOne() {
        QCOMPARE(runProgram(importing(1)).status, 0);
        writeFile(m_study, readFile(m_study).replace("7012.25", "7912.25"));
        const QString sound = m_folder->filePath("sound.benchscope");
        const QString files = sourcePath("tests/fixtures/monitored/");
        QCOMPARE(runProgram({"import", files + "server.log", files + "pgbench_log.8101.gz", "--into", sound}).status,
                 0);

        const QString both = m_folder->filePath("both.benchscope");
        QCOMPARE(runProgram({"import", m_study, sound, "--into", both}).status, 0);

        int recordings = 0;
        VERIFY_OK(Study::open(both, Study::Access::Read)->forEachRecording([&](const StoredRecording&) {
            ++recordings;
            return Result<void>();
        }));
        QCOMPARE(recordings, 1);
    }

    void anExportThatCannotBeWrittenKeepsTheOldFile_data() {
        QTest::addColumn<QString>("extension");
        for (const char* extension : {"txt", "md", "csv", "json", "sh", "html", "png"}) {
            QTest::newRow(extension) << extension;
        }
    }
    void anExportThatCannotBeWrittenKeepsTheOldFile() {
        QFETCH(QString, extension);
        const QString path = writeFile(m_folder->filePath("old." + extension), "old");
        const auto before = contentsOf(m_folder->path());

        RestrictedProcess process;
        process.limitFileSize(100);
        process.start(programPath(), {"export", "reference:clients", "-o", path});
        const Outcome outcome = outcomeOf(process);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "File too large");
        QVERIFY(contentsOf(m_folder->path()) == before);
    }

    void saysWhenAStudyContradictsSet() {
        QCOMPARE(runProgram(importing(1)).status, 0);
        const Outcome outcome = runProgram({"import", m_study, "--set", "batch=2", "--into", m_folder->filePath("b")});
        VERIFY_CONTAINS(outcome.err, "batch=2 was given, but the input says 1");
    }

    void refusesAnotherProgramsFile_data() {
        QTest::addColumn<QStringList>("statements");
        QTest::newRow("with a table of our name") << QStringList{"CREATE TABLE runs (id)"};
        QTest::newRow("with no table") << QStringList{"PRAGMA user_version = 1"};
        QTest::newRow("with a log to apply") << QStringList{"PRAGMA journal_mode = WAL", "CREATE TABLE t (a)"};
        QTest::newRow("with a write to undo") << QStringList{"CREATE TABLE t (a)", "PRAGMA cache_size = 1", "BEGIN",
                                                             "INSERT INTO t VALUES (zeroblob(500000))"};
    }
    void refusesAnotherProgramsFile() {
        QFETCH(QStringList, statements);
        runSqlAndCrash(m_study, statements);
        verifyRefused("this is another program's SQLite file");
    }

    void refusesANewerFormat() {
        QCOMPARE(runProgram(importing(1)).status, 0);
        runSqlAndCrash(m_study, {"PRAGMA user_version = 3"});
        verifyRefused("the study has format 3");
    }

    void aCopyIsNotUndoneByAnOldJournal() {
        QCOMPARE(runProgram(importing(1)).status, 0);
        const QString copy = m_folder->filePath("copy.benchscope");
        runSqlAndCrash(
            copy, {"CREATE TABLE t (a)", "PRAGMA cache_size = 1", "BEGIN", "INSERT INTO t VALUES (zeroblob(500000))"});
        QVERIFY(QFileInfo::exists(copy + "-journal"));
        VERIFY_OK(Study::save(Study::open(m_study, Study::Access::Read)->runs(Study::Detail::Load).value(), copy));
        QVERIFY(storedBatches(copy) == std::set{1});
    }
};

} // namespace study_faults_test

REGISTER_TEST(study_faults_test, StudyFaultsTest)
#include "study_faults_test.moc"

#include "core/data/warnings.h"
#include "core/store/database.h"
#include "core/store/study.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/profiles.h"
#include "tests/support/registry.h"

#include <QSqlQuery>
#include <QTemporaryDir>

#include <random>

namespace study_format_test {

using namespace benchscope;

namespace {

// These are the runs of tests/fixtures/study-1.benchscope. That file is never made again: each release must read it.

LatencyHistogram firstSecond() {
    return {{2, 1100, 1'010'000, 100, 1000}, std::vector<LatencyHistogram::Bucket>{{100, 1}, {317, 1}}};
}

Run measuredRun() {
    return {.id = 1,
            .name = "Prüfung \"α\"",
            .note = "two\nlines",
            .excluded = true,
            .params = {{"variant", "007"}, {"clients", 16.0}, {"ratio", 0.25}},
            .transactions = 5'000'000'000,
            .failed = 3,
            .skipped = 0,
            .retried = 7,
            .tps = 2000.123456789,
            .latencyAvgMs = 7.99,
            .latencyStddevMs = 2.125,
            .metrics = {{"relation_locks", 1001}, {"wal_bytes", 1.5e12}},
            .statements = {{"UPDATE t SET v = 1", 0.557}, {"\\if 0", std::nullopt}},
            .latency = firstSecond(),
            .timeline = Timeline{.startEpoch = 1700000000.5,
                                 .offsetS = 10,
                                 .intervalS = 5,
                                 .tps = {1210.2, std::nullopt, 0},
                                 .latencyAvgMs = {0.55, std::nullopt, std::nullopt},
                                 .partialFirst = true,
                                 .partialLast = true,
                                 .warmupIntervals = 1},
            .checkpoints = {{1700000001, 1700000005.4, 812, 4.1, 0.2, 4.4}, {}},
            .waits = {{"CPU", 1.5}, {"LWLock:LockManager", 12.25}},
            .warnings = {{"aborted", Reason::Quoted, {"client 3 aborted"}}},
            .job = "clients/16/2",
            .pair = "clients/16#1",
            .provenance = {.sources = {"logs/out.txt", "logs/pgbench_log.1"},
                           .command = {"pgbench", "-c", "16", "my db"},
                           .setupCommands = {{"initdb", "data"}, {"pgbench", "-i"}},
                           .setupSql = "CREATE TABLE t (v int);",
                           .scripts = {{"update.sql", "UPDATE t SET v = 1;\n"}},
                           .settings = {{"shared_buffers", "1GB"}},
                           .facts = {{"server_version", "15.18"}}},
            .detail = std::make_shared<RunDetail>(RunDetail{.latency = {firstSecond(), {}, {}},
                                                            .waits = {{"CPU", {1, std::nullopt, 2.5}}},
                                                            .lanes = {{"cpu_percent", {80, 90.5, std::nullopt}}},
                                                            .output = "tps = 2000.123457\n"})};
}

Runs fixtureRuns() {
    return {measuredRun(),
            {.id = 2,
             .origin = Origin::Published,
             .params = {{"tablespaces", 4.0}},
             .statedSummary = TpsSummary{600.5, 70.25, 1, 300, 400, 500.5, 2700, 250, 0.125},
             .provenance = {.credit = "a test fixture"}},
            {.id = 3, .params = {{"partitions", 6400.0}}, .failure = "out of shared memory"}};
}

/// The names of the fields that differ. It stops compiling when `Run` gets a field that is not compared here.
QStringList differences(const Run& run, const Run& other) {
    const auto& [id, name, note, excluded, profiled, origin, params, derivedKeys, roles, declaredWarmupS, transactions,
                 failed, skipped, retried, tps, latencyAvgMs, latencyStddevMs, metrics, statements, latency, timeline,
                 statedSummary, perScript, checkpoints, activities, waits, profile, warnings, failure, job, pair,
                 sequential, provenance, storedFingerprint, detail, readDetail] = run;
    const std::map<QString, bool> same{
        {"labels", id == other.id && name == other.name && note == other.note && excluded == other.excluded},
        {"params", origin == other.origin && params == other.params && derivedKeys == other.derivedKeys &&
                       roles == other.roles && declaredWarmupS == other.declaredWarmupS},
        {"counts", transactions == other.transactions && failed == other.failed && skipped == other.skipped &&
                       retried == other.retried},
        {"figures", tps == other.tps && latencyAvgMs == other.latencyAvgMs &&
                        latencyStddevMs == other.latencyStddevMs && metrics == other.metrics},
        {"latencies", statements == other.statements && latency == other.latency && perScript == other.perScript},
        {"seconds", timeline == other.timeline && statedSummary == other.statedSummary},
        {"server", checkpoints == other.checkpoints && activities == other.activities && waits == other.waits},
        {"profile", profiled == other.profiled && profile == other.profile},
        {"troubles", warnings == other.warnings && failure == other.failure},
        {"provenance",
         job == other.job && pair == other.pair && sequential == other.sequential && provenance == other.provenance},
        {"detail", detail && other.detail ? *detail == *other.detail : detail == other.detail}};
    QStringList names;
    for (const auto& [field, equal] : same) {
        if (!equal) {
            names << field;
        }
    }
    return names;
}

Result<Runs> readAll(const QString& path) {
    return Study::open(path, Study::Access::Read).and_then([](const Study& study) {
        return study.runs(Study::Detail::Load);
    });
}

QStringList differences(const Runs& runs) {
    const Runs expected = fixtureRuns();
    if (runs.size() != expected.size()) {
        return {"the number of runs"};
    }
    QStringList all;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        all << differences(runs[i], expected[i]);
    }
    return all;
}

} // namespace

class StudyFormatTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    QByteArray m_fixture;
    QString m_path;

private slots:
    void init() {
        m_fixture = test::readFile(test::sourcePath("tests/fixtures/study-1.benchscope"));
        m_path = test::writeFile(m_folder.filePath("a study? 100% #1.benchscope"), m_fixture);
    }

    void opensFormatOneWholeAndUnchanged() {
        const auto runs = readAll(m_path);
        VERIFY_OK(runs);
        QCOMPARE(differences(*runs), QStringList());
        QVERIFY(test::readFile(m_path) == m_fixture);
    }

    /// Real runs of two queries' variants and of a profiled mix. That file is never made again either.
    void opensFormatTwoWholeAndUnchanged() {
        const QByteArray fixture = test::readFile(test::sourcePath("tests/fixtures/study-2.benchscope"));
        const auto runs = readAll(test::writeFile(m_path, fixture));
        VERIFY_OK(runs);
        QCOMPARE(runs->size(), 6);

        const Run& query = runs->front();
        QVERIFY(query.note == "the first" && query.roles.baseline == "on" && query.latencyAvgMs == 0.0525804);
        VERIFY_CONTAINS(query.detail->attachments.at("plan"), "Seq Scan");
        VERIFY_CONTAINS(query.provenance.experiment, "[[queries]]");

        const Run& mix = runs->back();
        QVERIFY(mix.profiled && mix.tps == 6386.5 && mix.perScript.at(1).transactions == 3204);
        QCOMPARE(mix.detail->profile.totalSamples(), 588);
        QCOMPARE(mix.detail->scriptLatency.at(1).size(), 4);
        QCOMPARE(mix.detail->lanes.at("wal_bytes_per_s").size(), 4);
        QVERIFY(test::readFile(m_path) == fixture);
    }

    void storesEveryField() {
        QVERIFY(QFile::remove(m_path));
        VERIFY_OK(Study::open(m_path, Study::Access::Write).value().add(fixtureRuns()));
        QCOMPARE(differences(readAll(m_path).value()), QStringList());
    }

    void storesScriptsAndActivities() {
        Run run = measuredRun();
        run.perScript = {{"read.sql", 2, 0.5, 0.55, firstSecond()}, {}};
        run.activities = {{Activity::Kind::Vacuum, 1700000001.5, 1700000003, "public.t"},
                          {Activity::Kind::LockWait, 1700000002, std::nullopt, "ShareLock on transaction 9"}};
        RunDetail detail = *run.detail;
        detail.scriptLatency = {{firstSecond(), {}, {}}, {{}, {}, {}}};
        detail.lanes["vmstat.bo"] = {-3, 1e300, 0.1};
        run.detail = std::make_shared<RunDetail>(detail);

        QVERIFY(QFile::remove(m_path));
        VERIFY_OK(Study::open(m_path, Study::Access::Write).value().add(Runs{run}));
        QCOMPARE(differences(readAll(m_path).value().at(0), run), QStringList());
    }

    void storesAProfileAndLeavesItsRunOutOfTheResults() {
        const Runs sides = test::profiledSides();
        VERIFY_OK(Study::open(m_path, Study::Access::Write).value().add(sides));

        const Run stored = readAll(m_path).value().back();
        QCOMPARE(differences(stored, sides.back()), QStringList({"labels"}));

        Database database(m_path, Database::Mode::Peek);
        VERIFY_OK(database.open());
        QCOMPARE(database.value("SELECT count(*) FROM results WHERE id > 3").value().toInt(), 2);
    }

    void goesOnWritingToFormatOne() {
        Study study = Study::open(m_path, Study::Access::Write).value();
        QVERIFY(study.add(fixtureRuns()).value().empty());
        Runs last{fixtureRuns().back()};
        VERIFY_OK(study.remove(std::vector<qint64>{3}));
        QCOMPARE(study.add(Runs{{.tps = 1}}).value(), std::vector<qint64>{4});
        VERIFY_OK(study.restore(last));
        VERIFY_OK(study.relabel(std::vector<qint64>{3}, [](Run& run) { run.note = "edited"; }));
        QCOMPARE(readAll(m_path).value().at(2).note, "edited");
        QVERIFY(*study.detail(readAll(m_path).value().front()).value() == *measuredRun().detail);
    }

    void answersPlainSql() {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(m_path);
        QVERIFY(database.open());
        QSqlQuery query("SELECT tps FROM results JOIN params ON run_id = id WHERE key = 'clients' AND value = 16");
        QVERIFY(query.next());
        QCOMPARE(query.value(0).toDouble(), 2000.123456789);
        database.close();
    }

    // A changed bit may fall into free space, but it never gives other figures.
    void neverMisreadsAChangedBit() {
        std::mt19937 random(1);
        int refused = 0;
        for (qsizetype at = 0; at < m_fixture.size(); ++at) {
            if (m_fixture[at] == 0 || random() % 4 != 0) {
                continue;
            }
            QByteArray changed = m_fixture;
            changed[at] = static_cast<char>(changed[at] ^ (1 << random() % 8));
            const auto runs = readAll(test::writeFile(m_path, changed));
            refused += runs ? 0 : 1;
            QVERIFY2(!runs || differences(*runs).isEmpty(), qPrintable(QString("byte %1").arg(at)));
        }
        QVERIFY(refused > 100);
    }
};

} // namespace study_format_test

REGISTER_TEST(study_format_test, StudyFormatTest)
#include "study_format_test.moc"

#include "tests/core/import/imported.h"
#include "tests/support/registry.h"

#include <QTest>

namespace import_server_log_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

constexpr double runStart = 1'700'000'000;

/// Ten seconds from 22:13:20.
Run runWith(const Files& serverLogs) {
    Files files = serverLogs;
    files.emplace_back("log.1", LogText{}.text());
    return importFolder(files).value().runs.at(0);
}

QByteArray logged(const QByteArray& time, const QByteArray& message, const QByteArray& level = "LOG") {
    return "2023-11-14 22:" + time + " UTC [71] " + level + ":  " + message + '\n';
}

QString spanText(double start, std::optional<double> end) {
    return QString::number(start - runStart, 'f', 2) + " to " + (end ? QString::number(*end - runStart, 'f', 2) : "?");
}

QString eventsOf(const Run& run) {
    QStringList events;
    for (const Checkpoint& checkpoint : run.checkpoints) {
        events << "checkpoint " + spanText(*checkpoint.startEpoch, checkpoint.endEpoch);
    }
    for (const Activity& activity : run.activities) {
        events << (activity.kind == Activity::Kind::Vacuum ? "vacuum " : "") + activity.subject + u' ' +
                      spanText(activity.startEpoch, activity.endEpoch);
    }
    return events.join("; ");
}

const QByteArray complete =
    "checkpoint complete: wrote 704 buffers (17.2%); write=2.000 s, sync=0.500 s, total=3.000 s";
const QByteArray waiting = "process 71 still waiting for RowExclusiveLock on relation 16396 of database 5 after "
                           "1000.069 ms at character 8";
const QByteArray acquired = "process 71 acquired RowExclusiveLock on relation 16396 of database 5 after 3000.100 ms";

} // namespace

class ImportServerLogTest : public QObject {
    Q_OBJECT
private slots:
    void readsEvents_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("events");
        const QByteArray start = logged("13:22.000", "checkpoint starting: time");
        const QByteArray wait = logged("13:23.000", waiting);
        QTest::newRow("finished") << start + logged("13:25.000", complete) << "checkpoint 2.00 to 5.00";
        QTest::newRow("unfinished") << start << "checkpoint 2.00 to ?";
        QTest::newRow("unfinished, in French")
            << logged("13:22.000", "début du checkpoint : immediate force wait") << "checkpoint 2.00 to ?";
        QTest::newRow("begun before the run")
            << logged("12:20.000", "checkpoint starting: wal") << "checkpoint -60.00 to ?";
        QTest::newRow("lost in a crash before the run")
            << logged("12:20.000", "checkpoint starting: wal") +
                   logged("13:00.000", "checkpoint starting: end-of-recovery") + logged("13:03.000", complete)
            << "";
        QTest::newRow("a lock wait") << wait + logged("13:25.000", acquired)
                                     << "RowExclusiveLock on relation 16396 2.00 to 5.00";
        QTest::newRow("a wait that outlasts the log") << wait << "RowExclusiveLock on relation 16396 2.00 to ?";
        QTest::newRow("a wait that times out")
            << wait + logged("13:24.500", "canceling statement due to lock timeout", "ERROR")
            << "RowExclusiveLock on relation 16396 2.00 to 4.50";
        QTest::newRow("a wait in German")
            << logged("13:23.000",
                      "Prozess 71 wartet immer noch auf ShareLock-Sperre auf Transaktion 9 nach 1000,069 ms") +
                   logged("13:25.000", "Prozess 71 erlangte ShareLock-Sperre auf Transaktion 9 nach 3000,069 ms")
            << "ShareLock 2.00 to 5.00";
        QTest::newRow("a vacuum") << logged("13:25.000",
                                            "automatic vacuum of table \"db.public.t\": index scans: 1\n"
                                            "\tpages: 0 removed, 3283 remain\n"
                                            "\tsystem usage: CPU: user: 0.10 s, system: 0.20 s, elapsed: 1.50 s")
                                  << "vacuum public.t 3.50 to 5.00";
        QTest::newRow("a vacuum in French")
            << logged("13:25.000", "VACUUM automatique de la table « db.public.t » : 1 parcours d'index\n"
                                   "\tCPU : utilisateur : 0.10 s, système : 0.20 s, temps passé : 1.50 s")
            << "vacuum public.t 3.50 to 5.00";
        QTest::newRow("an analyze is no vacuum")
            << logged("13:25.000", "automatic analyze of table \"db.public.vacuum\"\n"
                                   "\tsystem usage: CPU: user: 0.10 s, system: 0.20 s, elapsed: 1.50 s")
            << "";
        QTest::newRow("a statement is no event")
            << logged("13:25.000", "statement: SELECT 71, 'ShareLock', 1000.069 ms") +
                   logged("13:25.000", "statement: wait")
            << "";
    }
    void readsEvents() {
        QFETCH(QByteArray, log);
        QFETCH(QString, events);
        QCOMPARE(eventsOf(runWith({{"server.log", log}})), events);
    }

    void joinsWhatRotationParted() {
        const Run run =
            runWith({{"a.log", logged("13:22.001", "checkpoint starting: time") + logged("13:23.000", waiting)},
                     {"b.log", logged("13:25.000", complete) + logged("13:25.000", acquired)}});
        QCOMPARE(eventsOf(run), "checkpoint 2.00 to 5.00; RowExclusiveLock on relation 16396 2.00 to 5.00");
    }

    void readsEachDestinationOfARealServerAlike() {
        const auto read = [](const QStringList& names) {
            QStringList paths{sourcePath("tests/fixtures/monitored/pgbench_log.8101.gz")};
            for (const QString& name : names) {
                paths << sourcePath("tests/fixtures/monitored/" + name);
            }
            return importPaths(paths).value().runs.at(0);
        };

        const Run run = read({"server.log"});
        QCOMPARE(std::ranges::count(run.activities, Activity::Kind::LockWait, &Activity::kind), 4);
        QVERIFY(std::ranges::count(run.activities, "public.pgbench_branches", &Activity::subject) > 0);
        QCOMPARE(run.checkpoints.size(), 1U);
        QCOMPARE(eventsOf(read({"server.csv"})), eventsOf(run));
        QCOMPARE(eventsOf(read({"server.json"})), eventsOf(run));
        QCOMPARE(eventsOf(read({"server.log", "server.csv", "server.json"})), eventsOf(run));
    }

    void keepsScriptsAndActivitiesInJson() {
        const Run run =
            importFolder({{"log.1", LogText{.scripts = 3}.text()}, {"server.log", logged("13:25.000", acquired)}})
                .value()
                .runs.at(0);
        QCOMPARE(run.perScript.size(), 3U);
        QCOMPARE(run.activities.size(), 1U);

        const Run back = runFromJson(toJson(run)).value();
        QVERIFY(back.perScript == run.perScript);
        QVERIFY(back.activities == run.activities);
    }
};

} // namespace import_server_log_test

REGISTER_TEST(import_server_log_test, ImportServerLogTest)
#include "import_server_log_test.moc"

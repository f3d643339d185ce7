// A real run with checkpoints, a table lock and a burst of WAL, made by hand and imported file by file.
#include "core/bench/server/cluster.h"
#include "core/bench/session/connection.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace inside_run_test {

using namespace benchscope;
using namespace benchscope::bench;
using namespace benchscope::test;

namespace {

double nowEpoch() {
    return static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000;
}

} // namespace

class InsideRunTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    QString m_study = m_folder.filePath("a.benchscope");
    QString m_log;
    QJsonObject m_shown;
    /// The Unix time of the middle of each thing that was planted.
    std::map<QString, double> m_planted;

    [[nodiscard]] QJsonValue run() const { return m_shown["runs"][0]; }

    [[nodiscard]] double secondOf(const QString& planted) const {
        return m_planted.at(planted) - run()["timeline"]["start_epoch"].toDouble();
    }

    /// The kinds and names of the suspects of whatever happened then.
    [[nodiscard]] QString suspectsAt(double second) const {
        QStringList suspects;
        for (const QJsonValue incident : run()["incidents"].toArray()) {
            if (incident["from_s"].toDouble() > second + 1 || incident["to_s"].toDouble() < second - 1) {
                continue;
            }
            for (const QJsonValue suspect : incident["suspects"].toArray()) {
                suspects << suspect["kind"].toString() << suspect["name"].toString();
            }
        }
        return suspects.join(u' ');
    }

    [[nodiscard]] QString cardText(const QString& question) const {
        for (const QJsonValue answer : m_shown["answers"].toArray()) {
            if (answer["question"] == question) {
                return answer["headline"].toString() + u' ' + answer["why"].toString();
            }
        }
        return {};
    }

    void plantTrouble(Connection& server) {
        // A backend reports its WAL between statements.
        const QStringList burst(40, "SELECT pg_logical_emit_message(false, 'a', repeat('x', 1000000)), pg_sleep(0.1)");
        const std::vector<std::tuple<int, QString, QStringList>> plan{
            // A base backup asks for a checkpoint that is spread, which lasts long enough to fill a second.
            {1, "checkpoint", {"SELECT pg_backup_start('a'); SELECT pg_backup_stop(false)"}},
            {8, "lock", {"BEGIN; LOCK t; SELECT pg_sleep(2.5); COMMIT"}},
            {14, "burst", burst}};

        const double startEpoch = nowEpoch();
        for (const auto& [second, name, statements] : plan) {
            QTest::qSleep(std::max(1, static_cast<int>(1000 * (startEpoch + second - nowEpoch()))));
            const double before = nowEpoch();
            for (const QString& sql : statements) {
                VERIFY_OK(server.execute(sql));
            }
            m_planted[name] = std::midpoint(before, nowEpoch());
        }
    }

private slots:
    void initTestCase() {
        const auto postgres = findInstalled("postgres");
        VERIFY_OK(postgres);
        const auto cluster = Cluster::create(*postgres);
        VERIFY_OK(cluster);
        VERIFY_OK((*cluster)->runWith({{"fsync", "off"}, {"deadlock_timeout", "200ms"}}));
        const Address address = (*cluster)->address();
        auto server = Connection::open(address);
        VERIFY_OK(server);
        VERIFY_OK(server->execute("CREATE TABLE t AS SELECT 0 AS v"));
        VERIFY_OK(server->execute("CHECKPOINT"));
        VERIFY_OK(server->execute("CREATE TABLE for_the_checkpoint AS SELECT 0"));
        (*cluster)->skipLog();

        const auto start = [&](QProcess& process, const QString& program, const QStringList& arguments) {
            process.setWorkingDirectory(m_folder.path());
            process.setProcessEnvironment(address.pgbenchEnvironment());
            process.setStandardOutputFile(m_folder.filePath(program + ".txt"));
            process.start(postgres->sibling(program), arguments + QStringList{address.pgbenchArgument()});
        };
        const QString watch =
            writeFile(m_folder.filePath("watch.sql"), "SELECT now(), wal_bytes FROM pg_stat_wal \\watch 1\n");
        writeFile(m_folder.filePath("read.sql"), "SELECT v FROM t;\n\\sleep 20 ms\n");
        writeFile(m_folder.filePath("write.sql"), "UPDATE t SET v = v + 1;\n\\sleep 40 ms\n");
        QProcess psql;
        QProcess pgbench;
        start(psql, "psql", {"-X", "-f", watch});
        start(pgbench, "pgbench", {"-n", "-c4", "-T22", "-l", "-f", "read.sql@4", "-f", "write.sql"});
        plantTrouble(*server);
        QVERIFY(pgbench.waitForFinished() && pgbench.exitCode() == 0);
        psql.terminate();
        QVERIFY(psql.waitForFinished());

        QStringList lines;
        (*cluster)->readLog([&](const QString& line) { lines << line; });
        writeFile(m_folder.filePath("server.log"), (lines.join(u'\n') + u'\n').toUtf8());
        m_log = QDir(m_folder.path()).entryList({"pgbench_log.*"}).value(0);
        for (const QString& file : QStringList{"psql.txt", m_log, "server.log", "pgbench.txt"}) {
            const Outcome outcome = runProgram({"import", m_folder.filePath(file), "--into", m_study});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        }
        m_shown = runProgram({"show", m_study, "--format", "json"}).json();
        QCOMPARE(m_shown.value("runs").toArray().size(), 1);
    }

    void namesTheLockAtItsTime() {
        VERIFY_CONTAINS(suspectsAt(secondOf("lock")), "lock_wait");
        VERIFY_CONTAINS(cardText("stalls"), "Lock on relation");
    }

    void namesTheBurstAtItsTime() {
        VERIFY_CONTAINS(suspectsAt(secondOf("burst")), "wal_bytes");
        VERIFY_CONTAINS(cardText("stalls"), "wal_bytes");
    }

    void oneCheckpointIsTooFew() {
        QVERIFY(cardText("checkpoints").startsWith("Too few checkpoints"));
        const QJsonValue checkpoint = run()["checkpoints"][0];
        QVERIFY(checkpoint["start_epoch"].toDouble() < m_planted.at("checkpoint"));
        QVERIFY(checkpoint["end_epoch"].toDouble() > m_planted.at("checkpoint"));
    }

    void aCutAgreesWithTheLog() {
        const qint64 startEpoch = run()["timeline"]["start_epoch"].toInteger();
        std::vector<double> latencies;
        for (const QByteArray& line : readFile(m_folder.filePath(m_log)).trimmed().split('\n')) {
            const QByteArrayList fields = line.split(' ');
            const qint64 second = fields.at(4).toLongLong() - startEpoch;
            if (fields.at(3) == "1" && second >= 5 && second < 15) {
                latencies.push_back(fields.at(2).toDouble() / 1000);
            }
        }
        std::ranges::sort(latencies);
        const double median = latencies.at((latencies.size() - 1) / 2);

        const QStringList call{"show", m_study, "--from", "5", "--to", "15", "--script", "2", "--format", "json"};
        const QJsonValue part = runProgram(call).json().value("runs")[0];
        QCOMPARE(part["transactions"].toInteger(), std::ssize(latencies));
        QCOMPARE(part["tps"].toDouble(), static_cast<double>(latencies.size()) / 10);
        QCOMPARE(part["latency_ms"]["max"].toDouble(), latencies.back());
        COMPARE_NEAR(part["latency_ms"]["p50"].toDouble(), median, median / 100);
    }
};

} // namespace inside_run_test

REGISTER_TEST(inside_run_test, InsideRunTest)
#include "inside_run_test.moc"

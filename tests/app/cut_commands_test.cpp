#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace cut_commands_test {

using namespace benchscope::test;

namespace {

/// A log of 40 s with a cold start: ten reads and a write in each second, ten times as slow in the first ten.
QByteArray coldLog() {
    QString text;
    for (int line = 0; line < 40 * 11; ++line) {
        const int second = line / 11;
        const int script = line % 11 == 10 ? 1 : 0;
        const int latencyUs = (script == 1 ? 5000 : 100) * (second < 10 ? 10 : 1);
        text += QString::asprintf("0 %d %d %d %d %d\n", line + 1, latencyUs, script, 1'700'000'000 + second,
                                  100'000 + line % 11 * 80'000);
    }
    return text.toUtf8();
}

QJsonObject firstRun(QStringList arguments) {
    arguments.prepend("show");
    return runProgram(arguments << "--format" << "json").json().value("runs").toArray().at(0).toObject();
}

} // namespace

class CutCommandsTest : public QObject {
    Q_OBJECT
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_log;
    QString m_study;

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_log = writeFile(m_folder->filePath("pgbench_log.77"), coldLog());
        m_study = m_folder->filePath("a.benchscope");
        QCOMPARE(runProgram({"import", m_log, "--into", m_study}).status, 0);
    }

    void aStudyIsCutAsItsLogIs() {
        for (const QString& path : {m_log, m_study}) {
            const QJsonObject run = firstRun({path, "--from", "0:10", "--to", "30s", "--script", "2"});
            QCOMPARE(run["transactions"], 20);
            QCOMPARE(run["tps"], 1);
            QCOMPARE(run["latency_ms"]["max"], 5);
        }
    }

    void everyOutputSaysWhichPartItShows() {
        const QStringList cut{m_study, "--from", "10", "--script", "1"};
        const QString part = "from 10 s on, script 1";
        VERIFY_CONTAINS(runProgram(QStringList{"show"} + cut).out, part);
        VERIFY_CONTAINS(runProgram(QStringList{"show", "--format", "csv"} + cut).out, "cut_from");
        for (const char* chart : {"overview", "histogram", "timeline", "heatmap", "percentiles"}) {
            const QString file = m_folder->filePath("chart.svg");
            QCOMPARE(runProgram(QStringList{"export", "--chart", chart, "-o", file} + cut).status, 0);
            QVERIFY2(readFile(file).contains(part.toUtf8()), chart);
        }
        const QString mail = m_folder->filePath("mail.txt");
        QCOMPARE(runProgram(QStringList{"export", "-o", mail} + cut).status, 0);
        VERIFY_CONTAINS(readFile(mail), part);
    }

    void aStoredPartIsNeverTheWhole() {
        const QJsonObject whole = firstRun({m_study});
        QCOMPARE(runProgram({"import", m_log, "--from", "10", "--into", m_study}).status, 0);
        const QJsonObject both = runProgram({"show", m_study, "--format", "json"}).json();
        QCOMPARE(both["points"].toArray().size(), 2);
        QCOMPARE(both["runs"][0]["latency_ms"], whole["latency_ms"]);
        QCOMPARE(both["runs"][1]["params"]["cut_from"], "10s");

        const QString other = m_folder->filePath("b.benchscope");
        QCOMPARE(runProgram({"import", m_log, "--to", "10", "--into", other}).status, 0);
        QCOMPARE(runProgram({"import", m_log, "--into", other}).status, 0);
        QCOMPARE(firstRun({other})["transactions"], 110);
        QCOMPARE(firstRun({other, "--where", "cut_to="})["transactions"], 440);
    }

    void aWarmupCanBeTakenBack() {
        const QJsonObject whole = firstRun({m_study});
        QCOMPARE(runProgram({"edit", m_study, "--warmup", "10s"}).status, 0);
        const QJsonObject warm = firstRun({m_study});
        QCOMPARE(warm["latency_ms"]["max"], 5);
        QCOMPARE(warm["per_script"][1]["transactions"], 30);
        QCOMPARE(warm["timeline"]["warmup_intervals"], 10);
        QCOMPARE(runProgram({"import", m_log, "--into", m_study, "--format", "json"}).json()["added"], 0);

        // A copy of the study loses nothing either.
        const QString copy = m_folder->filePath("copy.benchscope");
        QCOMPARE(runProgram({"import", m_study, "--into", copy}).status, 0);
        QCOMPARE(firstRun({copy}), warm);
        QCOMPARE(runProgram({"edit", copy, "--warmup", "0"}).status, 0);
        QCOMPARE(firstRun({copy}), whole);
    }

    void refuses_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("show --from soon") << "needs a time";
        QTest::newRow("show --from 20 --to 10") << "later than --from";
        QTest::newRow("show --from 5 --from 6") << "only once";
        QTest::newRow("show --from 2m") << "from 0 s to 39 s";
        QTest::newRow("show --script 0") << "from 1";
        QTest::newRow("show --script 3") << "only 1 to 2";
        QTest::newRow("edit --warmup 1m") << "run 1: that time holds no whole interval";
    }
    void refuses() {
        QFETCH(QString, message);
        const Outcome outcome = runProgram(QString(QTest::currentDataTag()).split(u' ') << m_study);
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, message);
    }
};

} // namespace cut_commands_test

REGISTER_TEST(cut_commands_test, CutCommandsTest)
#include "cut_commands_test.moc"

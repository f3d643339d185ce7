#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QDate>
#include <QJsonArray>
#include <QTemporaryDir>

namespace history_command_test {

using namespace benchscope::test;

namespace {

/// The newest night comes first. Only the rate at 16 clients changes.
QByteArray nights(const QList<int>& rates) {
    QByteArray rows;
    for (int night = 0; night < rates.size(); ++night) {
        const QString start =
            QDate(2026, 2, 26).addDays(night).toString(Qt::ISODate) + QString(",f%1a,").arg(99 - night);
        rows.prepend((start + "1,100\n" + start + QString("16,%1\n").arg(rates[night])).toUtf8());
    }
    return "date,commit,clients,tps\n" + rows;
}

const QList<int> regression{1000, 1004, 996, 1002, 998, 1000, 900, 903, 897, 900};

int gateOn(const QList<int>& rates) {
    return runProgram({"history", "-", "--fail-on", "slower"}, nights(rates)).status;
}

} // namespace

class HistoryCommandTest : public QObject {
    Q_OBJECT
private slots:
    void datesAChangeFromATableAStudyAndItsExports() {
        const QTemporaryDir folder;
        const QString study = folder.filePath("nightly.benchscope");
        QCOMPARE(runProgram({"import", "-", "--into", study}, nights(regression)).status, 0);

        for (const QByteArray& input : {nights(regression), runProgram({"show", study, "--format", "csv"}).out.toUtf8(),
                                        runProgram({"show", study, "--format", "json"}).out.toUtf8()}) {
            const QJsonArray changes =
                runProgram({"history", "-", "--format", "json"}, input).json()["changes"].toArray();
            QCOMPARE(changes.size(), 1);
            QCOMPARE(changes.at(0)["series"].toObject(), QJsonObject({{"clients", 16}}));
            QCOMPARE(changes.at(0)["at"].toString(), "2026-03-04");
            QCOMPARE(changes.at(0)["verdict"].toString(), "slower");
            COMPARE_NEAR(changes.at(0)["ratio"].toDouble(), 0.9, 0.001);
        }

        VERIFY_CONTAINS(runProgram({"history", study, "--along", "commit"}).out, "tps fell by 10% at commit=f93a");
        VERIFY_CONTAINS(runProgram({"show", study}).out, "16 clients: tps fell by 10% on 2026-03-04");
        QCOMPARE(runProgram({"export", study, "--chart", "history", "-o", folder.filePath("history.svg")}).status, 0);
    }

    void theGateJudgesTheNewest() {
        QCOMPARE(gateOn(regression), 0);
        QCOMPARE(gateOn(regression.mid(0, 7)), 1);
        QCOMPARE(gateOn(regression.mid(0, 3)), 2);
    }

    void aNewestNightWithoutAResultTripsTheGate() {
        for (const QByteArray rest : {"2026-03-08,ffff,16,\n", "2026-03-08,ffff,16,FAILED\n", ""}) {
            const QByteArray table = nights(regression) + "2026-03-08,ffff,1,100\n" + rest;
            QCOMPARE(runProgram({"history", "-", "--fail-on", "slower"}, table).status, 1);
        }
        QCOMPARE(
            runProgram({"history", "-", "--fail-on", "slower"}, nights(regression) + "2026-03-08,ffff,1,\n").status, 1);
    }

    void aBuildsNumberGoesOnWithTheSeriesAndAHostDoesNot() {
        const auto textWith = [](const QByteArray& heading, const QByteArray& start) {
            QByteArray table = "date,commit," + heading + ",tps\n";
            for (int day = 1; day <= 8; ++day) {
                const QByteArray number = QByteArray::number(day);
                table += "2026-03-0" + number + (day == 4 ? ",0012345," : ",abc" + number + ',') + start + number +
                         (day < 5 ? ",1000\n" : ",700\n");
            }
            return runProgram({"history", "-"}, table).out.simplified();
        };
        VERIFY_CONTAINS(textWith("build_id", "90"), "commits 0012345..abc5");
        VERIFY_CONTAINS(textWith("host", "runner-"), "7 short series are not joined, as they differ in host");
    }

    void runsWithoutADateAreRefused() {
        const Outcome outcome = runProgram({"history", "reference:clients"});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "--along PARAM");
    }
};

} // namespace history_command_test

REGISTER_TEST(history_command_test, HistoryCommandTest)
#include "history_command_test.moc"

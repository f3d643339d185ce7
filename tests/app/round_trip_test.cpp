#include "tests/core/import/packing.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/pgbench_text.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <clocale>

namespace round_trip_test {

using namespace benchscope::test;

namespace {

QJsonArray shownRuns(const QStringList& paths, const QByteArray& input = {}) {
    const Outcome shown = runProgram(QStringList{"show", "--format", "json"} + paths, input);
    QTest::qVerify(shown.status == 0, "show", qPrintable(shown.err), __FILE__, __LINE__);
    return shown.json()["runs"].toArray();
}

/// CSV has a statement's latency, but not its text.
void compareFigures(const QJsonValue& actual, const QJsonValue& expected) {
    if (!expected.isArray()) {
        QCOMPARE(actual, expected);
        return;
    }

    QCOMPARE(actual.toArray().size(), expected.toArray().size());
    for (qsizetype index = 0; index < expected.toArray().size(); ++index) {
        QCOMPARE(actual[index]["latency_ms"], expected[index]["latency_ms"]);
    }
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        writeFile(m_folder.filePath("run/out.txt"), SummaryText{.transactions = 1234}.text() +
                                                        "statement latencies in milliseconds:\n"
                                                        "  0.250  UPDATE a SET b = 1;\n  1.500  UPDATE c SET d = 1;\n");
        writeFile(m_folder.filePath("run/log.1"), LogText{.lines = 1234}.text());
    }

    void exportsImportBackToTheSameFigures_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QStringList>("inputs");
        const QStringList measured{
            m_folder.filePath("run"), "--set", "variant==1+1, \"a\" *b*", "--set", "run=4GB", "--set",
            "tag=<b>x</b> `y`"};
        for (const char* format : {"json", "csv"}) {
            QTest::addRow("%s, measured", format) << format << measured;
            QTest::addRow("%s, published", format)
                << format << QStringList{"reference:partitions", "reference:clients", "reference:tablespaces"};
        }
    }
    void exportsImportBackToTheSameFigures() {
        QFETCH(QString, format);
        QFETCH(QStringList, inputs);
        const QJsonArray before = shownRuns(inputs);
        const QJsonArray after =
            shownRuns({"-"}, runProgram(QStringList{"show", "--format", format} + inputs).out.toUtf8());
        QVERIFY(!before.isEmpty());
        QCOMPARE(after.size(), before.size());
        for (qsizetype index = 0; index < before.size(); ++index) {
            QCOMPARE(ownParams(after[index]), ownParams(before[index]));
            for (const QString& key :
                 format == "json" ? QStringList{"timeline", "latency_ms", "warnings"} : QStringList()) {
                QCOMPARE(after[index][key], before[index][key]);
            }
            for (const QString key :
                 {"name", "origin", "tps", "latency_avg_ms", "transactions", "statements", "per_second"}) {
                compareFigures(after[index][key], before[index][key]);
            }
        }
    }

    void importingTheSameDataTwiceAddsNothing() {
        const QString study = m_folder.filePath("twice.benchscope");
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(runProgram({"import", m_folder.filePath("run"), "--into", study}).status, 0);
        }
        QCOMPARE(shownRuns({study}).size(), 1);
        QCOMPARE(shownRuns({study, m_folder.filePath("run"), study}).size(), 1);
    }

    void namesInAZipNeedNoLocale() {
        // Only then does libarchive mark the names that it writes as UTF-8.
        std::setlocale(LC_CTYPE, "C.UTF-8");
        const QByteArray zip =
            packed({{"größer/a.txt", SummaryText{}.text()}, {"kleiner/a.txt", SummaryText{.tps = 5}.text()}}, "zip");
        QProcessEnvironment environment = headlessEnvironment();
        environment.insert("LC_ALL", "C");
        const Outcome shown = runProgram({"show", "--format", "json", "-"}, zip, environment);
        QCOMPARE(shown.json()["runs"].toArray().at(0)["params"]["variant"].toString(), "größer");
    }

    void countsAndListsWhatWasLeftOut() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("r/old/t.txt"), "1 900.5\n");
        writeFile(folder.filePath("r/new/t.csv"), "1,900.5\n2,1700.5\n");
        const Outcome shown = runProgram({"show", folder.filePath("r"), "--format", "json", "--layout",
                                          "{variant}/{_}.csv", "--header", "clients,tps", "--skip", "old"});
        QCOMPARE(shown.json()["runs"][1]["name"].toString(), "new, 2 clients");
        QCOMPARE(shown.json()["left_out"],
                 (QJsonArray{QJsonObject{{"source", "r/old/t.txt"}, {"reason", "it matches --skip old"}}}));
        VERIFY_CONTAINS(shown.err, "left out");
    }

private:
    QTemporaryDir m_folder;
};

} // namespace round_trip_test

REGISTER_TEST(round_trip_test, RoundTripTest)
#include "round_trip_test.moc"

#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace command_line_test {

using namespace benchscope::test;

namespace {

const QByteArray summary = "transaction type: <builtin: select only>\nscaling factor: 10\nquery mode: simple\n"
                           "number of clients: 4\nnumber of threads: 2\nduration: 60 s\n"
                           "number of transactions actually processed: 60000\nlatency average = 4.000 ms\n"
                           "tps = 1000.250000 (without initial connection time)\n";

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

private slots:
    void showsStandardInputWithWhatSetSupplies() {
        const Outcome shown = runProgram({"show", "-", "--set", "variant=patched", "--format", "json"}, summary);
        QCOMPARE(shown.status, 0);
        const QJsonValue run = shown.json()["runs"].toArray().first();
        QCOMPARE(run["tps"], 1000.25);
        QCOMPARE(run["params"]["variant"], "patched");
        QVERIFY(run["failed"].isUndefined());
    }

    void showsThePublishedFigures_data() {
        QTest::addColumn<int>("runs");
        QTest::newRow("reference:partitions") << 14;
        QTest::newRow("reference:clients") << 18;
        QTest::newRow("reference:tablespaces") << 2;
    }
    void showsThePublishedFigures() {
        const QJsonArray runs =
            runProgram({"show", QTest::currentDataTag(), "--format", "json"}).json()["runs"].toArray();
        QTEST(static_cast<int>(runs.size()), "runs");
        QCOMPARE(runs.first()["origin"], "published");
        VERIFY_CONTAINS(runs.first()["credit"].toString(), "pgsql-hackers");
    }

    void importsOnce() {
        const QStringList call{"import",   writeFile(m_folder.filePath("run.txt"), summary),
                               "--into",   m_folder.filePath("once.benchscope"),
                               "--format", "json"};
        QCOMPARE(runProgram(call).json()["added"], 1);
        QCOMPARE(runProgram(call).json()["added"], 0);
        VERIFY_CONTAINS(runProgram({"show", "--runs", call[3]}).out, "1000.25");
    }

    void badInputLeavesTheStudyAlone() {
        const QString study = m_folder.filePath("kept.benchscope");
        QCOMPARE(runProgram({"import", "-", "--into", study}, summary).status, 0);
        const QByteArray before = readFile(study);
        for (const QString& bad :
             {m_folder.filePath("missing.txt"), writeFile(m_folder.filePath("prose.txt"), "Hello.\n")}) {
            const Outcome refused = runProgram({"import", bad, "--into", study});
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.err, bad);
            QCOMPARE(refused.err.count(u'\n'), 1);
            QCOMPARE(runProgram({"import", bad, "--into", m_folder.filePath("new.benchscope")}).status, 2);
        }
        QCOMPARE(readFile(study), before);
        QVERIFY(!QFile::exists(m_folder.filePath("new.benchscope")));
    }

    void refusesAWrongCall_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("show") << "PATH";
        QTest::newRow("shwo x") << "no such file or command";
        QTest::newRow("show reference:clients --colour") << "colour";
        QTest::newRow("show reference:clients --format yaml") << "yaml";
        QTest::newRow("show reference:clients --stall-tps few") << "needs a number";
        QTest::newRow("show reference:disks") << "reference:tablespaces";
        QTest::newRow("import reference:clients") << "--into";
        QTest::newRow("model") << "model route";
        QTest::newRow("reference:clients") << "no display";
        QTest::newRow("export reference:clients") << "-o FILE";
        QTest::newRow("export reference:clients -o x.bmp") << "png";
        QTest::newRow("export reference:clients --chart pie -o x.png") << "histogram";
        QTest::newRow("export reference:clients --chart timeline -o x.png") << "-P 1";
        QTest::newRow("export reference:clients --size 99999x99999 -o x.png") << "16000";
        QTest::newRow("export reference:clients -o no/such/folder.png") << "cannot be written";
    }
    void refusesAWrongCall() {
        QFETCH(QString, cause);
        const Outcome refused = runProgram(QString(QTest::currentDataTag()).split(u' '));
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, cause);
        QCOMPARE(refused.out, "");
    }
};

} // namespace command_line_test

REGISTER_TEST(command_line_test, CommandLineTest)
#include "command_line_test.moc"

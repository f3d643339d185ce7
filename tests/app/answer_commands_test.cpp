#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace answer_commands_test {

using namespace benchscope::test;

namespace {

const QByteArray grid = "jit,work_mem,tps,p99_ms\n"
                        "on,4MB,100,9\non,4MB,101,9.1\non,1GB,120,8\non,1GB,121,8.1\n"
                        "off,4MB,300,3\noff,4MB,303,3.1\noff,1GB,360,2\noff,1GB,363,2.1\n";

QString example() {
    return sourcePath("resources/example/example.benchscope");
}

qsizetype widthOf(const QString& text) {
    return std::ranges::max(text.split(u'\n'), {}, &QString::size).size();
}

/// Thirty seconds of progress lines, of which `stalled` have no transactions.
QByteArray progress(int stalled, int tps) {
    QString text;
    for (int second = 1; second <= 30; ++second) {
        const bool isStalled = second > 10 && second <= 10 + stalled;
        text += QString("progress: %1.0 s, %2.0 tps, lat 1.000 ms stddev 0.100\n").arg(second).arg(isStalled ? 0 : tps);
    }
    return text.toUtf8();
}

} // namespace

class AnswerCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void theFirstLinesAnswerEachExperiment() {
        const QString text = runProgram({"show", sourcePath("tests/fixtures/two-builds.benchscope")}).out;
        QCOMPARE(text.section(u'\n', 0, 2).simplified(),
                 "* 800 partitions make PG 11's transactions 578× slower than a plain table (simple); PG 18, no clear "
                 "difference "
                 "* PG 18 gives 11.5 to 24.2× the tps of PG 11, at all 6 client counts");
        VERIFY_CONTAINS(text, "657× the tps of PG 11");
        QVERIFY(widthOf(text) <= 100);
    }

    void runsAreListedOnlyWhenAskedFor() {
        QVERIFY(!runProgram({"show", "-"}, grid).out.contains("363"));
        VERIFY_CONTAINS(runProgram({"show", "-", "--runs"}, grid).out, "363");
    }

    void keepsToTheWidthOfATerminal() {
        QProcess terminal;
        const QString command = QString("stty cols 56; '%1' show reference:clients 2>/dev/null").arg(programPath());
        terminal.start("script", {"-qec", command, "/dev/null"});
        QVERIFY(terminal.waitForFinished());

        const QString text = QString::fromUtf8(terminal.readAllStandardOutput()).remove(u'\r');
        VERIFY_CONTAINS(text, "patched gives 10.6 to 31.6× the tps of unpatched, at all\n9 client counts");
        QCOMPARE(widthOf(text), 56);
    }

    void jsonHasAnswersAndFindings() {
        const QJsonObject json = runProgram({"show", "-", "--format", "json"}, grid).json();
        const QJsonValue answer = json["answers"][0];
        QCOMPARE(answer["question"], "ranking");
        VERIFY_CONTAINS(answer["headline"].toString(), "jit matters most: off gives 3× the tps of on");
        QCOMPARE(answer["runs"].toArray().size(), 8);
        QVERIFY(answer["why"].isUndefined());
        QCOMPARE(json["findings"][0]["sentence"], answer["headline"]);
    }

    void comparesSeveralParametersAndMetrics() {
        const QStringList call{"compare", "-",        "--by",   "work_mem,jit", "--metric",
                               "tps",     "--metric", "p99_ms", "--baseline",   "on,1GB"};
        QStringList compared;
        for (const auto& item :
             runProgram(call + QStringList{"--format", "json"}, grid).json()["comparisons"].toArray()) {
            const QJsonObject point = item.toObject();
            compared << QStringList{point["by"].toString(), point["baseline"].toString(), point["metric"].toString()}
                            .join(u' ');
        }
        QCOMPARE(compared.size(), 8);
        compared.removeDuplicates();
        QCOMPARE(compared, (QStringList{"work_mem 1GB tps", "work_mem 1GB p99_ms", "jit on tps", "jit on p99_ms"}));

        QVERIFY(runProgram(call, grid).out.startsWith("* jit=off gives 3× the tps of jit=on"));
        QCOMPARE(runProgram(call + QStringList{"--fail-on", "slower"}, grid).status, 1);
        VERIFY_CONTAINS(runProgram({"compare", "-", "--by", "jit,work_mem", "--baseline", "8MB"}, grid).err, "\"8MB\"");
    }

    void aSideWithNoStallsStillGetsAVerdict() {
        const QTemporaryDir folder;
        for (int repeat = 1; repeat <= 3; ++repeat) {
            writeFile(folder.filePath(QString("master/%1.txt").arg(repeat)), progress(0, 900 + repeat));
            writeFile(folder.filePath(QString("patched/%1.txt").arg(repeat)), progress(5 + repeat, 910 + repeat));
        }

        const QStringList call{"compare", folder.path(), "--by", "variant", "--metric", "stall_share"};
        QVERIFY(runProgram(call).out.startsWith("23.3% of the time is stalled with patched, against 0% with master"));
        const QJsonValue point = runProgram(call + QStringList{"--format", "json"}).json()["comparisons"][0];
        QCOMPARE(point["verdict"], "slower");
        COMPARE_NEAR(point["difference"].toDouble(), 7.0 / 30, 1e-9);
    }

    void aMailIsReadAgainAsItsPoints_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("a grid") << grid;
        QTest::newRow("a pair") << QByteArray("variant,tps\nold,100\nold,102\nnew,300\nnew,303\n");
        QTest::newRow("a sweep") << QByteArray("variant,clients,tps\nold,1,100\nold,1,102\nnew,1,300\nnew,1,303\n"
                                               "old,4,200\nold,4,202\nnew,4,900\nnew,4,903\n");
        QTest::newRow("stalls")
            << runProgram({"show", "reference:tablespaces", "--drop", "disks", "--format", "json"}).out.toUtf8();
    }
    void aMailIsReadAgainAsItsPoints() {
        QFETCH(QByteArray, table);
        const QTemporaryDir folder;
        QCOMPARE(runProgram({"export", "-", "-o", folder.filePath("mail.txt")}, table).status, 0);

        const auto pointsOf = [](const QByteArray& input) {
            QStringList points;
            for (const auto& item : runProgram({"show", "-", "--format", "json"}, input).json()["points"].toArray()) {
                const QJsonObject point = item.toObject();
                points << QJsonDocument(point["params"].toObject()).toJson() +
                              QString::number(point["tps"].toDouble(), 'f', 0);
            }
            points.sort();
            return points;
        };
        QCOMPARE(pointsOf(readFile(folder.filePath("mail.txt"))), pointsOf(table));
    }

    void aMailOnOneExperimentSaysWhyItStopsScaling() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mail.txt");
        QCOMPARE(runProgram({"export", example(), "--where", "experiment=clients", "-o", path}).status, 0);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(path)).simplified(), "past 2 clients the limit is a lock");
    }

    void theExamplesMailIsShort() {
        const QTemporaryDir folder;
        QCOMPARE(runProgram({"export", example(), "-o", folder.filePath("mail.txt")}).status, 0);
        const QString mail = QString::fromUtf8(readFile(folder.filePath("mail.txt")));
        QVERIFY2(mail.count(u'\n') < 120 && widthOf(mail) <= 72, qPrintable(mail));
        VERIFY_CONTAINS(mail, "pgbench -n -f clients.sql -D keys=1000 -M simple -c 1 -j 1 -T 12\n\\set aid");
        VERIFY_CONTAINS(mail, "No stalls at 9 of 10 points; the rest");
        QVERIFY(!mail.contains("warmup") && !mail.contains("--set"));
    }
};

} // namespace answer_commands_test

REGISTER_TEST(answer_commands_test, AnswerCommandsTest)
#include "answer_commands_test.moc"

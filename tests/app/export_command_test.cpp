#include "core/store/study.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <QtEndian>

namespace export_command_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QStringList mails{"reference:partitions", "reference:clients", "reference:tablespaces"};

/// The texts of an XML file, or nothing if it is malformed.
QStringList textsOf(const QByteArray& xml) {
    QStringList texts;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::Characters) {
            texts << reader.text().toString().trimmed();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    QString m_study = m_folder.filePath("hostile.benchscope");

    QByteArray exported(const QStringList& arguments, const QString& extension) {
        const QString path = m_folder.filePath("out." + extension);
        const Outcome outcome = runProgram(QStringList{"export", "-o", path} + arguments);
        return outcome.status == 0 && outcome.err.isEmpty() ? readFile(path) : outcome.err.toUtf8();
    }

private slots:
    void initTestCase() {
        Runs runs;
        for (const QString& name : hostileNames) {
            runs.push_back(loggedRun({{"variant", name}, {"clients", 1.0}}, {300, 310, 2, 290, 300, 305}));
        }
        VERIFY_OK(Study::open(m_study, Study::Access::Write)->add(runs));
    }

    void drawsThreeChartsWithTheirSources() {
        const QStringList texts = textsOf(exported(mails, "svg"));
        for (const char* expected : {"Latency by partitions", "Throughput by clients", "Per-second tps", "6400",
                                     "patched", "median 371 tps, 19.5% stalled"}) {
            QVERIFY2(texts.contains(expected), expected);
        }
        VERIFY_CONTAINS(texts.join(u' '), "Sho Kato");
    }

    void marksALatencyBudget() {
        const QStringList texts = textsOf(exported({"reference:partitions", "--budget", "5000us"}, "svg"));
        QVERIFY(texts.contains("budget: 5 ms"));
        // The mail has 3.3 ms at 400 partitions and 8.1 ms at 800.
        VERIFY_CONTAINS(texts.join(u' '), "between 400 and 800");
        VERIFY_CONTAINS(exported({"reference:partitions", "--budget", "soon"}, "svg"), "--budget needs a time");
    }

    void sizesAPicture() {
        const QByteArray png = exported(mails + QStringList{"--size", "900x400", "--scale", "1.5"}, "png");
        QVERIFY2(png.startsWith("\x89PNG"), png);
        QCOMPARE(qFromBigEndian<quint32>(png.constData() + 16), 1350);
        QCOMPARE(qFromBigEndian<quint32>(png.constData() + 20), 600);
        VERIFY_CONTAINS(exported(mails + QStringList{"--size", "960x480"}, "pdf").replace('\0', ' '),
                        "/MediaBox [0 0 720");
        VERIFY_CONTAINS(exported(mails + QStringList{"--theme", "dark"}, "svg"), "#1e2227");
        const QByteArray svg = exported(mails, "svg");
        QVERIFY(svg.contains("font-family=") && svg.count("font-family=") == svg.count(", sans-serif\""));
    }

    void presetsHaveTheirSizes() {
        const auto sizeOf = [&](const QStringList& arguments) {
            const QByteArray png = exported(mails + arguments, "png");
            return QSize(qFromBigEndian<qint32>(png.constData() + 16), qFromBigEndian<qint32>(png.constData() + 20));
        };
        QCOMPARE(sizeOf({"--preset", "mail"}).width(), 800);
        QCOMPARE(sizeOf({"--preset", "slide"}), QSize(1920, 1080));
        QCOMPARE(sizeOf({"--preset", "paper"}).width(), 1950);
        QCOMPARE(sizeOf({"--preset", "slide", "--size", "1280x720"}), QSize(1280, 720));
        QCOMPARE(sizeOf({"--size", "1921x1081"}), QSize(1921, 1081));
        VERIFY_CONTAINS(exported(mails + QStringList{"--preset", "poster"}, "png"), "mail, paper, slide");

        const QStringList slide = textsOf(exported(mails + QStringList{"--preset", "slide"}, "svg"));
        QVERIFY(slide.contains("Latency by partitions") && !slide.contains("Throughput by clients"));
    }

    void manySeriesGiveAPictureOfAFewAndATableOfAll() {
        QByteArray table = "variant,clients,tps\n";
        for (int build = 1; build <= 300; ++build) {
            table += QString("b%1,1,%1\nb%1,2,%2\n").arg(build).arg(2 * build).toUtf8();
        }
        const QString path = writeFile(m_folder.filePath("many.csv"), table);
        const QStringList texts = textsOf(exported({path}, "svg"));
        QVERIFY(texts.contains("b300") && texts.contains("b1") && !texts.contains("b150"));
        VERIFY_CONTAINS(texts.join(u' '), "Shows 6 of 300 series");
        QCOMPARE(exported({path, "--chart", "clients"}, "csv").count('\n'), 1 + 600);
    }

    void namesStayTextInEveryChart() {
        for (const char* chart : {"clients", "histogram", "timeline", "heatmap", "percentiles", "explore"}) {
            const QByteArray svg = exported({m_study, "--chart", chart}, "svg");
            QVERIFY(!svg.contains("nan"));
            for (const QString& name : hostileNames) {
                VERIFY_CONTAINS(textsOf(svg).join(u'\n'), name);
            }
        }
    }

    void aReportIsOneFile() {
        const QByteArray html = exported({m_study}, "html");
        QVERIFY(textsOf(html).contains(hostileNames.first()));
        QVERIFY(html.count("src=\"data:image/svg+xml") >= 3);
        QVERIFY(!html.contains("http"));
        VERIFY_CONTAINS(html, "pgbench -l -f 'my test.sql'");
        QVERIFY(exported({m_study, "--chart", "report"}, "pdf").count("/Type /Page\n") >= 3);
    }

    void aReportOpensWithItsCardsAndFoldsTheRest() {
        const QByteArray html = exported(mails, "html");
        const QByteArray open = html.left(html.indexOf("<details>"));
        QVERIFY(open.count("<img ") >= 3);
        VERIFY_CONTAINS(open, "549× slower than a plain table");
        QVERIFY(!open.contains("<table") && html.contains("<table"));
    }

    void mailTextFitsAMail() {
        const QString text = exported(mails + QStringList{m_study}, "txt");
        for (const QString& line : text.split(u'\n')) {
            QVERIFY2(line.size() <= 72, qPrintable(line));
        }
        VERIFY_CONTAINS(text, "679.6 ± 750.4 [0.0, 317.0, 371.0, 438.5, 2724.0] 19.5%");
        VERIFY_CONTAINS(text, "17.1×");
    }

    void mailTextSaysCommonValuesOnce() { QCOMPARE(exported(mails, "txt").count("prepared"), 1); }

    void csvHoldsTheDataOfTheChart() {
        QCOMPARE(exported(mails, "csv").count('\n'), 1 + 14 + 18 + 2);
        QCOMPARE(exported(mails + QStringList{"--chart", "clients"}, "csv").count('\n'), 1 + 18);
        VERIFY_CONTAINS(exported({m_study, "--chart", "timeline"}, "csv"),
                        "throughput,'=1+1,measured,time since the start of the run (s),2.5,tps,2,");
    }

    void neverReplacesItsInput() {
        const QString path = writeFile(m_folder.filePath("mine.csv"), "clients,tps\n1,100\n");
        QCOMPARE(runProgram({"export", path, "-o", m_folder.filePath("./mine.csv")}).status, 2);
        QCOMPARE(readFile(path), "clients,tps\n1,100\n");
    }

    void neverReplacesAnInputInAFolder() {
        const QString path = writeFile(m_folder.filePath("results/a/mine.csv"), "clients,tps\n1,100\n");
        QVERIFY(QFile::link(path, m_folder.filePath("link.csv")));
        for (const QString& target : {path, m_folder.filePath("link.csv")}) {
            const Outcome outcome = runProgram({"export", m_folder.filePath("results"), "-o", target});
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, "this is an input");
        }
        QCOMPARE(readFile(path), "clients,tps\n1,100\n");

        // A chart that an earlier export left there is no input.
        const QStringList again{"export", m_folder.filePath("results"), "-o", m_folder.filePath("results/chart.png")};
        QCOMPARE(runProgram(again).status, 0);
        QCOMPARE(runProgram(again).status, 0);
    }

    void anOlderStudyIsCleanInExportsAndUnchanged() {
        const QString path = m_folder.filePath("older.benchscope");
        Run run = loggedRun({{"variant", QString("master")}, {"key", QString("hunter2")}}, {300, 310, 290});
        run.job = "trial/1/1";
        run.provenance = {.sources = {"/srv/clients/acme/results/out.txt"},
                          .command = {"pgbench", "-D", "key=hunter2", "dbname=b host=db7.acme.test user=carol"},
                          .setupSql = "CREATE ROLE app PASSWORD 'hunter2';",
                          .settings = {{"dynamic_library_path", "/home/carol/lib:$libdir"}}};
        VERIFY_OK(Study::open(path, Study::Access::Write)->add({&run, 1}));
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(path);
        QVERIFY(database.open());
        for (const char* toFormatOne :
             {"DROP VIEW builds", "DROP TABLE attachments", "DROP TABLE experiments", "PRAGMA user_version = 1"}) {
            QVERIFY(QSqlQuery(database).exec(toFormatOne));
        }
        database.close();

        const QByteArray before = readFile(path);
        QVERIFY(before.contains("hunter2"));

        for (const char* extension : {"txt", "md", "csv", "json", "sh", "html", "svg"}) {
            const QString text = exported({path}, extension);
            VERIFY_CONTAINS(text, "master");
            QVERIFY2(!text.contains(QRegularExpression(R"(\b(hunter2|acme|carol)\b)")), qPrintable(text));
        }
        QVERIFY(readFile(path) == before);

        // The clean form of the run is the same run.
        QCOMPARE(
            runProgram({"import", m_folder.filePath("out.json"), "--into", path, "--format", "json"}).json()["added"],
            0);
    }

    void aFailedExportKeepsTheOldFile() {
        const QString path = writeFile(m_folder.filePath("old.png"), "old");
        QCOMPARE(runProgram({"export", "reference:clients", "--chart", "heatmap", "-o", path}).status, 2);
        QCOMPARE(readFile(path), "old");
    }
};

} // namespace export_command_test

REGISTER_TEST(export_command_test, ExportCommandTest)
#include "export_command_test.moc"

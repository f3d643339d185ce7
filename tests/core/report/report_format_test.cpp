#include "core/report/answer_report.h"
#include "core/report/code_lines.h"
#include "core/report/document.h"
#include "core/report/repeat_script.h"
#include "core/report/run_table.h"
#include "core/report/setup_report.h"
#include "core/report/wrap.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

#include <QProcess>

namespace report_format_test {

using namespace benchscope;

class ReportFormatTest : public QObject {
    Q_OBJECT
private slots:
    void alignsAsPsqlDoes() {
        QCOMPARE(toText(Table{{"variant", "tps"}, {{QString("a|b"), 1200.5}, {QString("x\ny"), Cell()}}}),
                 " variant |    tps\n---------+--------\n a¦b     | 1200.5\n x y     |\n");
    }

    void textStaysText() {
        const Table table{{"name", "change"},
                          {{QString("=1+1"), -2.0}, {QString("<b>x</b> & \"y\""), roundedCell(1.23456)}}};
        QCOMPARE(toCsv(table), "name,change\n'=1+1,-2\n\"<b>x</b> & \"\"y\"\"\",1.23456\n");
        VERIFY_CONTAINS(toMarkdown(table), R"(\<b\>x\</b\> \& "y")");
        VERIFY_CONTAINS(toHtml(table), "&lt;b&gt;x&lt;/b&gt; &amp; &quot;y&quot;");
        QCOMPARE(escapeMarkdown("latency_avg_ms _a_"), R"(latency_avg_ms \_a\_)");
        QCOMPARE(toMarkdown(Document{block::Verbatim{"```"}}), "````\n```\n````\n");
    }

    void foldsAWideTableAndRepeatsItsFirstColumn() {
        const Table wide{{"#", "first", "second"}, {{1.0, QString(20, u'a'), QString(20, u'b')}}};
        const QStringList lines = toText(Document{wide}, 30).split(u'\n');
        QCOMPARE(lines.filter("#").size(), 2);
        QCOMPARE(lines.value(6), " 1 | " + QString(20, u'b'));
    }

    void wrapsAtSpacesAndCountsWideLetters() {
        QCOMPARE(wrapped("use --dry-run first", 12, "* ", "  "), "* use\n  --dry-run\n  first\n");
        QCOMPARE(wrapped("1, 3, 5, 7", 6), "1, 3,\n5, 7\n");
        QCOMPARE(wrapped("あいうえお", 6), "あいう\nえお\n");
    }

    void alignsAndFoldsJapaneseByItsWidth() {
        QCOMPARE(toText(Table{{"name", "tps"}, {{QString("修正版"), 1.0}, {QString("old"), 2.0}}}),
                 " name   | tps\n--------+-----\n 修正版 |   1\n old    |   2\n");
        const QString longName(50, u'長');
        const Table table{{"#", "variant", "name"},
                          {{1.0, QString(20, u'あ'), QString(20, u'い')}, {2.0, longName, Cell()}}};
        const QString text = toText(Document{table}, mailWidth);
        QVERIFY2(columnsOf(std::ranges::max(text.split(u'\n'), {}, columnsOf)) <= mailWidth, qPrintable(text));
        VERIFY_CONTAINS(text.simplified().remove(u' '), "[1]" + longName);
    }

    void aNameStartsNoHeadingOrList() {
        QCOMPARE(toMarkdown(Document{block::Bullets{{"# a"}}, block::Paragraph{"1. b"}, block::Paragraph{"#1 1.5 -2"}}),
                 "- \\# a\n\n1\\. b\n\n#1 1.5 -2\n");
    }

    void aBrokenScriptMeansTheSame() {
        QCOMPARE(scriptLines("-- one two three four\n\\set a random(1, 10) + 1\nSELECT 1, 'a -- b c'; -- d\n", 16),
                 "-- one two three\n-- four\n\\set a \\\n  random(1, \\\n  10) + 1\nSELECT 1,\n  'a -- b c';\n-- d\n");
    }

    void aVerdictStandsBesideItsRatioInAMail() {
        test::Noise noise(0.05, 1);
        const QString text = toText(mailBlocks(test::interleavedSweep({1, 16, 256}, 6, 1.04, noise), {}), mailWidth);
        VERIFY_CONTAINS(text,
                        QRegularExpression(R"(clients \| master \(tps\) \| patched \(tps\) \| +ratio \| verdict)"));
        VERIFY_CONTAINS(text.simplified(), QRegularExpression(R"(95% interval: \S+ to \S+ \(1 client\), )"));
    }

    void aTableGivesUpWhatItCanBeforeItIsFolded() {
        const Table table{{"series", "size", "tps", "runs"},
                          {{QString("old, simple"), 1.0, 10.0, 3.0}, {QString("old, simple"), 2.0, 20.0, 3.0}},
                          {"runs"}};
        VERIFY_CONTAINS(toText(Document{table}, 40), " old, simple |    1 |  10 |    3\n");
        VERIFY_CONTAINS(toText(Document{table}, 30), " old, simple |    1 |  10\n");
        QCOMPARE(toText(Document{table}, 15), " size | tps\n------+-----\nold, simple:\n    1 |  10\n    2 |  20\n");
    }

    void aFoldEndsAtTheNextHeading() {
        const QString html =
            toHtml({block::Fold{"a<"}, block::Paragraph{"b"}, block::Heading{"c"}, block::Fold{"d"}}, {}, 80);
        VERIFY_CONTAINS(html, "<details><summary><h3>a&lt;</h3></summary>\n<p>b</p>\n</details>\n<h2>c</h2>");
        QCOMPARE(html.count("</details>"), 2);
    }

    void theScriptRepeatsTheVariantThatIsNamed() {
        Runs runs;
        for (const QString name : {"$(id)", "<b>x</b> & \"y\""}) {
            runs.push_back({.params = {{"variant", name}},
                            .job = "trial/1/1",
                            .provenance = {.command = {"pgbench", name, "benchscope"}}});
        }
        const auto repeated = [&](const QString& variant) {
            QProcess shell;
            shell.start("sh", {"-c", "pgbench() { echo \"ran $1\"; }\npsql() { :; }\n" + repeatScript(runs),
                               "repeat.sh", variant});
            shell.waitForFinished();
            return QString::fromUtf8(shell.readAllStandardOutput()) + QString::number(shell.exitCode());
        };
        QCOMPARE(repeated("$(id)"), "\n== $(id)\nran $(id)\n0");
        QCOMPARE(repeated("").count("ran "), 2);
        QCOMPARE(repeated("other"), "2");
    }

    void saysWhichRunsHadASetting() {
        Runs runs(4, {.params = {{"variant", "a"}}, .provenance = {.settings = {{"fsync", "off"}}}});
        runs[0].provenance.settings["jit"] = runs[1].provenance.settings["jit"] = "off";
        for (qint64 id = 0; Run & run : runs) {
            run.id = ++id;
        }
        runs[3].params["variant"] = "b";
        runs[3].provenance.settings["work_mem"] = "1GB";
        QCOMPARE(setupLines(runs), "fsync = off\njit = off (#1-2)\nwork_mem = 1GB (b)\n");
    }

    void leavesOutWhatIsNotKnown() {
        const Runs runs{{.params = {{"clients", 1.0}}, .tps = 4174.395738},
                        {.params = {{"clients", 2.0}}, .failed = 0}};
        QCOMPARE(toCsv(fullRunTable(runs, {})),
                 "name,origin,clients,tps,failed\n1 client,measured,1,4174.395738,\n2 clients,measured,2,,0\n");
    }
};

} // namespace report_format_test

REGISTER_TEST(report_format_test, ReportFormatTest)
#include "report_format_test.moc"

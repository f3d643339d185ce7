#include "core/report/document.h"
#include "core/report/run_table.h"
#include "core/report/setup_report.h"
#include "core/report/wrap.h"
#include "tests/support/checks.h"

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

    void saysWhichRunsHadASetting() {
        Runs runs(4, {.params = {{"variant", "a"}}, .provenance = {.settings = {{"fsync", "off"}}}});
        runs[0].provenance.settings["jit"] = runs[1].provenance.settings["jit"] = "off";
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

QTEST_GUILESS_MAIN(ReportFormatTest)
#include "report_format_test.moc"

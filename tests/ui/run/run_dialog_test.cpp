#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in_source.h"
#include "tests/ui/run/run_driver.h"
#include "ui/run/build_list.h"

#include <QAccessible>
#include <QComboBox>
#include <QTabWidget>

namespace run_dialog_test {

using namespace benchscope;
using namespace benchscope::test;

class RunDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RunDriver> m_run;

    [[nodiscard]] QString text() const { return m_run->toml().toPlainText(); }
    [[nodiscard]] BuildList& builds() const { return *m_run->dialog().findChild<BuildList*>(); }

private slots:
    void init() { m_run = std::make_unique<RunDriver>(); }
    void cleanup() { m_run.reset(); }

    void eachQuestionCanRunAsItIs_data() {
        QTest::addColumn<QString>("estimate");
        QTest::newRow("A setting") << "Runs: 12.";
        QTest::newRow("Partitions") << "Runs: 25.";
        QTest::newRow("Clients") << "Runs: 6.";
        QTest::newRow("Tablespaces") << "Runs: 2.";
        QTest::newRow("My script") << "Runs: 6.";
        QTest::newRow("My database") << "Runs: 3.";
        QTest::newRow("My queries") << "Runs: 12.";
        QTest::newRow("Highest rate") << "Runs: 12.";
        QTest::newRow("pgbench's options") << "Runs: 6.";
    }
    void eachQuestionCanRunAsItIs() {
        QFETCH(QString, estimate);
        m_run->ask(QTest::currentDataTag());
        QTRY_VERIFY2_WITH_TIMEOUT(m_run->status().startsWith(estimate), qPrintable(m_run->status()), runPatienceMs);
        QVERIFY(m_run->canStart());
        QVERIFY(!text().contains("[quick]"));
        QVERIFY(m_run->dialog().height() <= 680);
    }

    void checkShowsABrokenQueryAtItsField() {
        m_run->ask("My queries");
        retype(m_run->line("scale"), "1");
        auto* queries = m_run->field("queries.sql").findChild<QPlainTextEdit*>();
        const auto check = [&](const QString& sql, const QString& estimate) {
            queries->setPlainText(sql);
            QTRY_VERIFY_WITH_TIMEOUT(m_run->status().startsWith(estimate), runPatienceMs);
            pressButton(m_run->dialog(), "check");
        };

        check("SELECT 1;\nSELECT 2;\nTABLE nothing;", "Runs: 18.");
        QTRY_VERIFY_WITH_TIMEOUT(m_run->mistake("queries.sql").contains("\"nothing\" does not exist"), runPatienceMs);
        check("TABLE pgbench_branches", "Runs: 6.");
        QTRY_VERIFY_WITH_TIMEOUT(m_run->status().contains("each query work"), runPatienceMs);
    }

    void whatIsTypedIsWhatRuns() {
        m_run->ask("Partitions");
        retype(m_run->line("partitions"), "10 20");
        retype(m_run->line("query_mode"), "prepared");
        retype(m_run->line("duration"), "77s");
        retype(m_run->line("warmup"), "0");
        retype(m_run->line("repeats"), "2");

        QTRY_VERIFY_WITH_TIMEOUT(m_run->status().startsWith("Runs: 12."), runPatienceMs);
        QCOMPARE(gridLines(m_run->dialog()), QStringList({"|10 partitions|20 partitions", "range|0/2|0/2",
                                                          "plain table|0/2|0/2", "range, generic plan|0/2|0/2"}));
        VERIFY_CONTAINS(m_run->dialog().findChild<QPlainTextEdit*>("commands")->toPlainText(), " -T 77 ");
    }

    void quickAndThoroughAreWrittenIntoTheFields() {
        m_run->ask("Tablespaces");
        const QString quick = text();
        pressButton(m_run->dialog(), "thorough");
        QCOMPARE(m_run->line("duration")->text(), "5min");
        VERIFY_CONTAINS(text(), "rows = 400000 # in each table\n");

        pressButton(m_run->dialog(), "quick");
        QCOMPARE(text(), quick);
        retype(m_run->line("clients"), "9");
        pressButton(m_run->dialog(), "startOver");
        QCOMPARE(text(), quick);
    }

    void anEditInTheFormLeavesAllElseAlone_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("after");
        QTest::newRow("comments and other keys")
            << QByteArray("# 😀 mine\nclients   = 4 # few\nseed = 7\n[quick]\nclients = 1\n") << "clients" << "1, 8"
            << "# 😀 mine\nclients   = [1, 8] # few\nseed = 7\n[quick]\nclients = 1\n";
        QTest::newRow("a list of several lines") << QByteArray("clients = [\n  1, # one\n  2,\n]\nseed = 7")
                                                 << "clients" << "3" << "# one\nclients = 3\nseed = 7";
        QTest::newRow("a new key stays out of tables and strings")
            << QByteArray("setup = '''\n[x]\n'''\n\n[cluster]\nfsync = 'off'") << "repeats" << "5"
            << "setup = '''\n[x]\n'''\nrepeats = 5\n\n[cluster]\nfsync = 'off'\n";
        QTest::newRow("an emptied field")
            << QByteArray("repeats = 3 # enough\nseed = 7\n") << "repeats" << "" << "# enough\nseed = 7\n";
        QTest::newRow("a setting's name") << QByteArray("[settings]\njit = 'on' # why\nfsync = 'off'\n") << "settings."
                                          << "a.b" << "[settings]\n\"a.b\" = 'on' # why\nfsync = 'off'\n";
        QTest::newRow("an inline table") << QByteArray("settings = { jit = 'on', fsync = 'off' }") << "settings."
                                         << "ssl" << "settings = { jit = 'on', ssl = 'off' }";
        QTest::newRow("commas and quotes")
            << QByteArray("tablespace_dirs = '/😀' # disks") << "tablespace_dirs"
            << "/a b, \"/c,\"\"d\"" << "tablespace_dirs = [\"/a b\", \"/c,\\\"d\"] # disks";
    }
    void anEditInTheFormLeavesAllElseAlone() {
        QFETCH(QByteArray, before);
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QFETCH(QString, after);
        VERIFY_OK(m_run->open(before));
        retype(m_run->line(key), typed);
        QCOMPARE(text(), after);

        VERIFY_OK(m_run->dialog().saveAs(m_run->path("mine.toml")));
        QCOMPARE(readFile(m_run->path("mine.toml")), after.toUtf8());
    }

    void theFormFollowsTheText() {
        QVERIFY(!m_run->field("settings.").isVisible());
        QTest::keyClicks(&m_run->toml(), "settings.search_path = ['a, b', 'c'");
        QVERIFY(!m_run->line("clients")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(m_run->status().contains("not valid TOML"), runPatienceMs);

        QTest::keyClicks(&m_run->toml(), "] ");
        QVERIFY(m_run->field("settings.").isVisible());
        QCOMPARE(m_run->line("settings.")->text(), "search_path");
        QCOMPARE(m_run->line("settings.", 1)->text(), "\"a, b\", c");
        QCOMPARE(m_run->line("clients")->text(), "1, 2, 4, 8, 16, 32");
    }

    void theEndKeyGoesToTheLastQuestionInSight() {
        auto* list = m_run->dialog().findChild<QListWidget*>("questions");
        QTest::keyClick(list, Qt::Key_End);
        QCOMPARE(list->currentItem()->text(), "pgbench's options");
    }

    void aScriptIsBuiltInOrTyped() {
        m_run->ask("My script");
        auto* kind = m_run->field("scripts.").findChild<QComboBox*>();
        retype(m_run->field("scripts.").findChild<QPlainTextEdit*>(), "SELECT 'a', :scale");
        QVERIFY2(text().endsWith("[[scripts]]\nsql = \"SELECT 'a', :scale\"\n"), qPrintable(text()));
        QTest::keyClick(kind, Qt::Key_Up);
        QVERIFY2(text().endsWith("[[scripts]]\nbuiltin = \"select-only\"\n"), qPrintable(text()));
    }

    void mistakesShowAtTheirField_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("mistake");
        QTest::newRow("no number") << "clients" << "1, many" << "not \"many\"";
        QTest::newRow("a decimal comma") << "duration" << "1,5" << "whole seconds";
        QTest::newRow("what the server lacks") << "settings." << "work_mam" << "nearest valid name is \"work_mem\"";
        QTest::newRow("no name") << "settings." << "" << "name the setting";
    }
    void mistakesShowAtTheirField() {
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QFETCH(QString, mistake);
        m_run->ask("A setting");
        const QString good = m_run->line(key)->text();
        retype(m_run->line(key), typed);
        QTRY_VERIFY_WITH_TIMEOUT(m_run->mistake(key).contains(mistake), runPatienceMs);
        VERIFY_CONTAINS(m_run->line(key)->accessibleDescription(), mistake);
        QVERIFY(!m_run->canStart());

        retype(m_run->line(key), good);
        QCOMPARE(m_run->mistake(key), "");
    }

    void aMistakeWithoutAFieldMarksItsLine() {
        VERIFY_OK(m_run->open("schema = 'pgbench'\nclinets = 2\n"));
        QTRY_VERIFY_WITH_TIMEOUT(m_run->status().startsWith("Line 2 of the TOML: "), runPatienceMs);
        VERIFY_CONTAINS(m_run->status(), "\"clients\"");
        QCOMPARE(m_run->toml().extraSelections().at(0).cursor.blockNumber(), 1);
    }

    void buildsAreFoundAndTicked() {
        m_run->ask("Two builds");
        VERIFY_CONTAINS(m_run->mistake("builds."), "tick two builds");
        QTRY_COMPARE_WITH_TIMEOUT(builds().ticked().size(), 1U, runPatienceMs);
        const bench::NamedBuild installed = builds().ticked().front();

        builds().addAndTick(m_run->path("patched"));
        VERIFY_CONTAINS(text(), "builds.patched = \"" + m_run->path("patched") + "\"\n");
        QTRY_VERIFY_WITH_TIMEOUT(m_run->mistake("builds.").contains("has no program postgres"), runPatienceMs);

        QVERIFY(QFile::link(installed.folder, m_run->path("patched")));
        retype(m_run->line("clients"), "2");
        QTRY_VERIFY_WITH_TIMEOUT(m_run->status().startsWith("Runs: 6."), runPatienceMs);
        QCOMPARE(gridLines(m_run->dialog()), QStringList({"|builds", installed.name + "|0/3", "patched|0/3"}));

        QTest::keyClick(&builds(), Qt::Key_Space);
        QVERIFY(!text().contains("builds."));
    }

    void aServerThatIsDownShowsAtItsField() {
        pressButton(m_run->dialog(), "existing");
        QTest::keyClicks(m_run->line("builds."), "host=" + m_run->path("nothing"));
        pressButton(m_run->dialog(), "test");
        QTRY_VERIFY_WITH_TIMEOUT(labelText(m_run->dialog(), "verdict").contains("cannot be reached"), runPatienceMs);

        QTRY_VERIFY_WITH_TIMEOUT(m_run->canStart(), runPatienceMs);
        pressButton(m_run->dialog(), "start");
        QTRY_VERIFY_WITH_TIMEOUT(m_run->mistake("builds.").contains("cannot be reached"), runPatienceMs);
        QVERIFY(m_run->dialog().isVisible() && m_run->canStart());
        QVERIFY(!m_run->panel().isVisible());
    }

    void theSetUpOutlivesTheWindowButThePasswordDoesNot() {
        retype(m_run->line("clients"), "3, 5");
        m_run->ask("A setting");
        retype(m_run->line("settings."), "jit");
        pressButton(m_run->dialog(), "existing");
        QTest::keyClicks(m_run->line("builds."), "dbname=shop password=hunter2");
        const QString before = text();

        m_run->restart();
        QCOMPARE(text(), before);
        QCOMPARE(m_run->line("settings.")->text(), "jit");
        QCOMPARE(m_run->line("builds.")->text(), "dbname=shop");
        QVERIFY(m_run->line("builds.")->isVisible());
        QVERIFY(!readFile(QSettings().fileName()).contains("hunter2"));
        m_run->ask("Clients");
        QCOMPARE(m_run->line("clients")->text(), "3, 5");
    }

    void aPatchIsAQuestionAndItsFaultIsShown() {
        const test::StandInSource source;
        qputenv("XDG_CACHE_HOME", source.path("cache").toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("XDG_CACHE_HOME"); });

        m_run->ask("A patch");
        VERIFY_CONTAINS(m_run->mistake("source"), "choose the folder");
        QVERIFY(m_run->field("builds.").isHidden());
        test::retype(m_run->line("source"), source.repository());
        test::retype(m_run->line("patches"), source.path("v1.patch"));
        QTRY_VERIFY(m_run->mistake("patches").contains("cannot be read"));

        test::writeFile(source.path("v1.patch"), source.diff("all[0]", "none[0]"));
        test::retype(m_run->line("clients"), "1");
        QTRY_VERIFY(m_run->canStart());
        VERIFY_CONTAINS(m_run->status(), "Building comes first");

        // Whether perf may record is no part of this.
        QTest::keyClick(m_run->field("profile").findChild<QAbstractButton*>(), Qt::Key_Space);
        QTRY_VERIFY(m_run->status().startsWith("Runs: 8."));
        test::pressButton(m_run->dialog(), "start");
        QTRY_VERIFY_WITH_TIMEOUT(
            test::labelText(m_run->panel(), "activity").contains("main.c:13: patched does not compile"),
            test::runPatienceMs);
    }

    void tabGoesThroughNamedControlsInOrder() {
        m_run->ask("A setting");
        QTRY_VERIFY_WITH_TIMEOUT(m_run->canStart(), runPatienceMs);
        m_run->dialog().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_run->dialog()));
        QTest::keyClick(m_run->line("clients"), Qt::Key_Return);
        QVERIFY(m_run->canStart());

        QStringList names;
        const QWidget* first = QApplication::focusWidget();
        do {
            QWidget* control = QApplication::focusWidget();
            const QString derived = QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
            names << (control->accessibleName().isEmpty() ? derived : control->accessibleName());
            QTest::keyClick(control, Qt::Key_Tab);
        } while (QApplication::focusWidget() != first && names.size() < 50);
        QCOMPARE(names.join('|'),
                 "Question|Open…|Save As…|Start Over|Form|Setting|"
                 "Values of the setting|Script|Clients|Scale|Experiment name|Each run|Warm-up|Repeats|Profile|Thorough|"
                 "Throw-away cluster|Builds|Add a Build…|Only runs that the study lacks|Check|Start|Close");
    }
};

} // namespace run_dialog_test

REGISTER_TEST(run_dialog_test, RunDialogTest)
#include "run_dialog_test.moc"

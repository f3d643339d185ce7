#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/pgbench_text.h"
#include "tests/support/registry.h"
#include "tests/ui/import/import_driver.h"

namespace import_dialog_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

const QByteArray sweep = "clients,tps\n1,100\n2,190\n4,3500\n";

void mapColumn(const ImportDriver& driver, const QString& heading, const QString& meaning) {
    for (auto* choice : driver.dialog.findChildren<QComboBox*>()) {
        if (choice->accessibleName().endsWith(heading)) {
            choice->setCurrentIndex(choice->findData(meaning));
        }
    }
    driver.wait();
}

/// The numbers of the source's lines that are not grey.
QList<int> linesShownAsRead(const ImportDriver& driver) {
    QList<int> numbers;
    const QTextDocument* text = driver.find<QPlainTextEdit>("source")->document();
    for (QTextBlock block = text->begin(); block.isValid(); block = block.next()) {
        if (!block.textFormats().front().format.hasProperty(QTextFormat::ForegroundBrush)) {
            numbers << block.blockNumber() + 1;
        }
    }
    return numbers;
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT
private slots:
    void namesCorrectsAndLeavesOutRuns() {
        const ImportDriver driver(sweep);
        QTest::keyClicks(driver.dialog.focusWidget(), "master");
        QCOMPARE(driver.cell(2, "variant").data(), "master");
        driver.correct(0, "Run", "warm cache");
        driver.correct(2, "tps", "350");
        driver.table()->setCurrentIndex(driver.cell(1, "Run"));
        driver.press(Qt::Key_Space);
        driver.click("import");

        QCOMPARE(driver.dialog.result(), QDialog::Accepted);
        const Runs runs = driver.dialog.runs();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].name, "warm cache");
        QCOMPARE(runs[1].tps, 350);
        QCOMPARE(displayName(runs[1]), "master, 4 clients");
    }

    void aNameKeepsTheInputsVariantsApart() {
        const ImportDriver driver(QByteArray("clients,tps_old,tps_new\n1,100,150\n"));
        driver.fillIn("name", "nvme");
        QCOMPARE(textParam(driver.dialog.runs().at(1).params, param::variant), "nvme, new");
    }

    void setsAParameterForTheSelectedRunsOrAll() {
        const ImportDriver driver(QByteArray("clients,tps\n1,100\n1,190\n"));
        driver.fillIn("value", "master");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.dialog.isVisible());
        driver.table()->selectRow(1);
        driver.fillIn("value", "patched");
        driver.click("set");
        QCOMPARE(displayName(driver.dialog.runs()[0]), "master, 1 client");
        QCOMPARE(displayName(driver.dialog.runs()[1]), "patched, 1 client");

        driver.find<QComboBox>("key")->setCurrentText("clients");
        driver.click("set");
        QCOMPARE(displayName(driver.dialog.runs()[0]), "master");
    }

    void importTakesAValueThatWasTypedAndNotSet() {
        const ImportDriver driver(sweep);
        driver.fillIn("value", "before");
        driver.click("import");
        QCOMPARE(displayName(driver.dialog.runs().at(2)), "before, 4 clients");
    }

    void importTakesTheCellThatIsBeingEdited() {
        const ImportDriver driver(sweep);
        driver.edit(1, "variant", "before");
        driver.find<QPushButton>("import")->click();
        QCOMPARE(driver.dialog.result(), QDialog::Accepted);
        QCOMPARE(displayName(driver.dialog.runs().at(1)), "before, 2 clients");
    }

    void aFigureThatIsNoneStaysAndHoldsTheImportBack() {
        const ImportDriver driver(sweep);
        driver.edit(0, "tps", "1,5");
        driver.find<QPushButton>("import")->click();
        QVERIFY(driver.dialog.isVisible());
        QCOMPARE(driver.cell(0, "tps").data(), "1,5");
        VERIFY_CONTAINS(driver.status(), "\"1,5\" is not a figure");

        driver.press(Qt::Key_Return);
        driver.correct(0, "tps", "1.5");
        driver.click("import");
        QCOMPARE(driver.dialog.runs().at(0).tps, 1.5);
    }

    void correctionsFollowTheirRunsIntoAnotherReading() {
        const ImportDriver driver("connections,old,new\n8,10,15\n16,20,30\n\n\nThen:\n\n" + SummaryText().text());
        QCOMPARE(driver.model()->rowCount(), 1);
        driver.fillIn("name", "laptop");
        driver.edit(0, "Run", "warm cache");
        driver.find<QRadioButton>("tps")->click();
        driver.wait();

        const Runs runs = driver.dialog.runs();
        QCOMPARE(runs.size(), 5U);
        QCOMPARE(runs[0].name, "");
        QCOMPARE(runs[4].name, "warm cache");
        QCOMPARE(driver.text("name"), "laptop");
    }

    void showsWhichLinesWereReadAndWhatWasLeftOut() {
        const ImportDriver driver(
            QByteArray("Hello,\r\n\r\nclients,tps\r\n1,100\r\n2,n/a\r\n4,300\r\n\r\nRegards\r\n"));
        QCOMPARE(linesShownAsRead(driver), QList({3, 4, 6}));
        QCOMPARE(driver.notes(), "line 5: the row has no figure");

        const auto* source = driver.find<QPlainTextEdit>("source");
        driver.find<QListWidget>("notes")->setCurrentRow(0);
        VERIFY_CONTAINS(source->textCursor().block().text(), "2,n/a");
        driver.table()->selectRow(1);
        VERIFY_CONTAINS(source->textCursor().block().text(), "4,300");
    }

    void showsOnlyTheStartOfALongSource() {
        const ImportDriver driver(LogText{.lines = 20'000}.text());
        QCOMPARE(driver.dialog.runs().at(0).transactions, 20'000);
        QCOMPARE(linesShownAsRead(driver).size(), 500);
        QVERIFY(driver.find<QPlainTextEdit>("source")->toPlainText().endsWith("Only the start is shown."));
    }

    void switchesUnnamedFiguresBetweenTpsAndLatency() {
        const ImportDriver driver(QByteArray("connections,old,new\n8,100,150\n16,180,290\n"));
        QVERIFY2(!(driver.status() + driver.notes()).contains("--"), qPrintable(driver.notes()));
        QVERIFY(!driver.find("header")->isVisible());
        QVERIFY(driver.dialog.runs().empty());
        driver.click("tps");
        QCOMPARE(displayName(driver.dialog.runs().at(1)), "new, 8 clients");
        QCOMPARE(driver.dialog.runs().at(1).tps, 150);

        driver.click("latency_ms");
        QCOMPARE(driver.dialog.runs().at(1).latencyAvgMs, 150);
        QVERIFY(!driver.dialog.runs().at(1).tps);
    }

    void switchesAnUnclearNumber_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("label");
        QTest::addColumn<double>("guessed");
        QTest::addColumn<double>("switched");
        QTest::newRow("table") << QByteArray("clients\ttps\n1\t1.234\n2\t2.345\n") << "1.234 is 1234" << 1.234
                               << 1234.0;
        QTest::newRow("sentence") << QByteArray("patched: 1,234 tps\n") << "1,234 has decimals" << 1234.0 << 1.234;
        QTest::newRow("summary") << QByteArray("number of clients: 1\ntps = 1,234 (without initial connection time)\n")
                                 << "1,234 has decimals" << 1234.0 << 1.234;
    }
    void switchesAnUnclearNumber() {
        QFETCH(QByteArray, text);
        const ImportDriver driver(text);
        QTEST(driver.dialog.runs().at(0).tps.value(), "guessed");
        QVERIFY(driver.find<QRadioButton>("decimalPoint")->isChecked());
        QTEST(driver.find<QRadioButton>("decimalComma")->text(), "label");

        driver.click("decimalComma");
        QTEST(driver.dialog.runs().at(0).tps.value(), "switched");
        QCOMPARE(driver.notes(), "");
    }

    void proposesAMissingHeader() {
        const ImportDriver driver(QByteArray("1 13816.706858 0.072\n16 43521.216563 0.368\n"));
        VERIFY_CONTAINS(driver.status(), "no header");
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("source")->toPlainText(), "43521.216563");
        QVERIFY(!driver.find("import")->isEnabled());
        driver.click("takeHeader");
        QCOMPARE(numberParam(driver.dialog.runs().at(1).params, param::clients), 16);
    }

    void mapsUnknownColumns() {
        const ImportDriver driver(QByteArray("Nutzer;Durchsatz\n1;100,5\n8;640,25\n"));
        QVERIFY(!driver.dialog.runs().at(1).tps);
        mapColumn(driver, "Durchsatz", "tps");
        mapColumn(driver, "Nutzer", "clients");
        QCOMPARE(driver.dialog.runs().at(1).tps, 640.25);
        QCOMPARE(numberParam(driver.dialog.runs().at(1).params, param::clients), 8);
    }

    void offersAFoldersLayoutLevelByLevel() {
        const QTemporaryDir folder;
        for (double tps = 100.5; const QString path : {"3.9/ext4", "3.9/xfs", "3.10/ext4", "3.10/xfs"}) {
            writeFile(folder.filePath(path + "/out.txt"), SummaryText{.tps = ++tps}.text());
        }
        const ImportDriver driver(QStringList{folder.path()});
        const auto levels = driver.dialog.findChildren<QComboBox*>("level");
        QCOMPARE(levels.size(), 2);
        VERIFY_CONTAINS(levels[1]->accessibleName(), "ext4, xfs");

        for (const auto& [level, name] : {std::pair{levels[0], "kernel"}, {levels[1], "file system"}}) {
            level->lineEdit()->selectAll();
            QTest::keyClicks(level, name);
        }
        driver.wait();
        QCOMPARE(driver.text("layout"), "{kernel}/{file_system}/out.txt");
        QCOMPARE(driver.cell(3, "kernel").data(), "3.10");
        QCOMPARE(driver.cell(3, "file_system").data(), "xfs");

        driver.table()->selectRow(3);
        QCOMPARE(driver.find<QComboBox>("files")->currentText(), "3.10/xfs/out.txt");
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("source")->toPlainText(), "tps = 104.5");
    }

    void mergesHostsAndNamesSkippedFiles() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a/pgbench_log.10"), LogText{.seed = 1}.text());
        writeFile(folder.filePath("b/pgbench_log.20"), LogText{.seed = 2}.text() + "0 1 5");
        writeFile(folder.filePath("<b>notes.txt"), "nothing here\n");
        const ImportDriver driver(QStringList{folder.path()});
        QCOMPARE(driver.dialog.runs().size(), 2U);
        VERIFY_CONTAINS(driver.notes(), "<b>notes.txt: it holds no pgbench results");
        VERIFY_CONTAINS(driver.notes(), "ends in the middle of line 1001");

        driver.click("merge");
        QCOMPARE(driver.dialog.runs().size(), 1U);
        QCOMPARE(driver.dialog.runs()[0].transactions, 2000);
        driver.click("allSwitches");
        driver.fillIn("samplingRate", "0.5");
        QCOMPARE(driver.dialog.runs().at(0).transactions, 4000);
    }

    void switchesBetweenLagAndRetries() {
        const ImportDriver driver(LogText{.fields = 7}.text());
        QVERIFY(driver.dialog.runs().at(0).metrics.contains("lag_avg_ms"));
        QVERIFY(driver.find<QAbstractButton>("seventhIsLag")->isChecked());

        driver.click("seventhIsRetries");
        const Run run = driver.dialog.runs().at(0);
        QCOMPARE(run.retried, 1000);
        QVERIFY(!run.metrics.contains("lag_avg_ms") && run.warnings.empty());
    }

    void switchesBetweenTheTwoRatesOfAnOldSummary() {
        const ImportDriver driver(QByteArray("number of clients: 4\n"
                                             "tps = 100.000000 (including connections establishing)\n"
                                             "tps = 300.000000 (excluding connections establishing)\n"));
        QCOMPARE(driver.dialog.runs().at(0).tps, 100);

        driver.click("connectsOnce");
        QCOMPARE(driver.dialog.runs().at(0).tps, 300);
        QVERIFY(driver.dialog.runs().at(0).warnings.empty());
    }

    void tabReachesEveryControlAndEachHasAName() {
        const ImportDriver driver(QByteArray("Nutzer;Durchsatz\n1;100,5\n8;640,25\n"));
        driver.click("allSwitches");
        driver.find("name")->setFocus();

        QStringList stops;
        do {
            const QAccessibleInterface* stop = QAccessible::queryAccessibleInterface(driver.dialog.focusWidget());
            QVERIFY2(!stop->text(QAccessible::Name).isEmpty(), qPrintable(stops.join(", ")));
            stops << driver.dialog.focusWidget()->objectName();
            driver.press(Qt::Key_Tab);
        } while (!driver.find("name")->hasFocus() && stops.size() < 50);

        stops.removeAll("");
        QCOMPARE(
            stops.join(u' '),
            "name group source notes imported key value set allSwitches header merge samplingRate timeZone import");
    }

    void cancellingWhileReadingImportsNothing() {
        ImportDialog dialog(LogText{.lines = 200'000}.text(), std::make_shared<Runs>());
        dialog.show();
        QVERIFY(dialog.isReading());
        QVERIFY(dialog.findChild<QProgressBar*>()->isVisible());
        QVERIFY(!dialog.findChild<QPushButton*>("import")->isEnabled());
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(!dialog.isVisible());
        QCOMPARE(dialog.result(), QDialog::Rejected);
    }

    void readsPublishedFiguresAsSuch() {
        const ImportDriver driver(QStringList{"reference:clients"});
        QCOMPARE(driver.model()->rowCount(), 18);
        QCOMPARE(driver.cell(0, "Holds").data(), "published figures");
    }
};

} // namespace import_dialog_test

REGISTER_TEST(import_dialog_test, ImportDialogTest)
#include "import_dialog_test.moc"

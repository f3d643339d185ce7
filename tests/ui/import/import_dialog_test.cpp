#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/pgbench_text.h"
#include "tests/support/registry.h"
#include "ui/import/import_dialog.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace import_dialog_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// A dialog on the screen that has finished reading.
struct Shown {
    explicit Shown(ImportSource source) : dialog(std::move(source)) {
        new QAbstractItemModelTester(model(), &dialog);
        dialog.show();
        wait();
    }

    void wait() const {
        QVERIFY(QTest::qWaitFor([&] { return !dialog.isReading(); }, 60'000));
    }
    [[nodiscard]] QTableView* table() const { return dialog.findChild<QTableView*>(); }
    [[nodiscard]] QAbstractItemModel* model() const { return table()->model(); }
    [[nodiscard]] QPushButton* button(const char* name) const { return dialog.findChild<QPushButton*>(name); }
    [[nodiscard]] QString status() const { return dialog.findChild<QLabel*>("status")->text(); }

    void type(int row, int column, const QString& text) const {
        table()->setCurrentIndex(model()->index(row, column));
        QTest::keyClick(table(), Qt::Key_F2);
        auto* editor = table()->indexWidget(table()->currentIndex());
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    void set(const QString& key, const QString& value) const {
        dialog.findChild<QComboBox*>("key")->setCurrentText(key);
        dialog.findChild<QLineEdit*>("value")->setText(value);
        QTest::mouseClick(button("set"), Qt::LeftButton);
        wait();
    }

    void map(const QString& heading, const QString& meaning) const {
        for (auto* choice : dialog.findChildren<QComboBox*>()) {
            if (choice->accessibleName().endsWith(heading)) {
                choice->setCurrentIndex(choice->findData(meaning));
            }
        }
        wait();
    }

    ImportDialog dialog;
};

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT
private slots:
    void namesCorrectsAndLeavesOutRuns() {
        Shown shown(QByteArray("clients,tps\n1,100\n2,190\n4,3500\n"));
        QCOMPARE(shown.model()->rowCount(), 3);
        shown.type(0, 0, "warm cache");
        shown.type(2, 1, "350");
        shown.type(0, 1, "fast");
        shown.table()->setCurrentIndex(shown.model()->index(1, 0));
        QTest::keyClick(shown.table(), Qt::Key_Space);
        QTest::mouseClick(shown.button("import"), Qt::LeftButton);

        QCOMPARE(shown.dialog.result(), QDialog::Accepted);
        const Runs runs = shown.dialog.runs();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0].name, "warm cache");
        QCOMPARE(runs[0].tps, 100);
        QCOMPARE(runs[1].tps, 350);
    }

    void regroupsTheSelectedRunsOrAll() {
        Shown shown(QByteArray("clients,tps\n1,100\n1,190\n"));
        shown.set("variant", "master");
        shown.table()->selectRow(1);
        shown.set("variant", "patched");
        QCOMPARE(displayName(shown.dialog.runs()[0]), "master, 1 client");
        QCOMPARE(displayName(shown.dialog.runs()[1]), "patched, 1 client");
        shown.set("clients", "");
        QCOMPARE(displayName(shown.dialog.runs()[0]), "master");
    }

    void mapsUnknownColumnsAndKeepsCorrections() {
        Shown shown(QByteArray("Nutzer;Durchsatz\n1;100,5\n8;640,25\n"));
        QVERIFY(!shown.dialog.runs().at(1).tps);
        shown.type(0, 0, "one");
        shown.map("Durchsatz", "tps");
        shown.map("Nutzer", "clients");
        const Runs runs = shown.dialog.runs();
        QCOMPARE(runs.at(1).tps, 640.25);
        QCOMPARE(numberParam(runs[1].params, param::clients), 8);
        QCOMPARE(runs[0].name, "one");
    }

    void asksWhatATableLeavesOpen() {
        Shown wide(QByteArray("clients | master | patched\n8 | 100 | 150\n"));
        wide.dialog.findChild<QComboBox*>("cells")->setCurrentText("tps");
        wide.wait();
        QCOMPARE(wide.dialog.runs().at(1).tps, 150);

        Shown headless(QByteArray("1 13816.706858 0.072\n16 43521.216563 0.368\n"));
        VERIFY_CONTAINS(headless.status(), "no header");
        headless.dialog.findChild<QLineEdit*>("header")->actions().front()->trigger();
        headless.wait();
        QCOMPARE(numberParam(headless.dialog.runs().at(1).params, param::clients), 16);
    }

    void mergesHostsAndNamesSkippedFiles() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a/pgbench_log.10"), LogText{.seed = 1}.text());
        writeFile(folder.filePath("b/pgbench_log.20"), LogText{.seed = 2}.text() + "0 1 5");
        writeFile(folder.filePath("<b>notes.txt"), "nothing here\n");
        Shown shown(QStringList{folder.path()});
        QCOMPARE(shown.dialog.runs().size(), 2U);
        const QString notes = shown.dialog.findChild<QPlainTextEdit*>()->toPlainText();
        VERIFY_CONTAINS(notes, "<b>notes.txt: it holds no pgbench results");
        VERIFY_CONTAINS(notes, "ends in the middle of line 1001");

        shown.dialog.findChild<QCheckBox*>()->click();
        shown.wait();
        QCOMPARE(shown.dialog.runs().size(), 1U);
        QCOMPARE(shown.dialog.runs()[0].transactions, 2000);
        shown.set("sampling_rate", "0.5");
        QCOMPARE(shown.dialog.runs().at(0).transactions, 4000);
    }

    void saysWhyNothingCanBeImported() {
        Shown shown(QByteArray("1 100.5\n2 190.5\n4 300.5\n"));
        VERIFY_CONTAINS(shown.status(), "no header");
        QVERIFY(!shown.button("import")->isEnabled());
    }

    void cancellingWhileReadingImportsNothing() {
        ImportDialog dialog(LogText{.lines = 200'000}.text());
        dialog.show();
        QVERIFY(dialog.isReading());
        QVERIFY(dialog.findChild<QProgressBar*>()->isVisible());
        QVERIFY(!dialog.findChild<QPushButton*>("import")->isEnabled());
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(!dialog.isVisible());
        QCOMPARE(dialog.result(), QDialog::Rejected);
    }

    void readsPublishedFiguresAsSuch() {
        Shown shown(QStringList{"reference:clients"});
        QCOMPARE(shown.model()->rowCount(), 18);
        QCOMPARE(shown.model()->index(0, shown.model()->columnCount() - 2).data().toString(), "published figures");
    }
};

} // namespace import_dialog_test

REGISTER_TEST(import_dialog_test, ImportDialogTest)
#include "import_dialog_test.moc"

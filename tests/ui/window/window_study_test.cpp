#include "core/inputs/published.h"
#include "core/wording/languages.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"
#include "ui/export/export_dialog.h"
#include "ui/import/import_dialog.h"

#include <QtWidgets>

namespace window_study_test {

using namespace benchscope;
using test::WindowDriver;

namespace {

const QByteArray table = "clients,tps\n1,100\n2,190\n4,300\n";

Runs storedRuns(const QString& path) {
    return Study::open(path, Study::Access::Read).value().runs(Study::Detail::Load).value();
}

void acceptImport(WindowDriver& driver) {
    auto* dialog = driver.find<ImportDialog>();
    QAbstractButton* ok = dialog->findChild<QDialogButtonBox*>()->buttons().first();
    QTRY_VERIFY_WITH_TIMEOUT(ok->isEnabled(), 30'000);
    QTest::mouseClick(ok, Qt::LeftButton);
    driver.settle();
}

void answer(WindowDriver& driver, const QString& text) {
    auto* edit = driver.find<QInputDialog>()->findChild<QLineEdit*>();
    edit->selectAll();
    QTest::keyClicks(edit, text);
    QTest::keyClick(edit, Qt::Key_Return);
    driver.settle();
}

} // namespace

class WindowStudyTest : public QObject {
    Q_OBJECT
private slots:
    void anEmptyWindowOffersTheExample() {
        WindowDriver driver;
        QVERIFY(driver.find<QWidget>("importOffer")->isVisible() && driver.find<QWidget>("runOffer")->isVisible());
        QTest::mouseClick(driver.find<QWidget>("exampleOffer"), Qt::LeftButton);
        driver.settle();
        VERIFY_CONTAINS(driver.window().windowTitle(), "Example");
        const QList<FigureView*> cards = driver.cards();
        QCOMPARE(cards.at(0)->figure().at(0).topic, "Latency by partitions");
        QCOMPARE(cards.at(1)->figure().at(0).topic, "Throughput by clients");
        QCOMPARE(cards.at(2)->figure().at(0).topic, "Per-second tps (slow-disks)");
        QCOMPARE(cards.at(2)->parentWidget()->y(), cards.at(0)->parentWidget()->y());
        QVERIFY(driver.window().minimumSizeHint().width() <= 1280 && driver.window().minimumSizeHint().height() <= 680);
    }

    void anEmptyWindowOffersTheMailsACommandAndTheModels() {
        WindowDriver driver;
        driver.settle();
        for (const QLabel* thumbnail : driver.window().findChildren<QLabel*>("thumbnail")) {
            QVERIFY(!thumbnail->pixmap().isNull());
        }
        driver.click(driver.find<QWidget>("copyCommand"));
        QVERIFY(QApplication::clipboard()->text().startsWith("pgbench "));

        driver.showView("What if");
        QVERIFY(!driver.find<QWidget>("welcome")->isVisible());
        driver.showView("Answers");
        driver.find<QWidget>("clientsOffer")->setFocus();
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.cards().at(0)->figure().at(0).title, "10.6 to 31.6×");

        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.click(driver.find<QWidget>("recentOffer"));
        QCOMPARE(driver.snapshot().runs->size(), 18);
    }

    void pastesATable() {
        WindowDriver driver;
        QApplication::clipboard()->setText(table);
        driver.press(Qt::Key_V, Qt::ControlModifier);
        acceptImport(driver);
        QCOMPARE(driver.snapshot().runs->size(), 3);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.find<QWidget>("welcome")->isVisible());
    }

    void takesADroppedFile() {
        WindowDriver driver;
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(test::writeFile(driver.path("results.csv"), table))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction | Qt::MoveAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QVERIFY(driver.find<QWidget>("dropZone")->property("isLit").toBool());
        QApplication::sendEvent(&driver.window(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        acceptImport(driver);
        QCOMPARE(driver.snapshot().runs->back().tps, 300);
    }

    void editsCanBeUndone() {
        WindowDriver driver;
        driver.add({test::loggedRun({{"clients", 1.0}}, {50, 60}), test::loggedRun({{"clients", 2.0}}, {70, 80})});
        const auto first = [&] { return driver.snapshot().runs->front(); };
        driver.window().study().select({first().id});
        driver.showView("Runs");
        driver.press(Qt::Key_F2);
        answer(driver, "=1+1");
        driver.press(Qt::Key_F3);
        answer(driver, "cold cache");
        driver.press(Qt::Key_F4);
        answer(driver, "variant=b");
        driver.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(first().name == "=1+1" && first().note == "cold cache" && first().excluded);
        QCOMPARE(textParam(first().params, "variant"), "b");
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.window().statusBar()->currentMessage(), "1 run deleted. Undo brings it back.");
        QCOMPARE(driver.snapshot().runs->size(), 1);
        for (int step = 0; step < 5; ++step) {
            driver.press(Qt::Key_Z, Qt::ControlModifier);
        }
        const Run restored =
            Study::open(driver.snapshot().path, Study::Access::Read)->runs(Study::Detail::Load)->front();
        QCOMPARE(displayName(restored), "1 client");
        QVERIFY(!restored.excluded && restored.note.isEmpty() && restored.detail);
    }

    void unnamedWorkComesBackUntilItIsSaved() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:tablespaces"));
        const QString unnamed = driver.snapshot().path;
        driver.reopen();
        driver.window().start({});
        driver.settle();
        QCOMPARE(driver.snapshot().runs->size(), 2);
        driver.window().study().saveAs(driver.path("kept.benchscope"));
        // Made while the copy is still being written.
        driver.add({test::loggedRun({}, {50})});
        QVERIFY(!QFile::exists(unnamed));
        driver.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(driver.snapshot().runs->empty());
        driver.press(Qt::Key_F, Qt::AltModifier);
        driver.find<QMenu>("recent")->actions().at(0)->trigger();
        driver.settle();
        VERIFY_CONTAINS(driver.window().windowTitle(), "kept");
        QCOMPARE(driver.snapshot().runs->size(), 3);
    }

    void saveAsWritesWhatIsShown_data() {
        using Mishap = std::function<void(const QString&)>;
        QTest::addColumn<Mishap>("mishap");
        QTest::addColumn<bool>("keepsDetail");
        QTest::newRow("moved") << Mishap([](const QString& path) { QFile::rename(path, path + ".moved"); }) << true;
        QTest::newRow("removed") << Mishap([](const QString& path) { QFile::remove(path); }) << true;
        QTest::newRow("emptied") << Mishap([](const QString& path) { QFile::resize(path, 0); }) << false;
    }
    void saveAsWritesWhatIsShown() {
        QFETCH(std::function<void(const QString&)>, mishap);
        QFETCH(bool, keepsDetail);
        WindowDriver driver;
        driver.add({test::loggedRun({}, {50}), test::loggedRun({}, {60})});

        // The second time, the name is the study's own.
        for (int time = 0; time < 2; ++time) {
            mishap(driver.snapshot().path);
            driver.window().study().saveAs(driver.path("kept.benchscope"));
            driver.settle();
            const Runs saved = storedRuns(driver.path("kept.benchscope"));
            QCOMPARE(saved.size(), 2);
            QCOMPARE(saved.back().detail != nullptr, keepsDetail);
        }
    }

    void aNewStudyDoesNotTakeTheNameOfASaveUnderWay() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {50})});
        driver.window().study().saveAs(driver.path("kept.benchscope"));
        driver.window().study().startNew();
        driver.add({test::loggedRun({}, {60}), test::loggedRun({}, {70})});

        QVERIFY(driver.window().study().isUnnamed());
        QCOMPARE(storedRuns(driver.snapshot().path).size(), 2);
        QCOMPARE(storedRuns(driver.path("kept.benchscope")).size(), 1);
    }

    void undoKeepsWhatOthersChanged() {
        WindowDriver driver;
        driver.add({test::loggedRun({{"clients", 1.0}}, {50})});
        driver.window().study().select({1});
        driver.showView("Runs");
        driver.press(Qt::Key_F2);
        answer(driver, "mine");
        const auto annotate = [](Run& run) { run.note = "theirs"; };
        VERIFY_OK(Study::open(driver.snapshot().path, Study::Access::Write)->relabel(std::vector<qint64>{1}, annotate));

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        const Run run = storedRuns(driver.snapshot().path).at(0);
        QCOMPARE(displayName(run), "1 client");
        QCOMPARE(run.note, "theirs");
    }

    void undoLeavesAnotherStudyAloneAndCanBeTriedAgain() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {50}), test::loggedRun({}, {60})});
        StudyDocument& study = driver.window().study();
        study.remove({2});
        driver.settle();

        const QString path = driver.snapshot().path;
        const QByteArray ours = test::readFile(path);
        Run other = test::loggedRun({}, {99});
        other.id = 1;
        VERIFY_OK(Study::save({&other, 1}, path));
        const QByteArray theirs = test::readFile(path);
        study.undoStack().undo();
        driver.settle();
        VERIFY_CONTAINS(driver.find<QMessageBox>()->text(), "another study");
        QVERIFY(test::readFile(path) == theirs);

        VERIFY_OK(replaceFile(path, ours));
        study.undoStack().undo();
        driver.settle();
        QCOMPARE(storedRuns(path).size(), 2);
    }

    void showsRunsThatAnotherWriterAdds() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {50})});
        VERIFY_OK(Study::open(driver.snapshot().path, Study::Access::Write)->add(Runs{test::loggedRun({}, {60})}));
        QTRY_COMPARE_WITH_TIMEOUT(driver.snapshot().runs->size(), 2, 30'000);
    }

    void aBadFileGetsASentenceAndChangesNothing() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {50})});
        driver.window().start({test::writeFile(driver.path("notes.txt"), "Hello.\n")});
        driver.settle();
        VERIFY_CONTAINS(driver.find<QMessageBox>()->text(), "notes.txt");
        QCOMPARE(driver.snapshot().runs->size(), 1);
    }

    void exportsAndCopiesWhatIsShown() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        QTest::keyClicks(driver.find<QLineEdit>("filter"), "variant=patched");
        driver.settle();
        driver.cards().at(0)->zoom({}, 0.3);
        for (const char* name : {"chart.svg", "report.html", "mail.txt"}) {
            driver.press(Qt::Key_E, Qt::ControlModifier);
            auto* path = driver.find<ExportDialog>()->findChild<QLineEdit*>("path");
            path->setText(driver.path(name));
            QTest::keyClick(path, Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(driver.path(name)), 30'000);
            const QByteArray written = test::readFile(driver.path(name));
            QVERIFY(written.contains("patched") && !written.contains("unpatched"));
        }
        const QByteArray zoomed = test::readFile(driver.path("chart.svg"));
        QVERIFY(zoomed.contains(">16<") && !zoomed.contains(">256<"));
        driver.press(Qt::Key_1, Qt::ControlModifier);
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::clipboard()->image().width() > 900, 30'000);
        driver.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::clipboard()->text().contains("68794"), 30'000);
    }

    void aPictureHasTheSizeThatTheDialogSays() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        driver.press(Qt::Key_E, Qt::ControlModifier);
        auto* dialog = driver.find<ExportDialog>();
        dialog->findChild<QComboBox*>("preset")->setCurrentIndex(2);
        QCOMPARE(dialog->request().picture.size, QSize(1920, 1080));

        dialog->findChild<QSpinBox*>("height")->setValue(1200);
        auto* path = dialog->findChild<QLineEdit*>("path");
        path->setText(driver.path("slide.png"));
        QTest::keyClick(path, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(driver.path("slide.png")), 30'000);
        QCOMPARE(QImage(driver.path("slide.png")).size(), QSize(1920, 1200));
    }

    void sharePreviewsTheCardAndTheMail() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:partitions"));
        driver.add(*publishedRuns("reference:clients"));
        driver.click(driver.cards().at(1)->parent()->findChild<QWidget*>("shareCard"));
        auto* dialog = driver.find<ExportDialog>();
        auto* headline = dialog->findChild<QLineEdit*>("headline");
        VERIFY_CONTAINS(headline->text(), "10.6 to 31.6×");

        dialog->findChild<QComboBox*>("preset")->setCurrentIndex(2);
        const auto* preview = dialog->findChild<QLabel*>("preview");
        QTRY_VERIFY(!preview->pixmap().isNull() &&
                    std::abs(preview->pixmap().width() * 9 / 16 - preview->pixmap().height()) <= 1);
        headline->setText("<b>Mine</b>");
        QCOMPARE(dialog->request().figure->size(), 1U);
        QCOMPARE(dialog->request().figure->front().title, "<b>Mine</b>");

        dialog->findChild<QComboBox*>("format")->setCurrentText("Text for a mail");
        QTRY_VERIFY(dialog->findChild<QPlainTextEdit*>("mailPreview")->toPlainText().contains("549× slower"));
        driver.click(dialog->findChild<QWidget*>("copyText"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "549× slower");
    }

    void theMailOfWhatIfHasItsAnswer() {
        WindowDriver driver;
        driver.showView("What if");
        driver.find<QAction>("export")->trigger();
        auto* dialog = driver.find<ExportDialog>();
        dialog->findChild<QLineEdit*>("path")->setText(driver.path("budget.txt"));
        dialog->accept();
        driver.settle();
        VERIFY_CONTAINS(QString::fromUtf8(test::readFile(driver.path("budget.txt"))).simplified(), "budget of 5 ms");
    }

    void pointsAsCsvAreTheSameInEveryLanguage() {
        std::map<QString, QByteArrayList> written;
        for (const char* language : {"ja", "en"}) {
            useLanguage(language);
            WindowDriver driver;
            driver.add(*publishedRuns("reference:clients"));
            driver.add({test::loggedRun({}, {50, 60})});
            for (const auto key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_6}) {
                driver.press(key, Qt::ControlModifier);
                driver.find<QComboBox>("baseline")->setCurrentIndex(1);
                driver.press(Qt::Key_E, Qt::ControlModifier);
                const QString file = driver.path(QString::number(key) + ".csv");
                auto* path = driver.find<ExportDialog>()->findChild<QLineEdit*>("path");
                path->setText(file);
                QTest::keyClick(path, Qt::Key_Return);
                QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(file), 30'000);
                written[language] << test::readFile(file);
            }
        }
        QCOMPARE(written["ja"], written["en"]);
        VERIFY_CONTAINS(written["ja"].at(3), "as a multiple of unpatched (published)");
    }

    void aTextFieldCannotTakeTheExportKey() {
        class GreedyField : public QLineEdit {
        public:
            using QLineEdit::QLineEdit;
            bool event(QEvent* event) override {
                if (event->type() == QEvent::ShortcutOverride) {
                    event->accept();
                    return true;
                }
                return QLineEdit::event(event);
            }
        };
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        GreedyField field(&driver.window());
        field.show();
        field.setFocus();
        driver.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(driver.find<ExportDialog>()->isVisible());
    }

    void anotherStudyStartsClean() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        driver.click(driver.find<QWidget>("published"));
        driver.window().study().setOptions({.stallTps = 5, .budgetMs = 2});
        driver.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "patched");
        driver.press(Qt::Key_N, Qt::ControlModifier);

        driver.add(*publishedRuns("reference:partitions"));
        QCOMPARE(driver.cards().size(), 1);
        QVERIFY(driver.cards().at(0)->isVisible());
        QCOMPARE(driver.cards().at(0)->figure().at(0).topic, "Latency by partitions");
        QVERIFY(!driver.snapshot().options.budgetMs && driver.find<QLineEdit>("filter")->text().isEmpty());
        QCOMPARE(driver.find<QDoubleSpinBox>("stallTps")->text(), "auto");
    }

    void remembersItsViewAndTheme() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {50})});
        driver.find<QAction>("dark")->trigger();
        QTRY_VERIFY(driver.cards().at(0)->grab().toImage().pixelColor(2, 2).lightness() < 60);
        driver.showView("Timeline");
        driver.window().close();

        driver.reopen();
        driver.window().start({});
        driver.settle();
        QVERIFY(driver.find<FigureView>("timeline")->isVisible());
        QVERIFY(driver.find<QAction>("dark")->isChecked());
    }
};

} // namespace window_study_test

REGISTER_TEST(window_study_test, WindowStudyTest)
#include "window_study_test.moc"

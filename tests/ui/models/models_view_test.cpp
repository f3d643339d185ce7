#include "core/inputs/inputs.h"
#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"
#include "ui/models/models_view.h"
#include "ui/models/writeback_page.h"
#include "ui/number_box.h"

#include <QtWidgets>

namespace models_view_test {

using namespace benchscope;

namespace {

constexpr int patienceMs = 200'000;
const QString budgetName = "Budget for a transaction (ms)";

enum Tab { Budget, Latency, Routing, Writeback, OwnTables };

void type(QWidget* widget, const QString& text) {
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
}

Runs sweepOf(const QString& variant, double msPerPartition) {
    Runs runs;
    for (const double partitions : {100.0, 200.0, 400.0, 800.0}) {
        runs.push_back({.params = {{"partitions", partitions}, {"variant", variant}},
                        .latencyAvgMs = 0.5 + partitions * msPerPartition});
    }
    return runs;
}

} // namespace

class ModelsViewTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    std::unique_ptr<StudyDocument> m_study;
    std::unique_ptr<ModelsView> m_view;

    template <typename Widget>
    Widget* control(const QString& name) {
        for (Widget* widget : m_view->findChildren<Widget*>()) {
            if (widget->isVisible() && (widget->accessibleName() == name || widget->property("text") == name)) {
                return widget;
            }
        }
        qFatal("no control is called %s", qPrintable(name));
    }

    void openTab(Tab tab) {
        auto* tabs = control<QTabBar>("Model");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }

    void press(const QString& button) { QTest::keyClick(control<QAbstractButton>(button), Qt::Key_Space); }

    void choose(const QString& name, const QString& item) {
        auto* box = control<QComboBox>(name);
        QVERIFY(box->findText(item) >= 0);
        while (box->currentText() != item) {
            QTest::keyClick(box, box->findText(item) > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    const Panel& card(std::size_t place = 0) {
        if (!QTest::qWaitFor([this] { return !m_view->isBusy(); }, patienceMs)) {
            qFatal("the view stays busy");
        }
        return m_view->figureView()->figure().at(place);
    }

    const ChartSpec& chart(std::size_t place = 0) { return card().charts.at(place); }

    QString notes() {
        QStringList texts;
        for (const QLabel* label : m_view->findChildren<QLabel*>()) {
            texts << label->text();
        }
        return texts.join('\n');
    }

    void add(const Runs& runs) {
        const std::size_t count = m_study->snapshot().runs->size() + runs.size();
        m_study->add(runs);
        QTRY_COMPARE_WITH_TIMEOUT(m_study->snapshot().runs->size(), count, patienceMs);
    }

    std::optional<double> storedBudget() { return m_study->snapshot().options.budgetMs; }

    /// A small load keeps each simulation quick.
    void openSmallWriteback() {
        openTab(Writeback);
        press("Constants");
        type(control<QDoubleSpinBox>("Checkpoint interval (s)"), "10");
    }

private slots:
    void init() {
        qputenv("XDG_DATA_HOME", m_folder.filePath(QTest::currentTestFunction()).toUtf8());
        m_study = std::make_unique<StudyDocument>();
        m_study->startNew();
        m_view = std::make_unique<ModelsView>(*m_study);
        m_view->resize(1280, 640);
        m_view->show();
    }
    void cleanup() {
        m_view.reset();
        m_study.reset();
        QLocale::setDefault(QLocale::c());
    }

    void anEmptyStudyAnswersFromThePublishedFigures() {
        QCOMPARE(card().topic, "How many partitions can I afford?");
        QCOMPARE(card().title, "Published figures: a budget of 5 ms runs out between 400 and 800 partitions; "
                               "on PostgreSQL 11, locks leave the fast path at 16");
        VERIFY_CONTAINS(card().caveat, "not yours");
        QCOMPARE(chart().series.at(0).origin, Origin::Published);
        QCOMPARE(card(1).charts.at(0).series.at(0).origin, Origin::Modelled);
        QVERIFY(!storedBudget());
        QCOMPARE(m_view->figureJob()({})->front().title, card().title);
    }

    void theHeadlineClaimsNothingOutsideTheRuns_data() {
        QTest::addColumn<QString>("budget");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<bool>("extrapolates");
        QTest::newRow("inside") << "3,505" << "Up to about 300 partitions stay within 3.5" << false;
        QTest::newRow("above") << "20" << "Up to 800 partitions, the most that were run, stay within 20 ms" << true;
        QTest::newRow("below") << "0.4" << "At 100 partitions, the fewest that were run, latency is already" << false;
    }
    void theHeadlineClaimsNothingOutsideTheRuns() {
        QFETCH(QString, budget);
        QFETCH(QString, headline);
        add(sweepOf("master", 0.01));
        type(control<QDoubleSpinBox>(budgetName), budget);
        VERIFY_CONTAINS(card().title, headline);
        QTEST(card().caveat.contains("extrapolation"), "extrapolates");
        QCOMPARE(chart().series.at(0).origin, Origin::Measured);
    }

    void answersForTheSlowestOrTheChosenSetup() {
        add(sweepOf("patched", 0.001));
        add(sweepOf("master", 0.01));
        VERIFY_CONTAINS(card().title, "master: up to about 450 partitions");
        choose("Answer for", "patched");
        VERIFY_CONTAINS(card().title, "patched: up to 800 partitions");

        choose("Answer for", "the slowest set-up");
        m_study->setShowsPublished(true);
        VERIFY_CONTAINS(card().title, "up to about 450 partitions");
    }

    void theBudgetLineFollowsMouseAndKeys() {
        QCOMPARE(chart().rules.at(0).value, 5);
        FigureView* view = m_view->figureView();
        const Plot plot = view->placement().plots.at(0);
        QTest::mousePress(view, Qt::LeftButton, {}, plot.pixel(2000, 5).toPoint());
        for (const double ms : {20.0, 60.0}) {
            QTest::mouseMove(view, plot.pixel(2000, ms).toPoint());
            COMPARE_NEAR(chart().rules.at(0).value, ms, 1.5);
        }
        QTest::mouseRelease(view, Qt::LeftButton, {}, plot.pixel(2000, 60).toPoint());

        const double dragged = chart().rules.at(0).value;
        QCOMPARE(storedBudget().value_or(0), dragged);
        QCOMPARE(control<QDoubleSpinBox>(budgetName)->value(), dragged);
        QTest::keyClick(view, Qt::Key_Down);
        QVERIFY(chart().rules.at(0).value < dragged);
    }

    void theBudgetIsAnOptionOfTheStudy() {
        type(control<QDoubleSpinBox>(budgetName), "2");
        QCOMPARE(storedBudget().value_or(0), 2);
        press("Use it in answers and mails");
        QVERIFY(!storedBudget());
        QCOMPARE(chart().rules.at(0).value, 2);

        m_study->setOptions({.budgetMs = 7});
        QCOMPARE(chart().rules.at(0).value, 7);
    }

    void numbersTakeEitherDecimalMark() {
        for (const char* locale : {"C", "en_US", "fr_FR", "de_DE", "ja_JP"}) {
            QLocale::setDefault(QLocale(locale));
            for (const char* text : {"1,5\r", "1.5\r", "1,500\r", "01.50\r"}) {
                NumberBox box(0.001, 10'000, 3);
                type(&box, text);
                QCOMPARE(box.value(), 1.5);
                QCOMPARE(box.text(), "1.5");
            }
        }
    }

    void locksFollowVersionPlanAndIndexes() {
        choose("Server version", "PostgreSQL 18");
        choose("Statement", "SELECT");
        VERIFY_CONTAINS(card().title, "locks stay on the fast path");
        VERIFY_CONTAINS(card().caveat, "Only the locks follow");
        VERIFY_CONTAINS(card(1).caveat, "take 6401 locks");

        choose("Plan", "generic, built");
        type(control<QSpinBox>("Indexes on each"), "1");
        VERIFY_CONTAINS(card().title, "locks leave the fast path at 32");
        QCOMPARE(card(1).title, "On PostgreSQL 18, one SELECT takes 12802 locks at 6400 partitions");
    }

    void namesTheStatementThatSlowsDownMost() {
        openTab(Latency);
        QCOMPARE(card().title, "UPDATE takes 1150× as long at 6400 partitions as at 100");
        VERIFY_CONTAINS(card().why, "every pair");
    }

    void routingSetsThreeStrategiesSideBySide() {
        openTab(Routing);
        VERIFY_CONTAINS(card().title, "its share of rows by range");
        type(control<QSpinBox>("Partitions"), "4");
        type(control<QDoubleSpinBox>("Skew (0 is uniform)"), "0,0");
        type(control<QLineEdit>("Keys that a query asks for"), "3000..3100");
        QCOMPARE(card().title, "Hash, range and list all spread these rows evenly over 4 partitions");
        QCOMPARE(card().charts.size(), 3U);
        for (const ChartSpec& one : card().charts) {
            QCOMPARE(one.series.at(0).points.size(), 4U);
            COMPARE_NEAR(one.series.at(0).points.at(0).y, 25, 1);
        }
        QVERIFY(chart(0).bands.at(0).range == (Range{-0.5, 3.5}));
        QVERIFY(chart(1).bands.at(0).range == (Range{0.5, 1.5}));
    }

    void routingTakesTheUsersOwnBounds() {
        openTab(Routing);
        press("More choices");
        type(control<QDoubleSpinBox>("Skew (0 is uniform)"), "0");
        type(control<QLineEdit>("Bounds"), "0..2500;2500..MAX");
        COMPARE_NEAR(chart(3).series.at(0).points.back().y, 75, 1e-9);
        type(control<QLineEdit>("Bounds"), "0..10;5..20");
        VERIFY_CONTAINS(chart().emptyText, "overlap");
    }

    void writebackIsNotCalibratedUnasked() {
        add(*publishedRuns("reference:tablespaces"));
        openTab(Writeback);
        QCOMPARE(card().title, "With 16 tablespaces on one disk, separate flushing would give 25% more tps");
        QCOMPARE(card().charts.size(), 2U);
        QCOMPARE(chart(1).series.at(0).origin, Origin::Modelled);

        press("Calibrate on my runs");
        QTRY_VERIFY_WITH_TIMEOUT(card().caveat.contains("The calibration misses"), patienceMs);
        QCOMPARE(chart(3).series.at(0).origin, Origin::Published);
        press("Calibrate on my runs");
        QCOMPARE(card().charts.size(), 2U);
    }

    void setsTheModelBesideRunsOnEmulatedDisks() {
        add(readInputs({test::sourcePath("tests/fixtures/slow-disks/quick.json")}, {})->runs);
        openTab(Writeback);
        press("Calibrate on my runs");
        QTRY_VERIFY_WITH_TIMEOUT(card().caveat.contains("right about stalls in 5 of 5"), patienceMs);
        QCOMPARE(chart().series.size(), 10U);
        QCOMPARE(chart().series.at(8).origin, Origin::Emulated);
        QCOMPARE(chart().series.at(9).origin, Origin::Modelled);
        VERIFY_CONTAINS(chart().series.at(9).end.name, "stalled");
    }

    void everyWritebackPictureGivesOneAnswer() {
        openSmallWriteback();
        const QString headline = card().title;
        for (const char* picture : {"timeline", "flush sizes", "gain by tablespaces"}) {
            choose("Show", picture);
            QCOMPARE(card().title, headline);
        }
        press("WAL on a disk of its own");
        VERIFY_CONTAINS(card().title, "no commit waits");
        QVERIFY(m_study->snapshot().runs->empty());
    }

    void saysWhyItCannotCalibrate() {
        openSmallWriteback();
        press("Calibrate on my runs");
        QTRY_VERIFY_WITH_TIMEOUT(notes().contains("nothing to calibrate on"), patienceMs);
        QVERIFY(!control<QCheckBox>("Calibrate on my runs")->isChecked());
    }

    void takesRealDirtyPages() {
        openSmallWriteback();
        auto* page = dynamic_cast<WritebackPage*>(control<QSpinBox>("Disks")->parentWidget());
        page->openDirtyPages(test::writeFile(m_folder.filePath("bad.csv"), "hello\n"));
        QTRY_VERIFY_WITH_TIMEOUT(notes().contains("no header names"), patienceMs);
        page->openDirtyPages(test::sourcePath("tests/fixtures/checkpoint/dirty.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(!control<QSpinBox>("Tablespaces")->isEnabled(), patienceMs);
        type(control<QSpinBox>("Flush after (pages)"), "8");
        choose("Show", "flush sizes");
        VERIFY_CONTAINS(chart().captions.value(0), "83 requests");
    }

    void tabLeadsThroughNamedControlsToTheChart() {
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
        control<QTabBar>("Model")->setFocus();
        QStringList names;
        while (!m_view->figureView()->hasFocus() && names.size() < 20) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            names << QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
        }
        QCOMPARE(names.first(), budgetName);
        QCOMPARE(names.last(), "Charts");
        QVERIFY(!names.contains(QString()));
    }

    void pastedDdlGivesATreeWithTheTouchedPartitionsLit() {
        openTab(OwnTables);
        m_view->findChild<QPlainTextEdit*>("ddl")->setPlainText(
            test::readFile(test::sourcePath("tests/fixtures/experiments/events.sql")));
        m_view->findChild<QPlainTextEdit*>("query")->setPlainText("SELECT * FROM events WHERE at = '2026-06-09'");
        press("Ask a Throw-away Server");

        VERIFY_CONTAINS(card().title, "touches 4 of 48 partitions");
        VERIFY_CONTAINS(card().notes.join(u' '), "Measured on a throw-away PostgreSQL");
        QStringList lit;
        QStringList others;
        for (const Box& box : card().charts.at(0).boxes) {
            (box.tone == Box::Tone::Lit ? lit : others) << box.text;
        }
        QCOMPARE(lit.join(u' '), "events_2026_06_h0 events_2026_06_h1 events_2026_06_h2 events_2026_06_h3");
        QCOMPARE(others, QStringList({"events_2026_01 … events_2026_05", "events_2026_06",
                                      "events_2026_07 … events_2026_12", "events"}));
    }
};

} // namespace models_view_test

REGISTER_TEST(models_view_test, ModelsViewTest)
#include "models_view_test.moc"

#include "core/inputs/published.h"
#include "core/store/study.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"
#include "tests/support/window_driver.h"
#include "ui/render/zoom_strip.h"
#include "ui/run/follow_up_dialog.h"
#include "ui/views/explore_view.h"
#include "ui/views/timeline_view.h"
#include "ui/window/preferences.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace window_views_test {

using namespace benchscope;
using test::WindowDriver;

namespace {

QModelIndex cellOf(const QTableView* table, int row, const QString& heading) {
    for (int column = 0; column < table->model()->columnCount(); ++column) {
        if (table->model()->headerData(column, Qt::Horizontal) == heading) {
            return table->model()->index(row, column);
        }
    }
    return {};
}

QString remarkOf(const FigureView* view) {
    return view->figure().empty() ? QString() : view->figure()[0].charts[0].remark;
}

} // namespace

class WindowViewsTest : public QObject {
    Q_OBJECT
private slots:
    void aChipHidesAndRenamesItsSide() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        const auto chip = [&](int place) { return driver.window().findChildren<QPushButton*>("side").at(place); };
        QCOMPARE(chip(1)->text(), "patched");
        driver.click(chip(1));
        QCOMPARE(shownPoints(driver.cards().at(0)->placement()).size(), 9);
        driver.click(chip(1));

        QTest::keyClick(chip(1), Qt::Key_F2);
        auto* name = driver.find<QInputDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(name, "v2 & co\r");
        driver.settle();
        QVERIFY(driver.cards().at(0)->figure().at(0).title.startsWith("v2 & co gives 10.6 to 31.6×"));
    }

    void theWheelScrollsTheCardsAndANewStudyBeginsAtTheTop() {
        WindowDriver driver;
        const QString example = test::sourcePath("resources/example/example.benchscope");
        const QString copy = test::writeFile(driver.path("copy.benchscope"), test::readFile(example));
        driver.window().study().open(copy);
        driver.settle();
        QScrollBar* bar = driver.find<QScrollArea>("cardPage")->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 0);

        FigureView* card = driver.cards().at(0);
        const Range range = card->placement().plots.at(0).x.range;
        const QPointF middle = card->placement().plots.at(0).area.center();
        QWheelEvent turn(middle, card->mapToGlobal(middle), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(card, &turn);
        QVERIFY(!turn.isAccepted());
        QCOMPARE(card->placement().plots.at(0).x.range.to, range.to);

        bar->setValue(bar->maximum());
        driver.window().study().open(test::writeFile(driver.path("other.benchscope"), test::readFile(example)));
        driver.settle();
        QCOMPARE(bar->value(), 0);
    }

    void theTimelineHasTheThresholdOfAllRepeats() {
        Runs runs;
        for (const char* variant : {"a", "b"}) {
            for (const auto& [usual, lowest] : {std::pair{400, 400}, {400, 400}, {400, 400}, {1000, 300}}) {
                test::addRun(runs, {{"variant", variant}}, usual + static_cast<double>(runs.size())).timeline =
                    test::timelineOf({{30, usual}, {1, lowest}, {30, usual}});
            }
        }
        WindowDriver driver;
        driver.add(runs);
        driver.showView("Timeline");
        driver.settle();

        // By the repeats in sight alone, 300 tps would be a stall.
        QCOMPARE(driver.find<FigureView>("timeline")->figure().at(0).charts.at(0).series.size(), 2U);
        QVERIFY(!driver.find<QPushButton>("nextStall")->isEnabled());
    }

    void aCardOffersToResumeItsExperiment() {
        WindowDriver driver;
        {
            Runs runs{test::loggedRun({{"clients", 1.0}}, {50}), test::loggedRun({{"clients", 2.0}}, {70})};
            runs[0].job = "trial/0/1";
            runs[1].job = "trial/1/1";
            const std::vector<StoredExperiment> experiments{
                {"trial", "name = 'trial'\nschema = 'pgbench'\nclients = [1, 2]\nrepeats = 3\n"}};
            auto study = Study::open(driver.path("trial.benchscope"), Study::Access::Write);
            VERIFY_OK(study->addExperiments(experiments));
            VERIFY_OK(study->add(runs));
        }
        driver.window().start({driver.path("trial.benchscope")});
        driver.settle();

        auto* next = driver.cards().at(0)->parent()->findChild<QPushButton*>("nextStep");
        QTRY_VERIFY_WITH_TIMEOUT(next->isVisible(), 60'000);
        QVERIFY2(next->text().startsWith("Resume ("), qPrintable(next->text()));
        driver.click(next);
        QVERIFY(driver.find<FollowUpDialog>()->isVisible());
    }

    void aClickedPointSlidesInItsRun() {
        WindowDriver driver;
        driver.add({test::loggedRun({{"clients", 1.0}}, {50}), test::loggedRun({{"clients", 2.0}}, {70})});
        FigureView* card = driver.cards().at(0);
        auto* form = driver.find<QTextBrowser>("runSummary");
        QVERIFY(!form->isVisible());
        driver.click(card, shownPoints(card->placement()).at(1).pixel().toPoint());
        VERIFY_CONTAINS(form->toPlainText().simplified(), "2 clients Warning");
        VERIFY_CONTAINS(form->toPlainText().simplified(), "Figures tps 70");
        QCOMPARE(driver.find<QPlainTextEdit>("runCommand")->toPlainText(), "pgbench -l -f 'my test.sql'");
        QCOMPARE(driver.find<QPlainTextEdit>("runOutput")->toPlainText(), "transaction type: test.sql");

        // Runs that are out of sight are not deleted by a stray key.
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_Delete);
        QVERIFY(!form->isVisible() && card->hasFocus());
        QCOMPARE(driver.snapshot().runs->size(), 2);
    }

    void aCardExpandsWithItsPointsAndItsOtherRemarks() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        driver.add(*publishedRuns("reference:partitions"));
        driver.click(driver.cards().at(0)->parent()->findChild<QWidget*>("expandCard"));
        const auto* points = driver.find<QTableView>("points");
        QCOMPARE(cellOf(points, 6, "ratio").data(), "549×");
        VERIFY_CONTAINS(driver.find<QLabel>("remarks")->text(), "each UPDATE takes 6402 locks");

        auto* large = driver.find<QWidget>("expandedCard")->findChild<FigureView*>();
        QTest::keyClick(driver.find<QComboBox>("xScale"), Qt::Key_End);
        driver.settle();
        QCOMPARE(large->placement().plots.at(0).x.scale, Scale::Linear);

        driver.press(Qt::Key_Escape);
        QVERIFY(!large->isVisible() && driver.cards().at(0)->hasFocus());
    }

    void newResultsAreNotHiddenByAnExpandedCard() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:partitions"));
        driver.click(driver.find<QPushButton>("expandCard"));
        driver.add(*publishedRuns("reference:clients"));
        QVERIFY(driver.cards().size() == 2 && driver.cards().last()->isVisible());
    }

    void aCardCopiesItself() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:tablespaces"));
        QApplication::clipboard()->clear();
        driver.click(driver.cards().at(0)->parent()->findChild<QWidget*>("copyCard"));
        QTRY_VERIFY(!QApplication::clipboard()->image().isNull());
    }

    void publishedFiguresJoinTheCardsButNotTheStudy() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {50})});
        driver.click(driver.find<QWidget>("published"));
        QStringList notes;
        for (const FigureView* card : driver.cards()) {
            notes << card->figure().at(0).notes;
        }
        VERIFY_CONTAINS(notes.join(u' '), "Sho Kato");
        QCOMPARE(driver.snapshot().runs->size(), 1);
    }

    void theRunsTableHasWhatDiffersAndEditsTheSelection() {
        WindowDriver driver;
        for (const auto& [clients, tps] : {std::pair{1.0, 90}, {2, 150}, {1, 110}}) {
            driver.add({{.params = {{"clients", clients}, {"scale", 5.0}}, .tps = tps}});
        }
        driver.showView("Runs");
        auto* table = driver.find<QTableView>("runs");
        const QAbstractItemModelTester tester(table->model());
        QVERIFY(!cellOf(table, 0, "scale").isValid());
        QCOMPARE(driver.find<QLabel>("shared")->text(), "In all of them: scale=5");
        QCOMPARE(cellOf(table, 2, "repeat").data(), "2 of 2");

        driver.click(table->viewport(), table->visualRect(cellOf(table, 1, "variant")).center());
        driver.press(Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(table, Qt::Key_B);
        QTest::keyClicks(QApplication::focusWidget(), "ig\r");
        driver.settle();
        QStringList variants;
        for (const Run& run : *driver.snapshot().runs) {
            variants << textParam(run.params, "variant").value_or("");
        }
        QCOMPARE(variants, (QStringList{"", "big", "big"}));

        table->model()->setData(cellOf(table, 0, "#"), Qt::Unchecked, Qt::CheckStateRole);
        QCOMPARE(driver.snapshot().shown().size(), 2);
    }

    void aStatedFigureCanBeEditedAndSaysSo() {
        WindowDriver driver;
        driver.add({{.params = {{"clients", 1.0}}, .tps = 41812.5}, test::loggedRun({{"clients", 2.0}}, {50, 50, 50})});
        driver.showView("Runs");
        auto* table = driver.find<QTableView>("runs");
        QVERIFY(!cellOf(table, 1, "tps").flags().testFlag(Qt::ItemIsEditable));

        driver.click(table->viewport(), table->visualRect(cellOf(table, 0, "tps")).center());
        QTest::keyClick(table, Qt::Key_4);
        QTest::keyClicks(QApplication::focusWidget(), "18.125\r");
        driver.settle();
        QCOMPARE(driver.snapshot().runs->front().tps, 418.125);
        QCOMPARE(driver.snapshot().runs->front().note, "tps was edited from 41812.5.");

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.snapshot().runs->front().tps, 41812.5);
        QCOMPARE(driver.snapshot().runs->front().note, "");
        QVERIFY(!table->model()->setData(cellOf(table, 0, "tps"), "1,234"));
    }

    void whatTheFilterHidesIsNotDeleted() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        driver.showView("Runs");
        driver.press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(driver.find<QLineEdit>("filter"), "clients=16");
        driver.settle();
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.snapshot().runs->size(), 16);
    }

    void theTimelineStepsThroughStallsAndSaysWhatWaited() {
        Runs runs;
        Run& run = test::addRun(runs, {}, 900);
        run.timeline = test::timelineOf({{200, 900}, {3, 0}, {197, 900}, {2, 10}, {198, 900}});
        RunDetail detail{.waits = {{"CPU", Track(600, 1.0)}, {"Lock:relation", Track(600, 0.0)}}};
        std::fill_n(detail.waits["Lock:relation"].begin() + 400, 2, 4.0);
        run.detail = std::make_shared<const RunDetail>(detail);
        WindowDriver driver;
        driver.add(runs);

        driver.showView("Timeline");
        auto* timeline = driver.find<FigureView>("timeline");
        QCOMPARE(timeline->placement().plots.at(0).bands.size(), 2);
        driver.press(Qt::Key_N);
        driver.press(Qt::Key_N);
        QCOMPARE(driver.find<QLabel>("story")->text(), "Stall 2 of 2, 400 s to 402 s: 10 tps, against a median of "
                                                       "900. Backends: 4 in Lock:relation, 1 in CPU.");
        COMPARE_NEAR(timeline->placement().plots.at(0).x.range.from, 371, 0.01);
        driver.press(Qt::Key_P);
        QVERIFY(driver.find<QLabel>("story")->text().startsWith("Stall 1 of 2"));
    }

    void theTimelineHasKeysValuesAClockAndAStripForAllLanes() {
        Runs runs;
        Run& run = test::addRun(runs, {}, 900);
        run.timeline = test::timelineOf({{600, 900}});
        run.timeline->startEpoch = QDateTime({2026, 3, 4}, {13, 58, 30}).toSecsSinceEpoch();
        run.detail = std::make_shared<const RunDetail>(RunDetail{.waits = {{"Lock:relation", Track(600, 4.0)}}});
        WindowDriver driver;
        driver.add(runs);
        driver.showView("Timeline");
        driver.click(driver.find<QCheckBox>("clock"), {8, 10});

        auto* timeline = driver.find<FigureView>("timeline");
        const FigureLayout& layout = timeline->placement();
        QCOMPARE(layout.plots.at(0).xTicks.at(0).label, "14:00");
        QCOMPARE(layout.plots.at(0).xTicks.at(0).value, 90);
        const QString values = samplesAt(layout.plots, layout.plots.at(0), 100.5);
        VERIFY_CONTAINS(values, "14:00:10 to 14:00:11\nthroughput: ");
        VERIFY_CONTAINS(values, "Lock:relation: 4 backends");
        const QRectF key = std::ranges::find(layout.legend, "Lock:relation", &LegendEntry::label)->box;
        QVERIFY(key.top() > layout.plots.at(0).area.bottom() && key.bottom() < layout.plots.at(1).area.top());

        auto* strip = driver.find<ZoomStrip>();
        const auto drag = [&](double from, double to) {
            const auto pixelOf = [&](double share) { return QPoint(qRound(12.5 + share * (strip->width() - 25)), 20); };
            QTest::mousePress(strip, Qt::LeftButton, {}, pixelOf(from));
            QTest::mouseMove(strip, pixelOf(to));
            QTest::mouseRelease(strip, Qt::LeftButton, {}, pixelOf(to));
            return timeline->placement().plots.at(1).x.range;
        };
        COMPARE_NEAR(drag(0.25, 0.5).from, 150, 1);
        COMPARE_NEAR(drag(0.4, 0.99).from, 450, 1);
        QTest::mouseDClick(strip, Qt::LeftButton);
        QCOMPARE(timeline->placement().plots.at(1).x.range.from, 0);
    }

    void aPickedRangeCutsTheCardsUntilItsChipIsClicked() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {900, 900, 100, 200, 300, 400, 900, 900, 900, 900})});
        driver.showView("Timeline");
        auto* timeline = driver.find<FigureView>("timeline");
        const Plot plot = timeline->placement().plots.at(0);
        QTest::mousePress(timeline, Qt::LeftButton, {}, plot.pixel(2, 200).toPoint());
        QTest::mouseMove(timeline, plot.pixel(6, 200).toPoint());
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, plot.pixel(6, 200).toPoint());
        driver.click(driver.find<QPushButton>("cutToRange"));

        QVERIFY(driver.cards().first()->isVisible());
        VERIFY_CONTAINS(driver.cards().first()->accessibleDescription(), "250");
        VERIFY_CONTAINS(driver.cards().first()->accessibleDescription(), "Only a part is shown: 2 s to 6 s.");
        driver.showView("Runs");
        QCOMPARE(cellOf(driver.find<QTableView>("runs"), 0, "tps").data(), "250");

        driver.click(driver.find<QPushButton>("cutChip"));
        QCOMPARE(cellOf(driver.find<QTableView>("runs"), 0, "tps").data(), "640");
    }

    void aStoredWarmupIsLeftOut() {
        Run run = test::loggedRun({}, {10, 10, 500, 500, 500, 500});
        run.declaredWarmupS = 2;
        WindowDriver driver;
        driver.add({run});
        driver.window().study().setParam({1}, "variant", "edited since");
        driver.settle();
        QCOMPARE(driver.snapshot().shown().at(0).tps, 500);
    }

    void theLanesThatMovedComeFirstAndAllCanBeShown() {
        Runs runs;
        Run& run = test::addRun(runs, {}, 900);
        run.timeline = test::timelineOf({{200, 900}, {3, 0}, {197, 900}});
        test::Noise noise(0.02, 1);
        RunDetail detail{.lanes = {{"vmstat.si", Track(400, 0.0)}}};
        for (const QString name : {"a", "b", "c", "d", "wa"}) {
            std::generate_n(std::back_inserter(detail.lanes["vmstat." + name]), 400, [&] { return 10 * noise(); });
        }
        std::fill_n(detail.lanes["vmstat.wa"].begin() + 200, 3, 90.0);
        run.detail = std::make_shared<const RunDetail>(detail);
        WindowDriver driver;
        driver.add(runs);

        driver.showView("Timeline");
        const auto titles = [&] {
            QStringList all;
            std::ranges::transform(driver.find<FigureView>("timeline")->figure().at(0).charts, std::back_inserter(all),
                                   &ChartSpec::title);
            return all.join(u' ');
        };
        QCOMPARE(titles(), "throughput vmstat.wa vmstat.a vmstat.b");
        driver.click(driver.find<QCheckBox>("allLanes"), {8, 10});
        QCOMPARE(titles(), "throughput vmstat.wa vmstat.a vmstat.b vmstat.c vmstat.d");
    }

    void timelineAndHistogramAreLinked() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {500, 500, 500, 5, 5, 500, 500, 500, 5, 500})});
        driver.showView("Timeline");
        auto* timeline = driver.find<FigureView>("timeline");
        auto* histogram = driver.find<FigureView>("histograms");
        QTRY_VERIFY(remarkOf(histogram).endsWith(" 30% stalled"));

        QTest::mouseClick(histogram, Qt::LeftButton, {}, shownPoints(histogram->placement()).at(0).pixel().toPoint());
        const Plot plot = timeline->placement().plots.at(0);
        const auto marked = std::ranges::find(plot.bands, Band::Kind::Highlight, &Band::kind);
        QCOMPARE(plot.bands.end() - marked, 2);
        QVERIFY(marked->range == (Range{3, 5}));

        QTest::mousePress(timeline, Qt::LeftButton, {}, plot.pixel(2, 200).toPoint());
        QTest::mouseMove(timeline, plot.pixel(6, 200).toPoint());
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, plot.pixel(6, 200).toPoint());
        QTRY_VERIFY(remarkOf(histogram).endsWith(" 50% stalled"));

        // The histogram of that range is what Export and Copy take once it has the focus.
        histogram->setFocus();
        QCOMPARE(driver.find<TimelineView>()->figureView(), histogram);
        const Result<Figure> remade = driver.find<TimelineView>()->figureJob()({});
        QCOMPARE(remade->at(0).charts.at(0).remark, remarkOf(histogram));

        QTest::keyClick(timeline, Qt::Key_Right, Qt::ShiftModifier);
        QTRY_VERIFY(remarkOf(histogram).endsWith(" no stalls"));
        QTest::keyClick(timeline, Qt::Key_Escape);
        QTRY_VERIFY(remarkOf(histogram).endsWith(" 30% stalled"));

        auto* threshold = driver.find<QDoubleSpinBox>("stallTps");
        threshold->selectAll();
        QTest::keyClicks(threshold, "1\r");
        QTRY_VERIFY(remarkOf(histogram).endsWith(" no stalls"));
    }

    void exploresAgainstABaseline() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        driver.showView("Explore");
        auto* view = driver.find<ExploreView>();
        QCOMPARE(view->findChild<QComboBox*>("x")->currentText(), "clients");
        QTest::keyClick(view->findChild<QComboBox*>("baseline"), Qt::Key_Down);
        driver.settle();
        COMPARE_NEAR(shownPoints(view->figureView()->placement()).back().point->y, 66548.0 / 2105, 1e-9);
    }

    void exploreGivesEachFactorItsChannel() {
        Runs runs;
        for (int cell = 0; cell < 16; ++cell) {
            const auto level = [&](int bit) { return QString((cell >> bit) % 2 == 0 ? "a" : "b"); };
            test::addRun(runs, {{"clients", 1.0 + cell % 2}, {"disk", level(1)}, {"host", level(2)}, {"jit", level(3)}},
                         100 + cell);
        }
        WindowDriver driver;
        driver.add(runs);
        driver.showView("Explore");
        auto* view = driver.find<ExploreView>();
        for (const auto& [channel, key] : {std::pair{"colour", "host"}, {"panels", "jit"}, {"markers", "disk"}}) {
            view->findChild<QComboBox*>(channel)->setCurrentText(key);
        }
        driver.settle();

        const std::vector<ChartSpec>& charts = view->figureView()->figure().at(0).charts;
        QCOMPARE(charts.at(1).title, "jit=b");
        for (const ChartSeries& line : charts.at(1).series) {
            QCOMPARE(line.colour == charts[1].series[0].colour, line.label.contains("host=a"));
            QCOMPARE(line.marker, line.label.contains("disk=a") ? 0 : 1);
        }
    }

    void theTableSortsByNumberAndCopiesAsText() {
        WindowDriver driver;
        driver.add({{.params = {{"clients", 1.0}}, .tps = 1000}, {.params = {{"clients", 2.0}}, .tps = 900}});
        driver.showView("Runs");
        auto* table = driver.find<QTableView>("runs");
        QHeaderView* header = table->horizontalHeader();
        driver.click(header->viewport(), {header->sectionViewportPosition(cellOf(table, 0, "tps").column()) + 12, 8});
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text().split(u'\n').value(2), " 2 |  900 |       2");
    }

    void everyControlHasAnAccessibleName() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<QComboBox*>(widget) || qobject_cast<QAbstractSpinBox*>(widget) ||
                                   qobject_cast<FigureView*>(widget) || qobject_cast<QAbstractScrollArea*>(widget);
            if (isControl && widget->window() == &driver.window() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->objectName() + widget->metaObject()->className()));
            }
        }
    }

    void theFocusIsRingedOnceTheKeyboardMovesIt() {
        preferences::apply();
        WindowDriver driver;
        for (int step = 0; step < 8; ++step) {
            driver.press(Qt::Key_Tab);
            QCOMPARE(driver.find<QWidget>("focusRing")->parentWidget(), QApplication::focusWidget());
        }
    }

    void theManualIsBuiltIn() {
        WindowDriver driver;
        driver.press(Qt::Key_F1);
        VERIFY_CONTAINS(driver.find<QDialog>("manual")->findChild<QTextBrowser*>()->toPlainText(), "The window");
    }
};

} // namespace window_views_test

REGISTER_TEST(window_views_test, WindowViewsTest)
#include "window_views_test.moc"

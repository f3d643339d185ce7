#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"
#include "ui/views/explore_view.h"
#include "ui/views/table_view.h"
#include "ui/views/timeline_view.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace window_views_test {

using namespace benchscope;
using test::WindowDriver;

namespace {

template <typename Tab>
Tab* bringUp(WindowDriver& driver) {
    auto* view = driver.find<Tab>();
    driver.press(static_cast<Qt::Key>(Qt::Key_1 + driver.find<QTabWidget>("views")->indexOf(view)),
                 Qt::ControlModifier);
    return view;
}

QString remarkOf(const FigureView* view) {
    return view->figure().empty() ? QString() : view->figure()[0].charts[0].remark;
}

} // namespace

class WindowViewsTest : public QObject {
    Q_OBJECT
private slots:
    void uncheckingAVariantTakesItOffTheChart() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        auto* charts = driver.find<FigureView>("overview");
        QCOMPARE(shownPoints(charts->placement()).size(), 18);
        auto* tree = driver.find<QTreeWidget>("runs");
        tree->setCurrentItem(tree->findItems("patched", Qt::MatchRecursive).at(0));
        QTest::keyClick(tree, Qt::Key_Space);
        driver.settle();
        QCOMPARE(shownPoints(charts->placement()).size(), 9);
    }

    void aClickedPointShowsItsRun() {
        WindowDriver driver;
        driver.add({test::loggedRun({{"clients", 1.0}}, {50}), test::loggedRun({{"clients", 2.0}}, {70})});
        auto* charts = driver.find<FigureView>("overview");
        QTest::mouseClick(charts, Qt::LeftButton, {}, shownPoints(charts->placement()).at(1).pixel().toPoint());
        driver.settle();
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("runSummary")->toPlainText(), "tps = 70");
        QCOMPARE(driver.find<QPlainTextEdit>("runCommand")->toPlainText(), "pgbench -l -f 'my test.sql'");
        QCOMPARE(driver.find<QPlainTextEdit>("runOutput")->toPlainText(), "transaction type: test.sql");
        driver.find<QPlainTextEdit>("runSummary")->setFocus();
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.press(Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "tps = 70");
        QCOMPARE(driver.find<QTreeWidget>("runs")->selectedItems().at(0)->text(0), "2 clients");
    }

    void aFindingSelectsItsRuns() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:partitions"));
        auto* list = driver.find<QListWidget>("findings");
        QListWidgetItem* item = list->findItems("it grows quadratically", Qt::MatchContains).at(0);
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
        driver.settle();
        QCOMPARE(driver.snapshot().selected.size(), 7);
        VERIFY_CONTAINS(item->text(), "Source: Sho Kato");
    }

    void theControlsReachTheCharts() {
        WindowDriver driver;
        const std::vector<int> counts{100, 200, 300, 400, 100, 200, 300, 400, 100, 200, 300, 400};
        driver.add({test::loggedRun({{"tablespaces", 4.0}}, counts), test::loggedRun({{"tablespaces", 4.0}}, counts)});
        auto* charts = driver.find<FigureView>("overview");
        auto* threshold = driver.find<QDoubleSpinBox>("stallTps");
        threshold->selectAll();
        QTest::keyClicks(threshold, "300\r");
        driver.settle();
        QCOMPARE(remarkOf(charts), "median 250 tps, 75% stalled");
        QTest::keyClick(driver.find<QCheckBox>("published"), Qt::Key_Space);
        QTest::keyClick(driver.find<QComboBox>("xScale"), Qt::Key_End);
        driver.settle();
        QCOMPARE(charts->figure().at(2).charts.size(), 3);
        QCOMPARE(charts->placement().plots.at(0).x.scale, Scale::Linear);
        QCOMPARE(driver.snapshot().runs->size(), 2);
    }

    void aBudgetIsAnsweredInChartFindingsAndMail() {
        Runs runs;
        for (const double partitions : {100.0, 200.0, 400.0, 800.0}) {
            runs.push_back({.params = {{"partitions", partitions}}, .latencyAvgMs = 0.5 + partitions / 100});
        }
        WindowDriver driver;
        driver.add(runs);
        auto* budget = driver.find<QDoubleSpinBox>("budgetMs");
        budget->selectAll();
        QTest::keyClicks(budget, "3.51\r");
        driver.settle();
        const ChartSpec& chart = driver.find<FigureView>("overview")->figure().at(0).charts.at(0);
        QCOMPARE(chart.rules.at(0).value, 3.51);
        VERIFY_CONTAINS(chart.series.at(0).end.value, "about 30");
        VERIFY_CONTAINS(driver.find<QListWidget>("findings")->item(0)->text(), "up to about 30");
        driver.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("A budget of 3.51 ms holds up to about 30"));
    }

    void repeatsAreNumberedInTheList() {
        WindowDriver driver;
        driver.add({{.params = {{"clients", 1.0}}, .tps = 90},
                    {.params = {{"clients", 2.0}}, .tps = 150},
                    {.params = {{"clients", 1.0}}, .tps = 110}});
        const QTreeWidgetItem* group = driver.find<QTreeWidget>("runs")->topLevelItem(0);
        QCOMPARE(group->child(1)->text(0), "2 clients");
        QCOMPARE(group->child(2)->text(0), "1 client, run 2");
    }

    void timelineAndHistogramAreLinked() {
        WindowDriver driver;
        driver.add({test::loggedRun({}, {500, 500, 500, 5, 5, 500, 500, 500, 5, 500})});
        FigureView* timeline = bringUp<TimelineView>(driver)->figureView();
        auto* histogram = driver.find<FigureView>("histograms");
        QTRY_VERIFY(remarkOf(histogram).endsWith(" 30% stalled"));

        QTest::mouseClick(histogram, Qt::LeftButton, {}, shownPoints(histogram->placement()).at(0).pixel().toPoint());
        const Plot plot = timeline->placement().plots.at(0);
        QCOMPARE(plot.bands.size(), 2);
        QVERIFY(plot.bands[0].range == (Range{3, 5}));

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
    }

    void exploresAgainstABaseline() {
        WindowDriver driver;
        driver.add(*publishedRuns("reference:clients"));
        auto* view = bringUp<ExploreView>(driver);
        QCOMPARE(view->findChild<QComboBox*>("x")->currentText(), "clients");
        QTest::keyClick(view->findChild<QComboBox*>("baseline"), Qt::Key_Down);
        driver.settle();
        COMPARE_NEAR(shownPoints(view->figureView()->placement()).back().point->y, 66548.0 / 2105, 1e-9);
    }

    void theTableSortsByNumberAndCopiesAsText() {
        WindowDriver driver;
        driver.add({{.params = {{"clients", 1.0}}, .tps = 1000}, {.params = {{"clients", 2.0}}, .tps = 900}});
        auto* table = bringUp<TableView>(driver)->findChild<QTableView*>();
        const QAbstractItemModelTester tester(table->model());
        QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(1) + 12, 8});
        table->clearSelection();
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text().split(u'\n').value(2), " 2 clients |  900 | measured |       2");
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

    void theManualIsBuiltIn() {
        WindowDriver driver;
        driver.press(Qt::Key_F1);
        VERIFY_CONTAINS(driver.find<QTextBrowser>()->toPlainText(), "The window");
    }
};

} // namespace window_views_test

REGISTER_TEST(window_views_test, WindowViewsTest)
#include "window_views_test.moc"

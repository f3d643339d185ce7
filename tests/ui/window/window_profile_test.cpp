#include "tests/support/checks.h"
#include "tests/support/profiles.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"
#include "ui/render/plot_flame.h"

#include <QtWidgets>

namespace window_profile_test {

using namespace benchscope;
using test::WindowDriver;

namespace {

QPoint middleOf(FigureView* view, std::size_t side, const QString& function) {
    const Plot& plot = view->placement().plots.at(side);
    for (const auto& [box, pixels] : placedFlameBoxes(plot, Theme::matching(view->palette()))) {
        if (plot.chart->flame->nameOf(box) == function) {
            return pixels.center().toPoint();
        }
    }
    qFatal("no box is called %s", qPrintable(function));
}

} // namespace

class WindowProfileTest : public QObject {
    Q_OBJECT
private slots:
    void aCardsWhyLeadsToItsFunction() {
        WindowDriver driver;
        driver.add(test::profiledSides());
        FigureView* card = driver.cards().at(0);
        driver.click(card, card->placement().links.at(0).first.center().toPoint());

        auto* flames = driver.find<FigureView>("flames");
        QVERIFY(flames->isVisible());
        QCOMPARE(driver.find<QLineEdit>("profileSearch")->text(), "lock_all");
        QCOMPARE(flames->figure().at(0).charts.at(0).title, "old");
        VERIFY_CONTAINS(flames->figure().at(0).charts.at(0).remark, "400 µs in “lock_all”");

        driver.showView("Answers");
        driver.click(driver.cards().at(0)->parentWidget()->findChild<QPushButton*>("evidence"));
        QVERIFY(flames->isVisible());
    }

    void aClickZoomsAndATooltipStaysText() {
        WindowDriver driver;
        driver.add(test::profiledSides());
        driver.showView("Profile");
        auto* flames = driver.find<FigureView>("flames");

        QTest::mouseMove(flames, middleOf(flames, 1, "route<&>"));
        QTRY_VERIFY(QToolTip::text().contains("route&lt;&amp;&gt;\n40 µs a transaction"));

        driver.click(flames, middleOf(flames, 0, "lock_one"));
        COMPARE_NEAR(flames->placement().plots.at(0).x.range.to - flames->placement().plots.at(0).x.range.from, 250,
                     1e-9);
        driver.click(flames, middleOf(flames, 0, "lock_one"));
        QVERIFY(flames->placement().plots.at(0).x.range == (Range{0, 600}));
    }

    void theTableSortsAndChoosesAFunction() {
        WindowDriver driver;
        driver.add(test::profiledSides());
        driver.showView("Profile");
        auto* table = driver.find<QTableView>("functions");
        const auto top = [&] { return table->model()->index(0, 0); };
        QCOMPARE(top().data(), "lock_all");

        table->sortByColumn(2, Qt::DescendingOrder);
        QCOMPARE(top().data(), "lock_one");
        driver.click(table->viewport(), table->visualRect(top()).center());
        VERIFY_CONTAINS(driver.find<FigureView>("flames")->figure().at(0).charts.at(0).remark, "250 µs in “lock_one”");
        QVERIFY(table->selectionModel()->isRowSelected(0));

        QTest::keyClick(driver.find<QComboBox>("profileAgainst"), Qt::Key_Home);
        driver.settle();
        QCOMPARE(driver.find<FigureView>("flames")->figure().at(0).charts.size(), 1U);
        QCOMPARE(table->model()->columnCount(), 3);
    }

    void withoutAProfileItSaysHowToGetOne() {
        WindowDriver driver;
        Runs runs = test::profiledSides();
        runs.resize(2);
        driver.add(runs);
        driver.showView("Profile");
        VERIFY_CONTAINS(driver.find<FigureView>("flames")->figure().at(0).charts.at(0).emptyText, "--profile");
    }
};

} // namespace window_profile_test

REGISTER_TEST(window_profile_test, WindowProfileTest)
#include "window_profile_test.moc"

#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"
#include "ui/compare/compare_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTableView>
#include <QTemporaryDir>

namespace compare_view_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// A sweep of 1, 4 and 16 clients in which "patched" also has fsync off.
Runs review(const QString& experiment, double gain) {
    Noise noise(0.01, 1);
    Runs runs = interleavedSweep({1, 4, 16}, 6, gain, noise);
    for (Run& run : runs) {
        run.params[param::experiment] = experiment;
        run.latencyAvgMs = 1000 / *run.tps;
        run.provenance.settings["fsync"] = textParam(run.params, param::variant) == "patched" ? "off" : "<b>on</b>";
    }
    return runs;
}

} // namespace

class CompareViewTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;
    std::unique_ptr<StudyDocument> m_study;
    std::unique_ptr<CompareView> m_view;

    template <typename Widget>
    Widget* named(const QString& name) const {
        const auto all = m_view->findChildren<Widget*>();
        return *std::ranges::find(all, name, &QWidget::accessibleName);
    }
    QString answer() const { return m_view->findChild<FigureView*>("verdict")->accessibleDescription(); }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().toUtf8()); }
    void init() {
        m_study = std::make_unique<StudyDocument>();
        m_study->startNew();
        m_view = std::make_unique<CompareView>(*m_study);
        m_view->resize(1000, 480);
        m_view->show();
        QTRY_VERIFY(!m_view->isBusy());
        VERIFY_CONTAINS(m_view->figureView()->figure().at(0).charts.at(0).emptyText, "Check runs that differ");
        m_study->add(review("insert", 1.1));
        QTRY_VERIFY(answer().contains("higher tps than master, at all 3 client counts"));
    }
    void cleanup() {
        m_view.reset();
        m_study.reset();
    }

    void showsRatiosVerdictsAndDifferences() {
        const Panel& card = m_view->figureView()->figure().at(0);
        QCOMPARE(card.figures.at(0).value, "faster");
        QCOMPARE(card.figures.at(0).name, "at 3 of 3 points");
        const std::vector<ChartSeries>& forest = card.charts.at(0).series;
        QCOMPARE(forest.at(1).label, "average latency");
        COMPARE_NEAR(forest.at(0).points.at(0).x * forest.at(1).points.at(0).x, 1, 1e-9);
        QVERIFY(forest.at(1).points.at(0).spread->to < 1);

        const ChartSeries& line = m_view->findChild<FigureView*>("ratios")->figure().at(0).charts.at(0).series.at(0);
        QCOMPARE(line.points.size(), 3U);
        QVERIFY(line.points[0].spread->from > 1.05);
        const auto* verdicts = named<QTableView>("Verdicts")->model();
        QCOMPARE(verdicts->rowCount(), 3);
        QCOMPARE(verdicts->index(2, 2).data(), "faster");
        const auto* differences = named<QTableView>("Settings that differ")->model();
        QCOMPARE(differences->index(0, 0).data(), "fsync");
        QCOMPARE(differences->index(0, 1).data(), "<b>on</b>");
    }

    void followsTheChoicesFromTheKeyboard() {
        QTest::keyClick(named<QComboBox>("Baseline"), Qt::Key_Down);
        QTRY_VERIFY(answer().contains("lower tps than patched"));
        QTest::keyClick(named<QComboBox>("Metric"), Qt::Key_Down);
        QTRY_VERIFY(answer().contains("higher average latency than patched"));
        QTest::keyClick(named<QDoubleSpinBox>("Margin (%)"), Qt::Key_PageUp);
        QTest::keyClick(named<QDoubleSpinBox>("Margin (%)"), Qt::Key_PageUp);
        QTRY_VERIFY(answer().contains("master gives the same average latency as patched"));
        QTest::keyClick(named<QComboBox>("Compare"), Qt::Key_Down);
        QTRY_VERIFY(answer().contains("lower average latency than 1 client"));
    }

    void aMetricWithNoDirectionIsGivenOne() {
        const auto addJoules = [](Run& run) { run.metrics["joules"] = *run.tps; };
        m_study->relabel(idsOf(refsOf(*m_study->snapshot().runs)), addJoules, {});
        auto* metric = named<QComboBox>("Metric");
        auto* direction = m_view->findChild<QComboBox*>("compareBetter");
        QTRY_VERIFY(metric->findData("joules") > 0);
        QVERIFY(!direction->isVisible());

        metric->setCurrentIndex(metric->findData("joules"));
        QTRY_VERIFY(direction->isVisible());
        QTest::keyClick(direction, Qt::Key_End);
        QTRY_COMPARE(named<QTableView>("Verdicts")->model()->index(0, 2).data(), "slower");
    }

    void aRowSelectsItsRuns() {
        auto* verdicts = named<QTableView>("Verdicts");
        QTest::mouseClick(verdicts->viewport(), Qt::LeftButton, {},
                          verdicts->visualRect(verdicts->model()->index(1, 0)).center());
        const Snapshot& snapshot = m_study->snapshot();
        QCOMPARE(snapshot.selected.size(), 12U);
        QCOMPARE(*numberParam(snapshot.find(snapshot.selected.back())->params, param::clients), 4);
        QTRY_COMPARE(m_view->figureView()->figure().at(0).charts.at(0).title, "patched, 4 clients");
    }

    void turnsToTheExperimentOfTheSelectedRuns() {
        m_study->add(review("update", 0.8));
        QTRY_COMPARE(named<QComboBox>("Experiment")->currentText(), "insert");
        const Runs& runs = *m_study->snapshot().runs;
        m_study->select({runs.back().id, runs.back().id - 1});
        QTRY_VERIFY(answer().contains("lower tps than master"));
    }
};

} // namespace compare_view_test

REGISTER_TEST(compare_view_test, CompareViewTest)
#include "compare_view_test.moc"

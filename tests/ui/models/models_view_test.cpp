#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"
#include "ui/models/models_view.h"
#include "ui/models/writeback_pages.h"

#include <QtWidgets>

namespace models_view_test {

using namespace benchscope;

namespace {

constexpr int patienceMs = 200'000;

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

    void type(QWidget* widget, const QString& text) {
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, text);
    }

    void openTab(int index) {
        auto* tabs = control<QTabBar>("Model");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    const Figure& figure() {
        if (!QTest::qWaitFor([this] { return !m_view->isBusy(); }, patienceMs)) {
            qFatal("the view stays busy");
        }
        return m_view->figureView()->figure();
    }

    const ChartSpec& chart(std::size_t place = 0) { return figure().at(0).charts.at(place); }

    QString notes() {
        QStringList texts;
        for (const QLabel* label : m_view->findChildren<QLabel*>()) {
            texts << label->text();
        }
        return texts.join('\n');
    }

    void addPublished(const QString& name) {
        m_study->add(*publishedRuns(name));
        QTRY_VERIFY_WITH_TIMEOUT(!m_study->snapshot().runs->empty(), patienceMs);
    }

    /// A small load keeps each simulation quick.
    void openSmallWriteback() {
        openTab(2);
        type(control<QDoubleSpinBox>("Checkpoint interval (s)"), "10");
    }

private slots:
    void init() {
        qputenv("XDG_DATA_HOME", m_folder.filePath(QTest::currentTestFunction()).toUtf8());
        m_study = std::make_unique<StudyDocument>();
        m_study->startNew();
        m_view = std::make_unique<ModelsView>(*m_study);
        m_view->resize(1000, 560);
        m_view->show();
    }
    void cleanup() {
        m_view.reset();
        m_study.reset();
    }

    void locksFollowTheControls() {
        VERIFY_CONTAINS(figure().front().title, "(exact)");
        QCOMPARE(chart().series.size(), 2U);
        QCOMPARE(chart().series.front().label, "PostgreSQL 10–11");
        QCOMPARE(chart().series.front().points.back().y, 1001);
        QTest::keyClick(control<QComboBox>("Statement"), Qt::Key_Down);
        type(control<QSpinBox>("Indexes on each"), "2");
        type(control<QSpinBox>("Partitions"), "50");
        QCOMPARE(chart().series.size(), 3U);
        QCOMPARE(chart().series.front().points.back().y, 151);
        QCOMPARE(chart().series.back().points.back().y, 6);
    }

    void routingShowsSharesPruningAndErrors() {
        openTab(1);
        QCOMPARE(chart().series.front().points.size(), 16U);
        QTest::keyClick(control<QComboBox>("Strategy"), Qt::Key_Down);
        type(control<QLineEdit>("Bounds"), "0..25000;25000..MAX");
        type(control<QLineEdit>("Prune for"), "30000");
        COMPARE_NEAR(chart().series.front().points.back().y, 75, 1e-9);
        QVERIFY(chart().bands.at(0).range == (Range{0.5, 1.5}));
        type(control<QLineEdit>("Bounds"), "0..10;5..20");
        VERIFY_CONTAINS(chart().emptyText, "overlap");
    }

    void writebackStandsBesideThePublishedAndIsNotStored() {
        openSmallWriteback();
        QCOMPARE(figure().front().charts.size(), 4U);
        VERIFY_CONTAINS(chart().title, "predicted");
        QCOMPARE(chart().series.front().origin, Origin::Modelled);
        QCOMPARE(chart(3).series.front().origin, Origin::Published);
        QTest::keyClick(control<QComboBox>("Show"), Qt::Key_Down);
        VERIFY_CONTAINS(chart(0).title, "shared context (exact)");
        VERIFY_CONTAINS(chart(1).title, "separate contexts (predicted)");
        QTest::keyClick(control<QComboBox>("Show"), Qt::Key_Down);
        QCOMPARE(chart().series.size(), 2U);
        QTest::keyClick(control<QCheckBox>("WAL on a disk of its own"), Qt::Key_Space);
        VERIFY_CONTAINS(chart().emptyText, "No commit waits");
        QVERIFY(m_study->snapshot().runs->empty());
    }

    void calibratesOnTheCheckedRuns() {
        openSmallWriteback();
        QTest::mouseClick(control<QPushButton>("Calibrate on the checked runs"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(notes().contains("nothing to calibrate on"), patienceMs);
        addPublished("reference:tablespaces");
        QTest::mouseClick(control<QPushButton>("Calibrate on the checked runs"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(notes().contains("The calibration misses"), patienceMs);
        QCOMPARE(control<QDoubleSpinBox>("Checkpoint interval (s)")->value(), 300);
        VERIFY_CONTAINS(chart().title, "fitted");
    }

    void takesRealDirtyPages() {
        openSmallWriteback();
        auto* page = dynamic_cast<WritebackPage*>(control<QSpinBox>("Disks")->parentWidget());
        page->openDirtyPages(test::writeFile(m_folder.filePath("bad.csv"), "hello\n"));
        QTRY_VERIFY_WITH_TIMEOUT(notes().contains("no header names"), patienceMs);
        page->openDirtyPages(test::sourcePath("tests/fixtures/checkpoint/dirty.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(!control<QSpinBox>("Tablespaces")->isEnabled(), patienceMs);
        type(control<QSpinBox>("Flush after (pages)"), "8");
        QTest::keyClick(control<QComboBox>("Show"), Qt::Key_Down);
        VERIFY_CONTAINS(chart().captions.value(0), "83 requests");
    }

    void runsTheDiskExperiment() {
        openTab(3);
        type(control<QSpinBox>("Most tablespaces"), "2");
        VERIFY_CONTAINS(figure().front().title, "(predicted)");
        QVERIFY(chart().series.at(1).points.at(0).spread.has_value());
    }
};

} // namespace models_view_test

REGISTER_TEST(models_view_test, ModelsViewTest)
#include "models_view_test.moc"

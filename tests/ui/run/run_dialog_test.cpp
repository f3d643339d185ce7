#include "core/store/study.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"
#include "ui/render/figure_view.h"
#include "ui/run/experiment_editor.h"
#include "ui/run/run_dialog.h"

#include <QAbstractButton>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace run_dialog_test {

using namespace benchscope;

namespace {

constexpr int patienceMs = 120'000;

template <typename Widget>
Widget* named(const QWidget& parent, const QString& name) {
    const auto widgets = parent.findChildren<Widget*>();
    return *std::ranges::find(widgets, name, &QWidget::accessibleName);
}

QAbstractButton* button(const QWidget& parent, const QString& text) {
    const auto buttons = parent.findChildren<QAbstractButton*>();
    return *std::ranges::find(buttons, text, [](const QAbstractButton* each) { return each->text().remove('&'); });
}

void press(const QWidget& parent, const QString& text) {
    QTest::keyClick(button(parent, text), Qt::Key_Space);
}

} // namespace

class RunDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<RunDialog> m_dialog;

    [[nodiscard]] QString status() const { return named<QLabel>(*m_dialog, "Status")->text(); }
    [[nodiscard]] ExperimentEditor& editor() const { return *m_dialog->findChild<ExperimentEditor*>(); }
    [[nodiscard]] QString study() const { return m_folder->filePath("study.benchscope"); }

    void openExperiment(const QByteArray& text) {
        VERIFY_OK(editor().open(test::writeFile(m_folder->filePath("trial.toml"), text)));
    }

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_dialog = std::make_unique<RunDialog>(study());
        m_dialog->show();
    }
    void cleanup() { m_dialog.reset(); }

    void previewFollowsTheChoices() {
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Runs: 33. Expected time"), patienceMs);
        QVERIFY(m_dialog->minimumSizeHint().height() <= 680);
        QTest::keyClicks(named<QLineEdit>(*m_dialog, "Overrides"), "repeats=2 duration=77s warmup=0");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Runs: 66."), patienceMs);
        VERIFY_CONTAINS(named<QPlainTextEdit>(*m_dialog, "Commands that will be run")->toPlainText(), " -T 77 ");
    }

    void marksAMistakeAndSavesTheEdit() {
        QTest::keyClick(editor().textPane(), Qt::Key_Return);
        QTest::keyClicks(editor().textPane(), "clinets = 2 ");
        QTRY_VERIFY_WITH_TIMEOUT(status().contains("partitions.toml:2: "), patienceMs);
        VERIFY_CONTAINS(status(), "\"clients\"");
        QCOMPARE(editor().textPane()->extraSelections().at(0).cursor.blockNumber(), 1);
        QVERIFY(!button(*m_dialog, "Start")->isEnabled());
        VERIFY_OK(editor().saveAs(m_folder->filePath("mine.toml")));
        QVERIFY(test::readFile(m_folder->filePath("mine.toml")).startsWith("\nclinets = 2 # How the latency"));
    }

    void reportsAFailedConnection() {
        press(*m_dialog, "Existing server");
        QTest::keyClicks(named<QLineEdit>(*m_dialog, "Connection string"), "host=" + m_folder->path());
        press(*m_dialog, "Test the Connection");
        QTRY_VERIFY_WITH_TIMEOUT(
            named<QLabel>(*m_dialog, "Result of the connection test")->text().contains("cannot be reached"),
            patienceMs);
    }

    void storesRunsAndDrawsTpsUntilCancelled() {
        openExperiment("duration = 1\nvariables.pause = [0, 600]\n[[scripts]]\nsql = 'SELECT pg_sleep(:pause)'");
        QSignalSpy stored(m_dialog.get(), &RunDialog::runStored);
        press(*m_dialog, "Start");
        QVERIFY(m_dialog->isRunning());
        QVERIFY(stored.wait(patienceMs));
        QCOMPARE(Study::open(study(), Study::Access::Read)->runs(Study::Detail::Skip)->size(), 1U);
        const auto drawsSecondRun = [&] {
            const ChartSpec& chart = m_dialog->findChild<FigureView*>()->figure().at(0).charts.at(0);
            return chart.title.contains("600") && !chart.series.empty();
        };
        QTRY_VERIFY_WITH_TIMEOUT(drawsSecondRun(), patienceMs);
        VERIFY_CONTAINS(status(), "Run 2 of 2");
        VERIFY_CONTAINS(m_dialog->findChild<QProgressBar*>()->text(), " left");
        press(*m_dialog, "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(!m_dialog->isRunning(), patienceMs);
        QCOMPARE(status(), "Cancelled. Runs stored: 1.");
        QCOMPARE(stored.size(), 1);
    }
};

} // namespace run_dialog_test

REGISTER_TEST(run_dialog_test, RunDialogTest)
#include "run_dialog_test.moc"

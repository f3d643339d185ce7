#include "core/bench/builds/installation.h"
#include "core/data/text.h"
#include "core/store/study.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/ui/run/run_driver.h"
#include "ui/render/figure_view.h"

#include <QSignalSpy>
#include <QSpinBox>

namespace run_controller_test {

using namespace benchscope;
using namespace benchscope::test;

class RunControllerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RunDriver> m_run;

    [[nodiscard]] Runs storedRuns() const {
        return *Study::open(m_run->study(), Study::Access::Read)->runs(Study::Detail::Skip);
    }

    [[nodiscard]] int runsLeft(const Run& run) const {
        const bench::StoredSweep* stored = m_run->controller().storedSweepOf(run);
        return stored != nullptr ? stored->runsLeft : -1;
    }

    [[nodiscard]] QString followUpStatus() const { return labelText(m_run->followUp(), "status"); }

private slots:
    void init() { m_run = std::make_unique<RunDriver>(); }
    void cleanup() { m_run.reset(); }

    void aSweepFillsThePanelAndIsResumedAfterARestart() {
        // The third client divides by zero.
        VERIFY_OK(m_run->open("cluster.fsync = false\nduration = 2\nclients = [1, 2, 3]\n"
                              "[[scripts]]\nsql = 'SELECT pg_sleep(0.01), 1 / (2 - :client_id)'"));
        QTRY_VERIFY_WITH_TIMEOUT(m_run->canStart(), runPatienceMs);
        QVERIFY(!m_run->panel().isVisible());
        QSignalSpy stored(&m_run->controller().sweep(), &RunningSweep::runStored);
        QSignalSpy ended(&m_run->controller().sweep(), &RunningSweep::ended);
        pressButton(m_run->dialog(), "start");

        const auto drawsRates = [&] {
            return !m_run->panel().findChild<FigureView*>()->figure().at(0).charts.at(0).series.empty();
        };
        QTRY_VERIFY_WITH_TIMEOUT(drawsRates(), runPatienceMs);
        QVERIFY(m_run->panel().isVisible() && !m_run->dialog().isVisible());
        QVERIFY(labelText(m_run->panel(), "timeLeft").endsWith(" s left"));
        QTRY_COMPARE_WITH_TIMEOUT(stored.size(), 1, runPatienceMs);
        pressButton(m_run->panel(), "cancel");
        QTRY_COMPARE_WITH_TIMEOUT(ended.size(), 1, runPatienceMs);
        QCOMPARE(ended[0][0].toString(), "Cancelled. Runs stored: 1.");
        QVERIFY(!m_run->panel().isVisible());

        const Run first = storedRuns().at(0);
        const QString row = fill("%1|%2 tps|0/1|0/1", *textParam(first.params, param::variant), *first.tps);
        QCOMPARE(gridLines(m_run->panel()), QStringList({"|1 client|2 clients|3 clients", row}));

        m_run->restart();
        QTRY_COMPARE_WITH_TIMEOUT(runsLeft(first), 2, runPatienceMs);
        QCOMPARE(m_run->dialog().findChild<QAbstractButton*>("resume")->text(), "Resume (2 left)");
        pressButton(m_run->dialog(), "resume");
        QTRY_VERIFY_WITH_TIMEOUT(followUpStatus().startsWith("Runs: 2."), runPatienceMs);
        QCOMPARE(gridLines(m_run->followUp()).at(1), row);
        QVERIFY(!m_run->controller().sweep().isRunning());
        pressButton(m_run->followUp(), "start");
        QTRY_VERIFY_WITH_TIMEOUT(labelText(m_run->panel(), "activity").startsWith("Done."), runPatienceMs);
        QCOMPARE(storedRuns().size(), 3U);
        QCOMPARE(numberParam(storedRuns().at(1).params, param::clients), 2);

        // A failure stays in sight, and its run is left to do.
        VERIFY_CONTAINS(labelText(m_run->panel(), "activity"), "division by zero");
        QVERIFY(gridLines(m_run->panel()).at(1).endsWith(" tps|1 failed"));
        QTRY_COMPARE_WITH_TIMEOUT(runsLeft(first), 1, runPatienceMs);
        QVERIFY(m_run->panel().isVisible());
        pressButton(m_run->panel(), "cancel");
        QVERIFY(!m_run->panel().isVisible());

        m_run->controller().addRepeats("trial");
        m_run->followUp().findChild<QSpinBox*>()->setValue(3);
        QTRY_VERIFY_WITH_TIMEOUT(followUpStatus().startsWith("Runs: 10."), runPatienceMs);
        VERIFY_CONTAINS(gridLines(m_run->followUp()).at(1), fill("|1/4 · %1 tps|1/4 · ", *first.tps));
    }

    void aStudysProgramsWaitForTrust() {
        const QString trace = m_run->path("was-run");
        const QString real = bench::findInstalled("postgres")->sibling("pgbench");
        const QString program =
            writeFile(m_run->path("pgbench"), fill("#!/bin/sh\ntouch '%1'\nexec '%2' \"$@\"\n", trace, real).toUtf8());
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        const std::vector<StoredExperiment> experiments{
            {"theirs", fill("name = 'theirs'\nschema = 'pgbench'\nrepeats = 4\npgbench = '%1'\n", program)}};
        VERIFY_OK(Study::open(m_run->study(), Study::Access::Write)->addExperiments(experiments));

        m_run->controller().followStudy(m_run->study());
        QTRY_COMPARE_WITH_TIMEOUT(runsLeft({.job = "theirs/0/1"}), 4, runPatienceMs);
        m_run->controller().resume("theirs");
        QCOMPARE(m_run->followUp().findChild<QPlainTextEdit*>("paths")->toPlainText(), "pgbench=" + program);
        QTest::keyClick(&m_run->followUp(), Qt::Key_Return);
        pressButton(m_run->followUp(), "start");
        QTest::qWait(500);
        QVERIFY(!QFile::exists(trace));

        pressButton(m_run->followUp(), "consent");
        QTRY_VERIFY_WITH_TIMEOUT(followUpStatus().startsWith("Runs: 4."), runPatienceMs);
        QVERIFY(QFile::exists(trace));
    }
};

} // namespace run_controller_test

REGISTER_TEST(run_controller_test, RunControllerTest)
#include "run_controller_test.moc"

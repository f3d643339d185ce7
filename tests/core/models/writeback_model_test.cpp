#include "core/data/keys.h"
#include "core/inputs/published.h"
#include "core/models/constants_fit.h"
#include "core/models/disk_experiment.h"
#include "core/models/steady_state.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

namespace writeback_model_test {

using namespace benchscope;

namespace {

/// A tenth of the default interval and data, which behaves alike and is quick.
WritebackModel smallModel() {
    WritebackConstants constants;
    constants.intervalS /= 10;
    constants.dataPages /= 10;
    constants.syncS = 0;
    return WritebackModel().with(constants);
}

TpsSummary summaryOf(const WritebackCase& setup, const WritebackModel& model) {
    return *perSecond(*simulateWriteback(setup, model)->run, model.stallTps);
}

} // namespace

class WritebackModelTest : public QObject {
    Q_OBJECT
    Calibration m_published;

private slots:
    void initTestCase() {
        const auto targets = calibrationTargets(*publishedRuns("reference:tablespaces"));
        VERIFY_OK(targets);
        const auto calibration = calibrate(targets->cases, targets->assumedModel());
        VERIFY_OK(calibration);
        m_published = *calibration;
    }

    void calibrationGivesThePublishedMeansAndQuartiles() {
        QCOMPARE(m_published.cases.size(), 2U);
        for (const auto& [target, modelled] : m_published.cases) {
            for (const auto figure : {&TpsSummary::mean, &TpsSummary::q1, &TpsSummary::median, &TpsSummary::q3}) {
                COMPARE_NEAR(modelled.*figure / target.measured.*figure, 1, 0.1);
            }
        }
    }

    void theSyncPhaseBringsTheStallSharesCloser() {
        QVERIFY(m_published.stallFactorWithSync.value() < m_published.stallFactorWithoutSync.value());
        QCOMPARE(m_published.cases.front().modelled.min, 0);
    }

    void theDefaultsAreThatCalibration() {
        for (const WritebackConstant& constant : writebackConstants()) {
            COMPARE_NEAR(WritebackConstants().*constant.field / m_published.model.constants.*constant.field, 1, 0.05);
        }
    }

    void predictsLittleGainWithADiskForEachTablespace() {
        Calibration start = m_published;
        start.model = smallModel();
        const auto experiment = runDiskExperiment(start, std::vector{16}, defaultFlushAfter);
        VERIFY_OK(experiment);
        QCOMPARE(experiment->fits.size(), 5U);
        const Prediction oneDisk = experiment->comparisons.at(0).gain;
        const Prediction diskEach = experiment->comparisons.at(1).gain;
        QVERIFY(oneDisk.low > 0.15);
        QVERIFY(diskEach.low > 0 && diskEach.low < diskEach.high && diskEach.high < 0.08);
    }

    void stopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(runDiskExperiment(m_published, std::vector{2}, 32, {source.get_token()}).error().kind,
                 ErrorKind::Cancelled);
    }

    void recoversTheConstantsOfAFasterDisk() {
        WritebackModel truth = smallModel();
        truth.constants = {.intervalS = 30,
                           .dataPages = 200000,
                           .transferMs = 0.02,
                           .idleTps = 9000,
                           .writeShare = 0.6,
                           .noise = 0.1,
                           .nearSeekMs = 0.08,
                           .farSeekMs = 0.14,
                           .syncS = 0};
        Runs runs;
        for (const int tablespaces : {1, 16}) {
            Run run{.params = {{param::tablespaces, static_cast<double>(tablespaces)}},
                    .timeline = simulateWriteback({.tablespaces = tablespaces}, truth)->run->timeline};
            run.provenance.settings["checkpoint_timeout"] = "30s";
            runs.push_back(run);
        }
        const auto targets = calibrationTargets(runs);
        WritebackModel assumed = targets->assumedModel();
        assumed.constants.dataPages = truth.constants.dataPages;
        const auto calibration = calibrate(targets->cases, assumed);
        VERIFY_OK(calibration);
        COMPARE_NEAR(calibration->worstError, 0, 0.03);
        COMPARE_NEAR(calibration->model.constants.writeShare, 0.6, 0.05);
        QCOMPARE(calibration->model.constants.syncS, 0);
    }

    void refusesStallsThatLieOutsideTheCheckpoints() {
        Runs runs{{.timeline = Timeline{.startEpoch = 0, .tps = Track(60, 200.0)},
                   .checkpoints = {{.startEpoch = 10, .endEpoch = 20}, {.startEpoch = 40, .endEpoch = 50}}}};
        std::fill_n(runs[0].timeline->tps.begin() + 25, 3, 0.0);
        VERIFY_CONTAINS(calibrationTargets(runs).error().cause, "its stalls lie outside its checkpoints");
        std::fill_n(runs[0].timeline->tps.begin() + 12, 5, 0.0);
        VERIFY_OK(calibrationTargets(runs));
    }

    void takesOneLoadAndItsSettings() {
        const auto measured = [](double tablespaces, double clients) {
            return Run{.params = {{param::tablespaces, tablespaces}, {param::clients, clients}},
                       .timeline = Timeline{.tps = Track(30, 200.0)},
                       .checkpoints = {{.startEpoch = 10}, {.startEpoch = 15}, {.startEpoch = 20}},
                       .provenance = {.settings = {{"checkpoint_flush_after", "512kB"}},
                                      .facts = {{fact::tablespaceDevices, "sda, sdb, sda"}}}};
        };
        Runs runs{measured(1, 8), measured(4, 2), measured(2, 2), measured(2, 2)};
        const auto targets = calibrationTargets(runs);
        QCOMPARE(targets->cases.size(), 2U);
        QVERIFY(targets->cases.front().setup == (WritebackCase{.tablespaces = 2, .disks = 2, .flushAfter = 64}));
        QCOMPARE(targets->intervalS, 5);
        QCOMPARE(targets->runsLeftOut, 1U);
        runs.resize(1);
        runs.front().origin = Origin::Modelled;
        QVERIFY(!calibrationTargets(runs));
    }

    void carriesWorkOverSecondsAndCheckpoints() {
        const DiskActivity disk = serveCheckpoints(std::vector<DiskJob>{{0.5, 1}, {1, 1.25}}, 2, 2);
        QCOMPARE(disk.busy, (std::vector{0.5, 1.0, 1.0, 1.0}));
        QCOMPARE(disk.finishedAfterS, (std::vector{2.75, 3.0}));
    }

    void theSteadyStateMatchesTheSimulation_data() {
        QTest::addColumn<WritebackCase>("setup");
        QTest::newRow("one") << WritebackCase{.tablespaces = 1};
        QTest::newRow("uneven") << WritebackCase{.tablespaces = 8, .disks = 3};
        QTest::newRow("separate") << WritebackCase{.context = FlushContext::PerTablespace};
        QTest::newRow("no flushes") << WritebackCase{.flushAfter = 0};
    }
    void theSteadyStateMatchesTheSimulation() {
        QFETCH(WritebackCase, setup);
        const WritebackConstants constants = smallModel().constants;
        const double transactions = -constants.dataPages * std::log1p(-steadyDirtyChance(setup, constants));
        COMPARE_NEAR(summaryOf(setup, smallModel()).mean * constants.intervalS / transactions, 1, 0.08);
    }

    void labelsEachFigure() {
        WritebackModel model = smallModel();
        model.fittedCases = {{}};
        const auto both = simulateBothContexts({}, model);
        QCOMPARE(both->front().flushBasis, Basis::Exact);
        QCOMPARE(both->front().diskBasis, Basis::Fitted);
        QCOMPARE(both->back().flushBasis, Basis::Predicted);
        QCOMPARE(both->back().diskBasis, Basis::Predicted);
        QCOMPARE(both->front().run->origin, Origin::Modelled);
        WritebackConstants changed = model.constants;
        changed.noise = 0;
        QCOMPARE(simulateWriteback({}, model.with(changed))->diskBasis, Basis::Predicted);
    }

    void dependsOnlyOnItsSeed() {
        WritebackModel other = smallModel();
        other.seed = 2;
        QVERIFY(summaryOf({}, smallModel()) == summaryOf({}, smallModel()));
        QVERIFY(summaryOf({}, smallModel()) != summaryOf({}, other));
    }

    void reportsOnlyTheDisksWhenTheWalHasItsOwn() {
        const auto result = simulateWriteback({.walOnOwnDisk = true}, smallModel());
        QVERIFY(!result->run);
        QVERIFY(result->utilisation > 1);
        COMPARE_NEAR(result->overrunS, (result->utilisation - 1) * 30, 0.1);
    }
};

} // namespace writeback_model_test

REGISTER_TEST(writeback_model_test, WritebackModelTest)
#include "writeback_model_test.moc"

#include "core/data/keys.h"
#include "core/inputs/published.h"
#include "core/models/constants_fit.h"
#include "core/models/disk_experiment.h"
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
        const Runs published = *publishedRuns("reference:tablespaces");
        const auto targets = calibrationTargets(refsOf(published));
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
        QVERIFY(m_published.cases.front().modelled.min < 1);
    }

    void theDefaultsAreThatCalibration() {
        for (const WritebackConstant& constant : writebackConstants()) {
            const double fitted = m_published.model.constants.*constant.field;
            COMPARE_NEAR(WritebackConstants().*constant.field, fitted, 0.05 * fitted);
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
        const auto targets = calibrationTargets(refsOf(runs));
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
        VERIFY_CONTAINS(calibrationTargets(refsOf(runs)).error().cause, "its stalls lie outside its checkpoints");
        std::fill_n(runs[0].timeline->tps.begin() + 12, 5, 0.0);
        VERIFY_OK(calibrationTargets(refsOf(runs)));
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
        const auto targets = calibrationTargets(refsOf(runs));
        QCOMPARE(targets->cases.size(), 2U);
        QVERIFY(targets->cases.front().setup == (WritebackCase{.tablespaces = 2, .disks = 2, .flushAfter = 64}));
        QCOMPARE(targets->intervalS, 5);
        QCOMPARE(targets->runsLeftOut, 1U);
        runs.resize(1);
        runs.front().origin = Origin::Modelled;
        QVERIFY(!calibrationTargets(refsOf(runs)));
    }

    void commitsWaitInTheQueueOfAnOverloadedDisk() {
        // The first checkpoint finds all 1024 pages dirty, and each is a request of 50 ms.
        const WritebackConstants slow{.intervalS = 30,
                                      .dataPages = 1024,
                                      .transferMs = 0,
                                      .idleTps = 1000,
                                      .noise = 0,
                                      .nearSeekMs = 50,
                                      .syncS = 0};
        const std::vector<double> tps = ratesFromStart({.tablespaces = 1, .flushAfter = 1}, slow, {0, 90}, 1).tps;
        COMPARE_NEAR(tps[29], 1000, 1e-6);
        COMPARE_NEAR(tps[30], 2 / (128 * 0.05), 1e-6);
        QCOMPARE(std::ranges::count_if(tps, [](double rate) { return rate < 1; }), 51);
    }

    void pageImagesSlowTheFirstChanges() {
        const WritebackConstants constants{.intervalS = 60, .dataPages = 2000, .transferMs = 1, .idleTps = 1000};
        const std::vector<double> tps = ratesFromStart({}, constants, {0, 60}, 1).tps;
        const double transactions = std::accumulate(tps.begin(), tps.end(), 0.0);
        COMPARE_NEAR(transactions, 58'000, 100);
        COMPARE_NEAR(tps.back(), 1000, 1);
    }

    void theExpectedWorkIsThatOfDrawnPages_data() {
        QTest::addColumn<WritebackCase>("setup");
        QTest::newRow("one") << WritebackCase{.tablespaces = 1};
        QTest::newRow("uneven") << WritebackCase{.tablespaces = 8, .disks = 3};
        QTest::newRow("separate") << WritebackCase{.context = FlushContext::PerTablespace};
        QTest::newRow("no flushes") << WritebackCase{.flushAfter = 0};
    }
    void theExpectedWorkIsThatOfDrawnPages() {
        QFETCH(WritebackCase, setup);
        const WritebackConstants constants = smallModel().constants;
        const std::vector<DirtyPage> dirty = drawDirtyPages(setup, constants, 0.6, 1);
        const int flushAfter = setup.flushAfter > 0 ? setup.flushAfter : std::numeric_limits<int>::max();
        const std::vector<FlushRequest> requests = flushRequests(dirty, flushAfter, setup.context);

        const DiskWork drawn = workOfRequests(requests, tablespaceRanks(dirty), setup.disks, constants).front();
        const DiskWork expected = expectedWork(setup, constants, 0.6);
        COMPARE_NEAR(expected.writeS / drawn.writeS, 1, 0.05);
        COMPARE_NEAR(expected.requests / drawn.requests, 1, 0.05);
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

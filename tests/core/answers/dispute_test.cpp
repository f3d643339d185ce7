#include "core/charts/overview.h"
#include "core/data/keys.h"
#include "core/data/run_json.h"
#include "core/wording/card.h"
#include "core/wording/findings.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dispute_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// Runs that were measured on emulated disks.
Runs measured(const QString& name) {
    Runs runs;
    const QByteArray json = readFile(sourcePath("tests/fixtures/slow-disks/" + name + ".json"));
    for (const QJsonValue& run : QJsonDocument::fromJson(json)["runs"].toArray()) {
        runs.push_back(runFromJson(run.toObject()).value());
        runs.back().id = std::ssize(runs);
    }
    return runs;
}

Runs tablespaceSweep(const Timeline& timeline, const std::vector<Checkpoint>& checkpoints) {
    Runs runs;
    for (const double tablespaces : {1, 16}) {
        Run& run = addRun(runs, {{param::tablespaces, tablespaces}}, 900);
        run.job = "made here";
        run.timeline = timeline;
        run.checkpoints = checkpoints;
    }
    return runs;
}

} // namespace

class DisputeTest : public QObject {
    Q_OBJECT
private slots:
    void theModelPredictsWhatItWasNotGiven_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("the quick preset") << "quick";
        QTest::newRow("more rows, shorter seeks") << "more-rows";
    }
    void theModelPredictsWhatItWasNotGiven() {
        QFETCH(QString, name);
        const Runs runs = measured(name);
        const Calibration calibration = answersOf(runs).front().dispute.value().calibration;
        QCOMPARE(calibration.basis(), Basis::Predicted);
        QCOMPARE(calibration.cases.size(), runs.size());
        for (const CalibratedCase& one : calibration.cases) {
            COMPARE_NEAR(one.meanError(), 0, 0.15);
            QVERIFY2(one.agreesOnStalls(), qPrintable(describe(one.target.setup)));
        }
        QVERIFY(calibration.cases.back().modelled.stallShare > 0.3);
    }

    void theModelReadsOnlyTheStartOfOneRun() {
        Runs runs = measured("quick");
        const WritebackModel whole = calibrationTargets(refsOf(runs))->assumedModel();
        // 16 tables of 24,000 rows have 6624 pages.
        COMPARE_NEAR(whole.constants.dataPages, 6624, 200);

        runs.resize(1);
        Track& tps = runs.front().timeline->tps;
        std::fill(tps.begin() + 31, tps.end(), 100.0);
        COMPARE_NEAR(calibrationTargets(refsOf(runs))->assumedModel().constants.idleTps, whole.constants.idleTps, 0);
    }

    void oneCardAnswersTheDispute() {
        const Runs runs = measured("quick");
        const Card card = cardOf(answersOf(runs).front());
        QCOMPARE(card.headline,
                 "Against 1 tablespace, 16 tablespaces give 50% less tps on one disk, and 6% more tps on 16 disks");
        VERIFY_CONTAINS(card.why, "in one list for all tablespaces, the writeback context");
        VERIFY_CONTAINS(card.why, "Measured: with 16 tablespaces in it, the disk's writes go from 53 to 14 kB");
        VERIFY_CONTAINS(card.why, "Modelled: a context for each tablespace would give 9");
        VERIFY_CONTAINS(card.source, "The disks are emulated");
        QCOMPARE(findingsOf(answersOf(runs)).front().kind, "writeback");

        std::vector<Origin> origins;
        std::ranges::transform(overviewFigure(runs, {}).front().charts.front().series, std::back_inserter(origins),
                               &ChartSeries::origin);
        using enum Origin;
        QCOMPARE(origins, (std::vector{Emulated, Emulated, Modelled, Emulated, Modelled}));
    }

    void disksThatWereNotRunAreCalledModelled() {
        const Runs runs = measured("more-rows");
        VERIFY_CONTAINS(cardOf(answersOf(runs).front()).headline, "on one disk, and by the model");
        QCOMPARE(overviewFigure(runs, {}).front().charts.front().series.at(3).origin, Origin::Modelled);
    }

    void aRunThatIsMostlyStalledIsStalled() {
        const Runs runs = measured("more-rows");
        const std::vector<Answer> answers = answersOf(runs);
        const PointStalls worst = std::ranges::find(answers, question::stalls, &Answer::question)->stalls.front();
        QCOMPARE(numberParam(worst.point->params, param::tablespaces), 16);
        COMPARE_NEAR(worst.share, 31.0 / 60, 0.02);
    }

    void emulatedRunsAreNoRepeatsOfRealOnes() {
        Runs runs = measured("quick");
        runs.resize(1);
        Run real = runs.front();
        real.origin = Origin::Measured;
        real.provenance.facts.erase(fact::storage);
        real.tps = 9000;
        runs.push_back(real);
        QCOMPARE(designsOf(runs).size(), 2U);
    }

    void aCalmSweepOfTablespacesPointsToThePreset() {
        const std::vector<Checkpoint> checkpoint{{.startEpoch = 1010, .endEpoch = 1030}};
        const Timeline calm = timelineOf({{60, 900}});
        const auto caveatOf = [](const Runs& runs) { return shownCaveat(cardOf(answersOf(runs).front())); };

        QCOMPARE(caveatOf(tablespaceSweep(calm, checkpoint)),
                 "No run stalled: these disks keep up with the checkpoints. The example study shows the stalls, from "
                 "the preset slow-disks on emulated disks.");
        VERIFY_CONTAINS(caveatOf(tablespaceSweep(calm, {})), "No checkpoint fell inside these runs");
        VERIFY_CONTAINS(caveatOf(tablespaceSweep(calm, {})), "slow-disks");

        const Timeline stalled = timelineOf({{15, 900}, {10, 5}, {35, 900}});
        QVERIFY(!caveatOf(tablespaceSweep(stalled, checkpoint)).contains("slow-disks"));
    }

    void tablespacesLeadWithTheirStallsUnlessTheirRatesDiffer() {
        Runs runs = tablespaceSweep(timelineOf({{60, 900}}), {});
        runs.back().tps = 870;
        QCOMPARE(answersOf(runs).front().question, question::stalls);

        runs.back().tps = 600;
        QCOMPARE(answersOf(runs).front().question, question::comparison);
    }
};

} // namespace dispute_test

REGISTER_TEST(dispute_test, DisputeTest)
#include "dispute_test.moc"

#include "core/answers/answer.h"
#include "core/bench/plan/schedule.h"
#include "core/data/keys.h"
#include "core/wording/card.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace stopping_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

bench::Plan automaticPlan(const QString& clients) {
    const bench::Program postgres{.version = "18.1", .major = 18};
    const QString text = "repeats = 'auto'\nthreads = 1\nclients = " + clients + "\n[[scripts]]\nsql = 'SELECT 1'";
    bench::Plan plan{.experiment = bench::parseExperiment({text, "trial.toml"}).value(),
                     .builds = {{"base", postgres, "aaa"}, {"patched", postgres, "bbb"}}};
    if (!bench::scheduleJobs(plan)) {
        qFatal("the plan has no jobs");
    }
    return plan;
}

/// The runs that the schedule asks for, if each gives that tps.
Runs sweepOf(const bench::Plan& plan, const std::function<double(const bench::Job&)>& tpsOf) {
    Runs runs;
    bench::Schedule schedule(plan);
    while (const auto job = schedule.next()) {
        Run& run = addRun(runs, job->params, tpsOf(*job));
        run.job = job->id;
        run.pair = QString::number(job->round);
        run.sequential = true;
        run.provenance.facts[fact::build] = plan.builds[job->build].hash;
        std::ignore = schedule.accept({run});
        std::ignore = schedule.extend();
    }
    return runs;
}

Comparisons judged(const Runs& runs) {
    return compareRuns(refsOf(runs), {}).value();
}

} // namespace

class StoppingTest : public QObject {
    Q_OBJECT
private slots:
    void theBoundsAreThePublishedOnes() {
        QVERIFY(std::isinf(sequentialBound(3, 0.05)));
        for (const auto& [count, bound] : {std::pair{4.0, 12.05}, {5, 5.825}, {10, 3.870}, {30, 3.447}}) {
            COMPARE_NEAR(sequentialBound(count, 0.05), bound, 0.005);
            COMPARE_NEAR(Estimate({bound, 1, count - 1, true}).pValue(), 0.05, 0.0005);
        }
    }

    void identicalBuildsSeldomGetAVerdict_data() {
        QTest::addColumn<QString>("clients");
        QTest::addColumn<double>("deviation");
        QTest::newRow("one point") << "1" << 0.03;
        QTest::newRow("three noisy points") << "[1, 2, 4]" << 0.1;
    }

    void identicalBuildsSeldomGetAVerdict() {
        QFETCH(QString, clients);
        QFETCH(double, deviation);
        const bench::Plan plan = automaticPlan(clients);
        Noise noise(deviation, 1);
        Noise wander(0.01, 2);
        std::mt19937 chance(3);

        constexpr int sweeps = 600;
        int wrong = 0;
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            double level = 1000;
            const Comparisons all = judged(sweepOf(plan, [&](const bench::Job&) {
                level *= 0.995 * wander();
                return level * noise() * (chance() % 20 == 0 ? 0.7 : 1);
            }));
            wrong += all.count(Verdict::Faster) + all.count(Verdict::Slower) > 0 ? 1 : 0;
        }
        qInfo("%d of %d sweeps have a false verdict", wrong, sweeps);
        QVERIFY(wrong <= sweeps / 20);
    }

    void aTenthIsFoundInAFewPairs() {
        const bench::Plan plan = automaticPlan("1");
        Noise noise(0.03, 4);
        std::vector<std::size_t> pairs;
        for (int sweep = 0; sweep < 301; ++sweep) {
            const Runs runs =
                sweepOf(plan, [&](const bench::Job& job) { return (job.build == 0 ? 1000 : 900) * noise(); });
            QCOMPARE(judged(runs).count(Verdict::Slower), 1U);
            pairs.push_back(runs.size() / 2);
        }
        std::ranges::sort(pairs);
        qInfo("a median of %zu pairs", pairs[150]);
        QVERIFY(pairs[150] <= 7);
    }

    void onlyOpenPointsGetMorePairsAndInTurns() {
        Noise quiet(0.001, 5);
        Noise loud(0.3, 6);
        const Runs runs = sweepOf(automaticPlan("[1, 2]"), [&](const bench::Job& job) {
            return job.point.whole("clients") == 1 ? 1000 * quiet() : 1000 * loud();
        });

        std::map<double, QString> orders;
        for (const Run& run : runs) {
            orders[*numberParam(run.params, "clients")] += textParam(run.params, "variant")->front();
        }
        QCOMPARE(orders[1], "bppbbppb");
        QCOMPARE(orders[2], QString("bppb").repeated(10));

        const std::vector<Comparison> points = judged(runs).candidates.front().comparisons;
        QVERIFY(points.front().verdict == Verdict::Same && points.back().verdict == Verdict::Unknown);
        QCOMPARE(points.back().ratio->pairs, 20U);
    }

    void aSmallEffectMayBeTheLayout() {
        Noise noise(0.004, 7);
        const auto caveatAt = [&](double ratio) {
            const Runs runs = sweepOf(automaticPlan("1"), [&](const bench::Job& job) {
                return (job.build == 0 ? 1 : ratio) * 1000 * noise();
            });
            return cardOf(answersOf(runs).front()).caveat;
        };
        VERIFY_CONTAINS(caveatAt(0.965), "Code layout may explain");
        QCOMPARE(caveatAt(0.8), "");
    }

    void threePairsThatWereLookedAtHaveNoInterval() {
        Noise noise(0.01, 8);
        Runs runs = interleavedSweep({1}, 3, 2, noise);
        runs.back().sequential = true;
        const Comparison point = judged(runs).candidates.front().comparisons.front();
        QVERIFY(!point.ratio->interval95() && point.verdict == Verdict::Unknown);
        VERIFY_CONTAINS(cardOf(answersOf(runs).front()).advice, "Add about 1 repeat");
    }
};

} // namespace stopping_test

REGISTER_TEST(stopping_test, StoppingTest)
#include "stopping_test.moc"

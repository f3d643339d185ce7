#include "core/data/keys.h"
#include "core/report/setup_report.h"
#include "core/wording/card.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace reasons_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

Card leadCard(const Runs& runs) {
    return cardOf(answersOf(runs).at(0));
}

/// One run of a minute on each side: "old" has a tenth of the tps of "new".
Runs oldAndNew(const Params& shared = {}) {
    Runs runs;
    for (const auto& [name, tps] : {std::pair{"old", 100}, {"new", 1000}}) {
        Run& run = addRun(runs, shared, tps);
        run.params[param::variant] = name;
        run.metrics[metric::durationS] = 60;
    }
    return runs;
}

/// `count` stalls of 2 s, a minute apart. Each lies in a checkpoint of 10 s if `inside`, and else well after one.
Runs stallsNearCheckpoints(int count, bool inside) {
    Runs runs;
    Run& run = addRun(runs, {}, 900);
    std::vector<std::pair<std::size_t, double>> stretches;
    for (int minute = 0; minute < count; ++minute) {
        stretches.insert(stretches.end(), {{30, 900}, {2, 0}, {28, 900}});
        const double start = 1000 + (60 * minute) + (inside ? 25 : 5);
        run.checkpoints.push_back({.startEpoch = start, .endEpoch = start + 10});
    }
    run.timeline = timelineOf(stretches);
    return runs;
}

} // namespace

class ReasonsTest : public QObject {
    Q_OBJECT
private slots:
    void noCauseIsInvented() {
        QCOMPARE(leadCard(oldAndNew()).why, "");
        QVERIFY(leadCard(oldAndNew()).causes.empty());
    }

    void aParameterThatOnlySoundsLikeACutIsShown() {
        const Runs runs = oldAndNew({{"cut_off", 5.0}});
        VERIFY_CONTAINS(setupItems(refsOf(runs)).join(' '), "cut_off=5");
    }

    void namesTheWaitThatAddsTheTime() {
        Runs runs = oldAndNew();
        runs[0].waits = {{"CPU", 2}, {"LWLock:LockManager", 6}};
        runs[1].waits = {{"CPU", 8}};
        // 60 ms in the wait and 20 on the CPU, against 8 on the CPU.
        QCOMPARE(leadCard(runs).why, "For old, 83% of the added time is spent waiting for LWLock:LockManager.");

        runs[0].metrics[metric::durationS] = 2;
        QCOMPARE(leadCard(runs).why, "");
    }

    void aChangeWithinNoiseIsNotExplained() {
        Runs runs = oldAndNew();
        runs[0].tps = 950;
        runs[0].waits = {{"Lock:tuple", 8}};
        runs[1].waits = {{"CPU", 8}};
        QCOMPARE(leadCard(runs).why, "");
    }

    void theProbeWinsOverTheModel() {
        Runs runs = oldAndNew({{param::partitions, 1000.0}});
        for (const auto& [run, version] : {std::pair{&runs.front(), "11.5"}, {&runs.back(), "12.3"}}) {
            run->provenance = {.scripts = {{"a.sql", "INSERT INTO history VALUES (1);"}},
                               .facts = {{fact::serverVersion, version}}};
        }
        QCOMPARE(leadCard(runs).why,
                 "For old, the lock model (not measured) says that each INSERT takes 1001 locks in PostgreSQL 11.");

        runs[0].metrics.insert({{metric::relationLocks, 3001}, {metric::fastpathLocks, 16}});
        runs[1].metrics.insert({{metric::relationLocks, 2}, {metric::fastpathLocks, 2}});
        QCOMPARE(leadCard(runs).why, "For old, each transaction holds 3001 locks, against 2.");
        QCOMPARE(leadCard(runs).causes.size(), 1U);
    }

    void locksThatBothSidesTakeExplainNothing() {
        Runs runs = oldAndNew({{param::partitions, 1000.0}});
        runs[0].provenance.facts = runs[1].provenance.facts = {{fact::serverVersion, "11.5"}};
        QVERIFY(leadCard(runs).causes.empty());
    }

    void aModelOfAnUnknownServerIsNeverTheWhy() {
        const Card card = leadCard(oldAndNew({{param::partitions, 1000.0}}));
        QCOMPARE(card.why, "");
        VERIFY_CONTAINS(card.causes.at(0).text,
                        "any statement takes at least 1001 locks, if the server is PostgreSQL 11 or older");
    }

    void checkpointsAreBlamedOnlyIfSeveralCost() {
        QVERIFY(
            leadCard(stallsNearCheckpoints(4, true))
                .why.startsWith("4 of 4 stalls begin in a checkpoint: 20% of the time is stalled in checkpoints, and "
                                "0% outside."));
        QVERIFY(
            leadCard(stallsNearCheckpoints(2, true))
                .why.startsWith("The stall from 30 s to 32 s coincides with a checkpoint (they run 17% of the time)."));
        QVERIFY(!leadCard(stallsNearCheckpoints(4, false)).why.contains("checkpoint"));

        Runs paced = stallsNearCheckpoints(4, false);
        paced[0].provenance.settings["checkpoint_timeout"] = "1min";
        QVERIFY(leadCard(paced).why.startsWith("The stalls keep the pace of checkpoint_timeout, 60 s."));
    }

    void aLawNeedsPointsAndSeconds_data() {
        QTest::addColumn<std::vector<double>>("latencies");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<bool>("isNamed");
        QTest::newRow("five clean points") << std::vector{1.0, 4.0, 16.0, 64.0, 256.0} << 20.0 << true;
        QTest::newRow("runs of a second") << std::vector{1.0, 4.0, 16.0, 64.0, 256.0} << 1.0 << false;
        QTest::newRow("three points") << std::vector{1.0, 4.0, 16.0} << 20.0 << false;
        QTest::newRow("scatter") << std::vector{1.5, 5.1, 4.4, 48.0, 289.0} << 20.0 << false;
        QTest::newRow("one high end") << std::vector{0.074, 0.080, 0.076, 0.083, 0.121} << 20.0 << false;
    }
    void aLawNeedsPointsAndSeconds() {
        QFETCH(std::vector<double>, latencies);
        QFETCH(double, seconds);
        QFETCH(bool, isNamed);
        Runs runs;
        for (const double latency : latencies) {
            Run& run = addRun(runs, {{param::partitions, 50 * std::exp2(runs.size())}}, 1000 / latency);
            run.latencyAvgMs = latency;
            run.metrics[metric::durationS] = seconds;
        }
        QCOMPARE(answersOf(runs).at(0).law.has_value(), isNamed);
    }

    void whatElseDiffersIsTheCaveat() {
        Runs runs = oldAndNew();
        runs[0].params.insert({{param::partitions, 1000.0}, {param::queryMode, "simple"}});
        runs[1].params.insert({{param::partitions, 10.0}, {param::queryMode, "prepared"}});
        QCOMPARE(leadCard(runs).caveat,
                 "The sides also differ in partitions (10 against 1000), query_mode (prepared against simple).");
    }

    void aPlainTableNeedsNoPlanCacheMode() {
        Runs runs;
        addRun(runs, {{param::variant, "unpartitioned"}, {param::scale, 800.0}}, 1000);
        for (const double partitions : {100, 800}) {
            addRun(runs, {{param::partitions, partitions}, {param::planCacheMode, "force_generic_plan"}},
                   3e4 / partitions);
        }
        QVERIFY(leadCard(runs).headline.contains("than a plain table"));
        QVERIFY2(leadCard(runs).caveat.startsWith("Not repeated"), qPrintable(leadCard(runs).caveat));
    }

    void aLargeEffectIsNotPutDownToCodeLayout() {
        const auto isPutDownToLayout = [](double ratio, double spread) {
            Runs runs;
            for (const auto& [name, tps] : {std::pair{"base", 1000.0}, {"patched", 1000 * ratio}}) {
                for (const double step : {-1, 0, 1}) {
                    Run& run = addRun(runs, {{param::variant, name}}, tps * std::exp(step * spread));
                    run.provenance.facts[fact::build] = name;
                }
            }
            return leadCard(runs).caveat.startsWith("Code layout");
        };

        // Both intervals end between 1% and 2% from no change.
        QVERIFY(isPutDownToLayout(0.96, 0.012));
        QVERIFY(!isPutDownToLayout(0.81, 0.085));
    }

    void sidesWithDifferentLoadsAreStillAnswered() {
        Runs runs = oldAndNew();
        runs[0].params[param::clients] = 1.0;
        runs[1].params[param::clients] = 16.0;
        QCOMPARE(leadCard(runs).headline, "new gives 10× the tps of old");
        QCOMPARE(leadCard(runs).caveat, "The sides also differ in clients (1 against 16).");
    }

    void aBuildsOwnVersionAndDefaultsAreNoCaveat() {
        Runs runs = oldAndNew();
        runs[0].job = runs[1].job = "trial/1/1";
        runs[0].provenance = {.settings = {{"shared_buffers", "128MB"}}, .facts = {{fact::serverVersion, "11.5"}}};
        runs[1].provenance = {.facts = {{fact::serverVersion, "18.1"}}};
        QVERIFY(leadCard(runs).caveat.startsWith("Not repeated"));

        runs[1].provenance.facts = runs[0].provenance.facts;
        VERIFY_CONTAINS(leadCard(runs).caveat, "shared_buffers (not set against 128MB)");
    }

    void adviceNamesTheKeysOfWhatMadeTheRuns() {
        Runs runs;
        addRun(runs, {}, 1000).metrics[metric::durationS] = 2;
        QCOMPARE(leadCard(runs).advice, "Run for a minute or more (-T 60).");
        runs[0].provenance.facts[fact::transactionType] = "sysbench oltp_read_only";
        QCOMPARE(leadCard(runs).advice, "Run for a minute or more.");
        runs[0].job = "trial/1/1";
        QCOMPARE(leadCard(runs).advice, "Run for a minute or more (--set duration=60s).");
    }

    void aFailureOutweighsAShortRun() {
        Runs runs = oldAndNew();
        runs[0].metrics[metric::durationS] = 2;
        runs.push_back({.id = 3, .params = runs[1].params, .failure = "the server crashed"});
        QCOMPARE(leadCard(runs).caveat, "1 run gave no result: the server crashed");
    }

    void eachDesignsFirstAnswerComesBeforeAnyOthers() {
        Runs runs = oldAndNew({{param::experiment, "small"}});
        runs[0].tps = 900;
        for (Run run : oldAndNew({{param::experiment, "large"}})) {
            run.id += 2;
            run.timeline = timelineOf({{60, *run.tps}});
            runs.push_back(run);
        }

        QStringList order;
        for (const Answer& answer : answersOf(runs)) {
            order << answer.design->experiment + u' ' + answer.question;
        }
        QCOMPARE(order, (QStringList{"large comparison", "small comparison", "large stalls"}));
    }
};

} // namespace reasons_test

REGISTER_TEST(reasons_test, ReasonsTest)
#include "reasons_test.moc"

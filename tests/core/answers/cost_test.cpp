#include "core/data/keys.h"
#include "core/report/answer_report.h"
#include "core/report/run_description.h"
#include "core/report/run_report.h"
#include "core/wording/card.h"
#include "core/wording/stall_text.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace cost_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// Every 30 s has a checkpoint from 10 s to 20 s, with `inside` transactions a second, and about 100 outside.
Run runWithCheckpoints(int count, int inside) {
    Noise noise(0.03, 1);
    std::vector<int> counts;
    for (int second = 0; second < 30 * count; ++second) {
        counts.push_back(static_cast<int>(std::lround((second % 30 / 10 == 1 ? inside : 100) * noise())));
    }

    Run run = loggedRun({}, counts);
    for (int number = 0; number < count; ++number) {
        const double start = *run.timeline->startEpoch + 30 * number + 10;
        run.checkpoints.push_back({start, start + 10, 800 + number, 9.5, 0.25, 10});
    }
    return run;
}

void changeDetail(Run& run, const std::function<void(RunDetail&)>& change) {
    RunDetail detail = *run.detail;
    change(detail);
    run.detail = std::make_shared<const RunDetail>(std::move(detail));
}

/// Blank if there is no such answer.
Card cardFor(const Runs& runs, const QString& question, std::optional<double> stallTps = {}) {
    const std::vector<Answer> answers = answersOf(runs, {stallTps});
    const auto found = std::ranges::find(answers, question, &Answer::question);
    return found == answers.end() ? Card() : cardOf(*found);
}

} // namespace

class CostTest : public QObject {
    Q_OBJECT
private slots:
    void aCostIsTheSameAtAnyThreshold() {
        const Runs runs{runWithCheckpoints(5, 70)};
        const Card card = cardFor(runs, question::checkpoints);
        QCOMPARE(answersOf(runs).front().question, question::checkpoints);
        VERIFY_CONTAINS(card.headline, QRegularExpression(R"(^The checkpoints cost (29|30)\.?\d?% of the tps)"));
        VERIFY_CONTAINS(card.why, "tps is lower in 5 of 5");
        QCOMPARE(card.table.rows.size(), 5U);
        QCOMPARE(cellText(card.table.rows[4].at(card.table.headings.indexOf("buffers"))), "804");
        for (const double stallTps : {0, 69, 85, 101, 500}) {
            QCOMPARE(cardFor(runs, question::checkpoints, stallTps).headline, card.headline);
            QCOMPARE(cardFor(runs, question::checkpoints, stallTps).why, card.why);
        }
    }

    void twoAreTooFewHoweverLongTheyLast() {
        Runs runs{runWithCheckpoints(2, 20)};
        QVERIFY(cardFor(runs, question::checkpoints).headline.startsWith("Too few checkpoints"));
        VERIFY_CONTAINS(cardFor(runs, question::checkpoints).caveat, "and has 2");

        runs.push_back(runWithCheckpoints(1, 21));
        VERIFY_CONTAINS(cardFor(runs, question::checkpoints).why, "lower in 3 of 3");
    }

    void aWarningOnAnotherPointIsNoCaveat() {
        Runs runs{runWithCheckpoints(5, 70), runWithCheckpoints(5, 100)};
        runs[0].params[param::variant] = "costly";
        runs[1].params[param::variant] = "free";
        runs[1].metrics[metric::otherCpuPercent] = 40;
        QCOMPARE(cardFor(runs, question::checkpoints).caveat, "");

        runs[0].metrics[metric::otherCpuPercent] = 40;
        VERIFY_CONTAINS(cardFor(runs, question::checkpoints).caveat, "Other programs took 40%");
    }

    void anUnfinishedOneCounts() {
        Runs runs{runWithCheckpoints(3, 100)};
        runs[0].checkpoints.back() = {.startEpoch = runs[0].checkpoints.back().startEpoch};
        const Card card = cardFor(runs, question::checkpoints);
        QVERIFY(card.headline.startsWith("No clear cost in 3 checkpoints"));
        VERIFY_CONTAINS(card.why, "(97.5%: ");
        QCOMPARE(cellText(card.table.rows.back().at(1)), "unfinished");
        QCOMPARE(jsonReport(runs, {})["runs"][0]["in_checkpoints"]["seconds"], 40);

        runs[0].checkpoints = {{.startEpoch = 0}};
        VERIFY_CONTAINS(cardFor(runs, question::checkpoints).headline, "ran all the time");
    }

    void theSidesAddUpInJson() {
        const Runs runs{runWithCheckpoints(3, 5)};
        const QJsonValue run = jsonReport(runs, 50)["runs"][0];
        const QJsonValue inside = run["in_checkpoints"];
        const QJsonValue outside = run["outside_checkpoints"];
        QCOMPARE(inside["transactions"].toInt() + outside["transactions"].toInt(), run["transactions"].toInt());
        QCOMPARE(inside["tps"].toDouble(), inside["transactions"].toDouble() / 30);
        QVERIFY(inside["latency_ms"]["min"].toDouble() >= 100 && outside["latency_ms"]["max"].toDouble() < 2);
        QVERIFY(inside["stall_share"] == 1 && outside["stall_share"] == 0 && inside["verdict"] == "slower");
    }

    void saysWhereTheSlowestEnded() {
        Runs runs{runWithCheckpoints(3, 100)};
        changeDetail(runs[0], [](RunDetail& detail) {
            LatencyAccumulator second;
            for (std::uint64_t slow = 1; slow <= 13; ++slow) {
                second.add(slow * 10'000);
            }
            detail.latency[14] = second.histogram();
        });
        VERIFY_CONTAINS(
            cardFor(runs, question::checkpoints).why,
            "The 13 slowest transactions (up to 130 ms, at 14 s) all ended in the checkpoint from 10 s to 20 s.");
    }

    void atAFixedRateTheLatencyTells() {
        Runs runs{runWithCheckpoints(4, 100)};
        runs[0].detail.reset();
        for (std::size_t second = 0; second < 120; ++second) {
            runs[0].timeline->latencyAvgMs.emplace_back(second % 30 / 10 == 1 ? 6 : 2);
        }
        VERIFY_CONTAINS(cardFor(runs, question::checkpoints).headline, "raise the average latency");
        VERIFY_CONTAINS(cardFor(runs, question::checkpoints).headline, "6 ms against 2 ms");
    }

    void autovacuumsAreTreatedAlike() {
        Runs runs{runWithCheckpoints(4, 60)};
        for (const Checkpoint& one : std::exchange(runs[0].checkpoints, {})) {
            runs[0].activities.push_back({Activity::Kind::Vacuum, *one.startEpoch, one.endEpoch, "public.orders"});
        }
        QVERIFY(cardFor(runs, question::vacuums).headline.startsWith("The autovacuums cost"));
        QCOMPARE(cardFor(runs, question::checkpoints).headline, "");

        for (Activity& vacuum : runs[0].activities) {
            vacuum.endEpoch = vacuum.startEpoch + 0.01;
        }
        QCOMPARE(cardFor(runs, question::vacuums).headline, "");
        VERIFY_CONTAINS(cardFor(runs, question::run).details.at(0).text, "autovacuums (4) were too brief");
    }

    void freeCheckpointsAreSeldomBlamed_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("lengthS");
        QTest::newRow("three short ones") << 3 << 5;
        QTest::newRow("ten short ones") << 10 << 5;
        QTest::newRow("three spread ones") << 3 << 27;
        QTest::newRow("ten spread ones") << 10 << 27;
    }
    void freeCheckpointsAreSeldomBlamed() {
        QFETCH(int, count);
        QFETCH(int, lengthS);
        constexpr unsigned trials = 400;
        unsigned blamed = 0;
        for (unsigned seed = 0; seed < trials; ++seed) {
            // The rate wanders and drifts, and now and then it stalls.
            std::mt19937 engine(seed);
            std::normal_distribution noise(0.0, 0.08);
            Run run{.timeline = Timeline{.startEpoch = 0}};
            double level = 0;
            for (int second = 0; second < 30 * count; ++second) {
                level = 0.7 * level + noise(engine);
                const double tps = 1000 * std::exp(level - second * 0.001) * (engine() % 60 == 0 ? 0.1 : 1);
                run.timeline->tps.emplace_back(tps);
                run.timeline->latencyAvgMs.emplace_back(4000 / tps);
                if (second % 30 == 2) {
                    run.checkpoints.push_back({second, second + lengthS});
                }
            }
            blamed += costOf({&run}, Logged::Checkpoint)->isCost() ? 1 : 0;
        }
        qInfo("blamed in %u of %u runs", blamed, trials);
        QVERIFY(blamed <= trials / 40);
    }

    void eachStallHasItsSuspectsOrNone() {
        std::vector<int> counts(100, 100);
        std::fill_n(counts.begin() + 20, 3, 0);
        std::fill_n(counts.begin() + 50, 4, 70);
        std::fill_n(counts.begin() + 80, 2, 0);
        Runs runs{loggedRun({}, counts)};
        const double start = *runs[0].timeline->startEpoch;
        runs[0].activities = {{Activity::Kind::LockWait, start + 20, start + 23, "ShareLock on relation 7"},
                              {Activity::Kind::Vacuum, start + 80.5, start + 80.51, "a tiny table"}};
        changeDetail(runs[0], [](RunDetail& detail) {
            detail.lanes["vmstat.bo"] = Track(100, 900.0);
            std::fill_n(detail.lanes["vmstat.bo"].begin() + 50, 4, 50'000.0);
        });

        const QString why = cardFor(runs, question::stalls).why;
        VERIFY_CONTAINS(why, QRegularExpression("The stall from 20 s to 23 s coincides with 1 .* on relation 7\\."));
        VERIFY_CONTAINS(why, "The dip to 70 tps from 50 s to 54 s coincides with vmstat.bo at 50,000 (usually 900).");
        VERIFY_CONTAINS(why, "The stall from 80 s to 82 s has no suspect");
        QVERIFY(why.endsWith("A coincidence is no proof."));
        VERIFY_CONTAINS(describeSeconds(runs[0], 50, 54), "It coincides with vmstat.bo at 50,000");
        VERIFY_CONTAINS(describeSeconds(runs[0], 5, 9), "No lane moved with it.");

        const QJsonValue run = jsonReport(runs, {})["runs"][0];
        QCOMPARE(run["incidents"][0]["suspects"][0]["kind"], "lock_wait");
        QCOMPARE(run["incidents"][1]["suspects"][0]["name"], "vmstat.bo");
        QCOMPARE(run["incidents"][2]["suspects"], QJsonArray());
        QCOMPARE(run["lanes"]["vmstat.bo"][51], 50'000);
        QCOMPARE(cardFor(runs, question::stalls, 0).why, why);

        std::fill_n(runs[0].timeline->tps.begin() + 20, 3, 100.0);
        std::fill_n(runs[0].timeline->tps.begin() + 80, 2, 100.0);
        QCOMPARE(cardOf(answersOf(runs).front()).headline,
                 "No stalls, but a dip of 4 s (50 s into the run): tps falls from 100 to 70");
    }

    void aCheckpointIsASuspectOnlyOfTheTimeThatCountsAsInIt() {
        std::vector<int> counts(100, 100);
        counts[60] = 0;
        Runs runs{loggedRun({}, counts)};
        runs[0].timeline->warmupIntervals = 50;
        const double start = *runs[0].timeline->startEpoch;
        const auto whyWithEndAt = [&](double endS) {
            runs[0].checkpoints = {{.startEpoch = start + 51, .endEpoch = start + endS}};
            return cardFor(runs, question::stalls).why;
        };

        VERIFY_CONTAINS(whyWithEndAt(60.9), "coincides with a checkpoint (they run 20% of the time)");
        VERIFY_CONTAINS(whyWithEndAt(60.1), "The stall from 60 s to 61 s has no suspect");
    }

    void aSweepReadsNoDetailThatItDoesNotTellOf() {
        Runs runs;
        std::set<int> read;
        for (int clients = 1; clients <= 30; ++clients) {
            Run& run = runs.emplace_back(runWithCheckpoints(3, clients == 7 ? 20 : 100));
            run.params[param::clients] = static_cast<double>(clients);
            run.readDetail = [&read, clients, detail = std::exchange(run.detail, nullptr)] {
                read.insert(clients);
                return detail;
            };
        }
        VERIFY_CONTAINS(cardFor(runs, question::checkpoints).headline, "(7 clients)");
        QCOMPARE(read, std::set{7});
    }

    void aMixDoesNotHideItsSlowScript() {
        Runs runs{loggedRun({}, std::vector(20, 100))};
        LatencyAccumulator writes;
        writes.add(9500);
        runs[0].perScript = {{"read.sql", 1999, 99.9, 1.4, runs[0].latency},
                             {"sql/write.sql", 1, 0.05, 9.5, writes.histogram()}};
        QCOMPARE(cardFor(runs, question::run).why,
                 "The mix hides script 2 (write.sql), whose p99 latency is 9.5 ms, or 5× that of the mix.");
        VERIFY_CONTAINS(toText(answerBlocks(answersOf(runs)), 100),
                        QRegularExpression(R"(2 \| write.sql \| +0.05 \|)"));
        VERIFY_CONTAINS(describeRun(runs[0], {}), "script 1 (read.sql): 99.9 tps");
    }
};

} // namespace cost_test

REGISTER_TEST(cost_test, CostTest)
#include "cost_test.moc"

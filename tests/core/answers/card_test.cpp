#include "core/data/keys.h"
#include "core/inputs/published.h"
#include "core/report/answer_report.h"
#include "core/report/wrap.h"
#include "core/wording/card.h"
#include "core/wording/change_text.h"
#include "core/wording/script_text.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace card_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

Card firstCard(const Runs& runs) {
    return cardOf(answersOf(runs).at(0));
}

QString terminalText(const Runs& runs) {
    return toText(answerBlocks(answersOf(runs)), 100);
}

Runs published(const QString& name) {
    Runs runs = *publishedRuns("reference:" + name);
    for (qint64 id = 0; Run & run : runs) {
        run.id = ++id;
    }
    return runs;
}

/// Three repeats, a hundredth apart.
void addRepeats(Runs& runs, const Params& params, double tps) {
    for (const double factor : {0.99, 1.0, 1.01}) {
        addRun(runs, params, tps * factor);
    }
}

Runs pairOf(double before, double after) {
    Runs runs;
    addRepeats(runs, {{param::variant, "before"}}, before);
    addRepeats(runs, {{param::variant, "after"}}, after);
    return runs;
}

Runs sweepOf(const QString& x, const std::map<double, double>& rates) {
    Runs runs;
    for (const auto& [size, tps] : rates) {
        addRun(runs, {{x, size}}, tps);
    }
    return runs;
}

} // namespace

class CardTest : public QObject {
    Q_OBJECT
private slots:
    void saysARatioAsPeopleDo_data() {
        QTest::addColumn<double>("ratio");
        QTest::addColumn<QString>("text");
        QTest::newRow("three digits") << 577.6 << "578×";
        QTest::newRow("thousands") << 12345.0 << "12,300×";
        QTest::newRow("twice") << 2.0 << "2×";
        QTest::newRow("under twice") << 1.123 << "+12.3%";
        QTest::newRow("a little less") << 0.92 << "-8%";
        QTest::newRow("far less") << 0.044 << "22.7× less";
        QTest::newRow("no change") << 0.9999 << "0%";
    }
    void saysARatioAsPeopleDo() {
        QFETCH(double, ratio);
        QFETCH(QString, text);
        QCOMPARE(changeText(ratio), text);
    }

    void bothEndsOfAnIntervalHaveOneUnit() {
        QCOMPARE(intervalText({0.797, 2.794}), "-20.3% to +179%");
        QCOMPARE(intervalText({0.4, 0.7}), "-60% to -30%");
        QCOMPARE(intervalText({1.2, 2.5}), "1.2 to 2.5×");
        QCOMPARE(intervalText({0.25, 0.4}), "2.5 to 4× less");
        QCOMPARE(intervalText({0.1, 40}), "-90% to 40×");
    }

    void answersTheMailOnPartitions() {
        QCOMPARE(terminalText(published("partitions")),
                 R"(6400 partitions make a transaction 549× slower than a plain table
  Why: For 6400 partitions, UPDATE carries 97% of the change: it takes 641 ms, against 0.54 ms with
    a plain table. UPDATE grows linearly to 400 partitions (6.1 µs each). From 800 to 6400 it grows
    quadratically.
  Caveat: Not repeated: one run each, so there is no interval. Run each point three times or more.
  Source: Sho Kato, pgsql-hackers, July 2018.

 partitions | plain (ms) | partitioned (ms) | ratio | verdict      | UPDATE (ms) | SELECT (ms)
------------+------------+------------------+-------+--------------+-------------+-------------
        100 |       0.24 |            0.937 |  3.9× | not repeated |       0.557 |       0.087
        200 |      0.258 |             1.65 |  6.4× | not repeated |        1.11 |       0.121
        400 |       0.29 |             3.29 | 11.4× | not repeated |        2.45 |        0.19
        800 |      0.355 |              8.1 | 22.8× | not repeated |        6.55 |       0.337
       1600 |      0.493 |               37 |   75× | not repeated |        31.5 |        1.62
       3200 |      0.761 |              148 |  194× | not repeated |         136 |        4.21
       6400 |       1.21 |              667 |  549× | not repeated |         641 |        7.63

* For 6400 partitions, the lock model (not measured) says that each UPDATE takes 6402 locks, if the
  server is PostgreSQL 11 or older.
)");
    }

    void aBudgetIsTheHeadline() {
        Runs runs;
        for (const auto& [variant, msEach] : {std::pair{"old", 0.02}, {"patched", 0.008}, {"new", 0.001}}) {
            for (const double partitions : {100, 200, 400, 800}) {
                addRun(runs, {{param::variant, variant}, {param::partitions, partitions}}, 1000).latencyAvgMs =
                    0.01 + msEach * partitions;
            }
        }

        QCOMPARE(cardOf(answersOf(runs, {.budgetMs = 5}).at(0)).headline,
                 "old: up to about 249 partitions stay within 5 ms; new: up to 800 partitions, the most that were run, "
                 "stay within 5 ms");
        QCOMPARE(cardOf(answersOf(published("partitions"), {.budgetMs = 5}).at(0)).headline,
                 "A budget of 5 ms runs out between 400 and 800 partitions");

        const Card roomy = cardOf(answersOf(runs, {.budgetMs = 50}).at(0));
        QCOMPARE(roomy.headline, "In each set-up: up to 800 partitions, the most that were run, stay within 50 ms");
        QVERIFY(roomy.why.startsWith(firstCard(runs).headline));
    }

    void eachLineOfAHeadlineHasItsName() {
        Runs runs;
        for (const auto& [mode, slowdown] : {std::pair{"force_custom_plan", 1.5}, {"force_generic_plan", 17.0}}) {
            addRun(runs, {{param::planCacheMode, mode}, {param::partitions, 25.0}}, 1).latencyAvgMs = 1;
            addRun(runs, {{param::planCacheMode, mode}, {param::partitions, 1600.0}}, 1).latencyAvgMs = slowdown;
        }
        QCOMPARE(firstCard(runs).headline, "With generic plan, 1600 partitions make a transaction 17× slower than 25 "
                                           "partitions; with custom plan, 50% slower");
    }

    void anIntervalWithoutAVerdictIsExplained() {
        Runs runs;
        for (const double clients : {1, 2, 4, 8}) {
            addRepeats(runs, {{param::variant, "before"}, {param::clients, clients}}, 1000);
            addRepeats(runs, {{param::variant, "after"}, {param::clients, clients}}, clients == 8 ? 1026 : 1015);
        }
        const QString text = terminalText(runs);
        VERIFY_CONTAINS(text, QRegularExpression(R"(\+0\.3% to \+5% +\| too noisy)"));
        VERIFY_CONTAINS(text, "A verdict allows for the number of points");
        QVERIFY(!terminalText(pairOf(1000, 1015)).contains("A verdict allows"));
    }

    void saysThatCommitsDidNotWait() {
        Runs runs = pairOf(100, 200);
        for (Run& run : runs) {
            run.provenance.settings["fsync"] = "off";
        }
        VERIFY_CONTAINS(terminalText(runs), "Commits did not wait for the disk (fsync=off).");

        runs.back().provenance.settings.clear();
        QVERIFY(!terminalText(runs).contains("Commits did not wait"));
    }

    void namesTheStatementsThatAllRunsShare() {
        Runs runs = pairOf(100, 200);
        for (Run& run : runs) {
            run.statements = {{"\\set aid 1"}, {"BEGIN;"}, {"update t set n = 1;"}, {"SELECT n FROM t;"}, {"END;"}};
        }
        QCOMPARE(statementsText(refsOf(runs)), "UPDATE + SELECT");

        runs.back().statements = {{"SELECT n FROM t;"}};
        QCOMPARE(statementsText(refsOf(runs)), "");
        runs.back().failure = "the server has gone";
        QCOMPARE(statementsText(refsOf(runs)), "UPDATE + SELECT");
    }

    void answersTheMailOnClients() {
        const Runs runs = published("clients");
        const Card card = firstCard(runs);
        QCOMPARE(answersOf(runs).at(0).question, question::clients);
        QCOMPARE(card.headline, "patched gives 10.6 to 31.6× the tps of unpatched, at all 9 client counts");
        QCOMPARE(card.why, "For unpatched, the rate falls by 48% from 16 to 256 clients, and so the gap widens.");
        QCOMPARE(card.caveat, "Not repeated: one run of 60 s each, so there is no interval.");
        QCOMPARE(card.details.at(0).text,
                 "patched: tps levels off at 16 clients (at best 71,700, 8.07× that of 1 client).");
    }

    void answersTheMailOnTablespaces() {
        const Runs runs = published("tablespaces");
        const std::vector<Answer> answers = answersOf(runs);
        QCOMPARE(answers.size(), 2U);
        QCOMPARE(cardOf(answers[0]).headline,
                 "19.5% of the time is stalled with 16 tablespaces, against 2.1% with 1 tablespace");
        QCOMPARE(cardOf(answers[1]).headline,
                 "16 tablespaces give 28.9% lower tps than 1 tablespace (956 → 680 tps); not repeated");
    }

    void answersBeforeAndAfter() {
        QCOMPARE(terminalText(pairOf(418, 3230)),
                 R"(after gives 7.73× the tps of before (418 → 3230 tps; 95%: 7.55 to 7.9×)

 variant |        tps | ratio | 95% interval | verdict  | runs
---------+------------+-------+--------------+----------+------
 before  |  418 ±1.0% |       |              | baseline |    3
 after   | 3230 ±1.0% | 7.73× | 7.55 to 7.9× | faster   |    3
)");
    }

    void wordsEachOutcomeOfAComparison_data() {
        QTest::addColumn<double>("after");
        QTest::addColumn<QString>("start");
        QTest::newRow("a small gain")
            << 1120.0 << "after gives 12% higher tps than before (1000 → 1120 tps; 95%: +9.5% to +14.6%)";
        QTest::newRow("a collapse") << 44.0 << "after gives 22.7× lower tps than before (1000 → 44 tps";
        QTest::newRow("no change") << 1002.0 << "after gives the same tps as before, within 3%";
        QTest::newRow("noise") << 1015.0 << "Too noisy to be sure: after gives 1.5% higher tps than before";
        QTest::newRow("no transactions") << 0.0 << "after failed or gave 0 tps, which counts as slower than before";
    }
    void wordsEachOutcomeOfAComparison() {
        QFETCH(double, after);
        QFETCH(QString, start);
        QCOMPARE(firstCard(pairOf(1000, after)).headline.left(start.size()), start);
    }

    void statesSingleRunsHoweverClose() {
        Runs runs;
        addRun(runs, {{param::variant, "old"}}, 1000);
        addRun(runs, {{param::variant, "new"}}, 1030);
        QCOMPARE(firstCard(runs).headline,
                 "About the same: new gives 3% higher tps than old (1000 → 1030 tps); not repeated");
    }

    void aLossAtOnePointComesBeforeTheGains() {
        Runs runs;
        for (const auto& [clients, gain] : {std::pair{1.0, 0.9}, {4, 1.2}, {16, 1.5}}) {
            addRepeats(runs, {{param::variant, "master"}, {param::clients, clients}}, 1000 * clients);
            addRepeats(runs, {{param::variant, "patched"}, {param::clients, clients}}, 1000 * clients * gain);
        }
        QCOMPARE(firstCard(runs).headline,
                 "patched gives 10% lower tps than master, at 1 client; patched gives 20 to 50% "
                 "higher tps than master, at 2 of 3 client counts");
    }

    void namesTheBestAndTheWorstOfSeveralCandidates() {
        Runs runs;
        for (const auto& [name, tps] : {std::pair{"master", 1000}, {"v1", 1100}, {"v2", 400}, {"v3", 2100}}) {
            addRun(runs, {{param::variant, name}}, tps);
        }
        const Card card = firstCard(runs);
        QCOMPARE(card.headline, "v2 gives 2.5× lower tps than master; v3 gives 2.1× the tps of master");
        QCOMPARE(card.details.at(0).text, "v1 gives 10% higher tps than master; not repeated.");
    }

    void aGridNamesTheSettingAndTheCell() {
        Runs runs;
        for (const auto& [buffers, gain] : {std::pair{"16MB", 1.0}, {"128MB", 1.1}, {"1GB", 1.2}}) {
            addRepeats(runs, {{"shared_buffers", buffers}, {"synchronous_commit", "on"}}, 1000 * gain);
            addRepeats(runs, {{"shared_buffers", buffers}, {"synchronous_commit", "off"}}, 3000 * gain);
        }
        const Card card = firstCard(runs);
        QCOMPARE(card.headline,
                 "synchronous_commit matters most: off gives 3× the tps of on. Best: shared_buffers=1GB, "
                 "synchronous_commit=off (3600 tps)");
        QCOMPARE(card.details.at(0).text, "shared_buffers=1GB gives 20% higher tps than shared_buffers=16MB.");
        QCOMPARE(card.table.rows.size(), 6U);
        QCOMPARE(cellNumber(card.table.rows[5][2]), pointMean(std::array{990.0, 1000.0, 1010.0}));
    }

    void aGridSaysWhenOneSettingDependsOnAnother() {
        Runs runs;
        for (const auto& [buffers, gain] : {std::pair{"16MB", 2.0}, {"1GB", 8.0}}) {
            addRepeats(runs, {{"shared_buffers", buffers}, {"synchronous_commit", "on"}}, 1000);
            addRepeats(runs, {{"shared_buffers", buffers}, {"synchronous_commit", "off"}}, 1000 * gain);
        }
        QCOMPARE(firstCard(runs).headline,
                 "The settings interact. synchronous_commit matters most: off gives 2 to 8× the tps of on. Best: "
                 "shared_buffers=1GB, synchronous_commit=off (8000 tps)");
    }

    void aSweepOfRatesSaysWhereItSaturates() {
        Runs runs;
        for (const auto& [rate, tps, ms] : {std::tuple{1000.0, 999.0, 1.0}, {2000, 1998, 1.5}, {4000, 2600, 900}}) {
            addRun(runs, {{param::rate, rate}}, tps).latencyAvgMs = ms;
        }
        QCOMPARE(firstCard(runs).headline,
                 "Keeps up with a rate of 2000 tps (average latency 1.5 ms), and saturates near 2600 tps");
    }

    void withNoPlainTableTheEndsAreCompared() {
        QCOMPARE(firstCard(sweepOf(param::partitions, {{10, 8400}, {100, 4700}, {1000, 240}})).headline,
                 "1000 partitions make a transaction 35× slower than 10 partitions");
    }

    void eachBuildIsSetAgainstItsOwnPlainTable() {
        Runs runs;
        for (const auto& [build, plain, cost] : {std::tuple{"old", 1000, 50.0}, {"new", 4000, 2.5}}) {
            addRun(runs, {{param::variant, build}, {param::scale, 10.0}}, plain);
            addRun(runs, {{param::variant, build}, {param::scale, 10.0}, {param::partitions, 10.0}}, plain);
            addRun(runs, {{param::variant, build}, {param::scale, 10.0}, {param::partitions, 800.0}}, plain / cost);
        }
        const std::vector<Answer> answers = answersOf(runs);
        QCOMPARE(cardOf(answers.at(0)).headline,
                 "800 partitions make old 50× slower than a plain table; new, 2.5× slower");
        QCOMPARE(cardOf(answers.at(1)).headline, "new gives 4 to 80× the tps of old, at all 3 partition counts");
    }

    void describesScaling_data() {
        QTest::addColumn<double>("last");
        QTest::addColumn<QString>("headline");
        QTest::newRow("rising") << 8000.0 << "tps is still rising at 16 clients (8000, 8× that of 1 client)";
        QTest::newRow("level") << 3900.0 << "tps levels off at 4 clients (at best 4000, 4× that of 1 client)";
        QTest::newRow("falling") << 2000.0
                                 << "tps peaks at 4 clients (4000, 4× that of 1 client), and loses 50% by 16 clients";
    }
    void describesScaling() {
        QFETCH(double, last);
        QFETCH(QString, headline);
        QCOMPARE(firstCard(sweepOf(param::clients, {{1, 1000}, {4, 4000}, {16, last}})).headline, headline);
    }

    void aRareRegularStallIsTheAnswer() {
        std::vector<std::pair<std::size_t, double>> stretches;
        for (int cycle = 0; cycle < 12; ++cycle) {
            stretches.insert(stretches.end(), {{300, 5000}, {3, 0}, {297, 5000}});
        }
        // A chance dip between two of them changes nothing.
        stretches.at(3) = {100, 5000};
        stretches.insert(stretches.begin() + 4, {{1, 900}, {199, 5000}});

        Runs runs;
        addRun(runs, {}, 4975).timeline = timelineOf(stretches);
        QCOMPARE(firstCard(runs).headline, "A stall of 3 s every 10 min: tps falls from 5000 to as low as 0");
    }

    void irregularStallsAreCountedAndPlaced() {
        Runs runs;
        addRun(runs, {}, 4975).timeline =
            timelineOf({{600, 5000}, {4, 0}, {1196, 5000}, {9, 0}, {4191, 5000}, {3, 0}, {1197, 5000}});
        QCOMPARE(firstCard(runs).headline, "3 stalls of up to 9 s, 16 s in all: tps falls from 5000 to as low as 0");
    }

    void aSlowVariantIsNotStalled() {
        Runs runs;
        addRun(runs, {{param::variant, "slow"}}, 500).timeline = timelineOf({{15, 480}, {30, 520}, {15, 480}});
        addRun(runs, {{param::variant, "fast"}}, 950).timeline = timelineOf({{30, 1000}, {3, 0}, {27, 1000}});
        QCOMPARE(firstCard(runs).headline,
                 "One stall of 3 s (30 s into the run) with fast, against no stall with slow");
    }

    void aShortRunCountsOnlyIfItStops() {
        Runs runs;
        addRun(runs, {}, 600).timeline = timelineOf({{2, 1000}, {2, 0}, {2, 1000}});
        QCOMPARE(firstCard(runs).headline, "One stall of 2 s (2 s into the run): tps falls from 1000 to 0");
        runs[0].timeline = timelineOf({{1, 400}, {5, 1000}});
        QCOMPARE(answersOf(runs).size(), 1U);
    }

    void aPointIsNamedForWhatItLacks() {
        Runs runs;
        addRun(runs, {}, 900);
        addRun(runs, {{"pooler", "pgbouncer"}}, 300);
        QCOMPARE(firstCard(runs).headline, "no pooler gives 3× the tps of pooler=pgbouncer");
    }

    void aSingleRunGetsItsFigures() {
        Runs runs;
        Run& run = addRun(runs, {{param::clients, 16.0}}, 17674.2);
        run.latencyAvgMs = 0.905;
        run.statements = {{"UPDATE t SET a = 1", 0.7}, {"END", 0.2}};
        const Card card = firstCard(runs);
        QCOMPARE(card.headline, "17,700 tps, average latency 0.905 ms (16 clients)");
        QCOMPARE(card.why, "UPDATE t takes 78% of the time (0.7 ms).");

        run.latencyAvgMs = 20;
        QCOMPARE(firstCard(runs).why, "");
    }

    void aMetricWithNoDirectionGetsNoVerdict() {
        Runs runs = pairOf(100, 300);
        for (Run& run : runs) {
            run.metrics["widgets"] = *std::exchange(run.tps, {});
        }
        const Card card = firstCard(runs);
        QVERIFY2(card.headline.startsWith("after gives 3× the widgets of before"), qPrintable(card.headline));
        QCOMPARE(card.advice, "Say which with --better widgets=higher or --better widgets=lower.");
        QCOMPARE(cellText(card.table.rows.at(1).at(4)), "differs");
    }

    /// Whatever the shape of a table, it gets an answer, each point gets a row, and the text keeps its width.
    void anyTableIsAnswered() {
        const std::map<QString, std::vector<ParamValue>> levels{{param::variant, {"master", "a b", "%1"}},
                                                                {param::clients, {1.0, 8.0, 64.0}},
                                                                {param::partitions, {0.0, 1.0, 500.0}},
                                                                {param::scale, {1.0, 500.0}},
                                                                {param::rate, {100.0, 900.0}},
                                                                {"work_mem", {"4MB", "1GB", "auto"}}};
        std::mt19937 random(1);
        for (int trial = 0; trial < 1500; ++trial) {
            const auto used = random();
            Runs runs;
            for (auto count = 1 + (random() % 14); count > 0; --count) {
                Params params;
                for (unsigned bit = 0; const auto& [key, values] : levels) {
                    if (((used >> bit++) & 1U) != 0 && random() % 8 != 0) {
                        params[key] = values[random() % values.size()];
                    }
                }
                Run& run = addRun(runs, params, random() % 10 == 0 ? 0 : static_cast<double>(1 + (random() % 9000)));
                run.latencyAvgMs = random() % 3 == 0 ? std::optional(1 / (1 + *run.tps)) : std::nullopt;
                run.timeline = random() % 4 == 0 ? std::optional(timelineOf({{20, *run.tps}, {2, 0}})) : std::nullopt;
                if (random() % 12 == 0) {
                    run = {.id = run.id, .params = params, .failure = "it crashed"};
                }
            }

            const std::vector<Answer> answers = answersOf(runs);
            const QString text = toText(answerBlocks(answers), mailWidth) + toText(mailBlocks(runs, {}), mailWidth);
            QVERIFY(!answers.empty() && !cardOf(answers.front()).headline.isEmpty());
            QVERIFY2(!text.contains(QRegularExpression(R"(\b(nan|inf)\b| 0\.\d+×)")), qPrintable(text));
            QVERIFY2(columnsOf(std::ranges::max(text.split(u'\n'), {}, columnsOf)) <= mailWidth, qPrintable(text));
            QVERIFY2(2 * cardOf(answers.front()).table.rows.size() >= answers.front().design->points.size(),
                     qPrintable(text));
        }
    }
};

} // namespace card_test

REGISTER_TEST(card_test, CardTest)
#include "card_test.moc"

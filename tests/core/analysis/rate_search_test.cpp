#include "core/answers/answer.h"
#include "core/data/keys.h"
#include "core/wording/card.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"

#include <random>

namespace rate_search_test {

using namespace benchscope;

namespace {

constexpr double capacity = 10'000;
const LatencyLimit tenMs{"p99_ms", 10};

/// Runs a search against a queue whose p99 is `latencyAt` a rate. 0 stands for no fixed rate.
Runs search(const std::function<double(double)>& latencyAt) {
    Runs runs;
    for (std::optional<double> rate = 0; rate; rate = nextRate(rateCurves(refsOf(runs), tenMs).front(), 60, 2)) {
        Run& run = runs.emplace_back(Run{.id = std::ssize(runs) + 1, .params = {{"clients", 8.0}}});
        run.tps = *rate > 0 ? std::min(*rate, capacity) : capacity;
        run.metrics["p99_ms"] = latencyAt(*rate);
        run.provenance.facts[fact::rateSearch] = tenMs.text();
        if (*rate > 0) {
            run.params["rate"] = *rate;
        }
    }
    return runs;
}

double highestOf(const Runs& runs) {
    const std::vector<RateCurve> curves = rateCurves(refsOf(runs), tenMs);
    return curves.front().highest() ? curves.front().highest()->rate : 0;
}

} // namespace

class RateSearchTest : public QObject {
    Q_OBJECT
private slots:
    void findsTheRateInAboutADozenRuns() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const double truth = capacity * std::uniform_real_distribution(0.03, 0.99)(random);
            const Runs runs = search([&](double rate) { return 10 * std::pow(rate / truth, 3); });
            QVERIFY(runs.size() <= 14);
            QVERIFY2(highestOf(runs) <= truth && highestOf(runs) > 0.94 * truth, qPrintable(QString::number(truth)));
        }
    }

    void oneDisturbedLowRateDoesNotHideTheAnswer() {
        const Runs runs = search([](double rate) { return rate == 2500 ? 80 : rate / 800; });
        COMPARE_NEAR(highestOf(runs), 7850, 150);
        VERIFY_CONTAINS(cardOf(answersOf(runs).at(0)).caveat, "The lower rate of 2500 tps missed the limit");
    }

    void aRateThatHeldByLuckIsNotTheAnswer() {
        std::set<double> tried;
        const Runs runs =
            search([&](double rate) { return rate == 9000 && tried.insert(rate).second ? 9 : rate / 800; });
        QVERIFY(highestOf(runs) > 7000 && highestOf(runs) <= 8000);
    }

    void aSearchThatWasCutShortSaysSo() {
        Runs runs = search([](double rate) { return rate / 800; });
        runs.resize(3);
        VERIFY_CONTAINS(cardOf(answersOf(runs).at(0)).caveat, "ended before it had confirmed 5000 tps");
    }

    void aRateThatWasNotReachedDoesNotHold() {
        const double highest = highestOf(search([](double) { return 1; }));
        QVERIFY(highest >= 0.95 * capacity && highest <= capacity / 0.95);
    }

    void saysIfEvenTheLowestRateMisses() {
        const Runs runs = search([](double) { return 25; });
        const std::vector<Answer> answers = answersOf(runs);
        QCOMPARE(answers.size(), 1);
        QCOMPARE(cardOf(answers.front()).headline,
                 "Even the lowest rate, 39 tps, misses the limit of 10 ms for the p99 latency");
    }

    void aBudgetMakesTheAnswerOfAnySweepAndNeverExtrapolates() {
        Runs runs;
        for (const double rate : {2000.0, 4000.0, 6000.0}) {
            runs.push_back({.params = {{"rate", rate}}, .tps = rate, .metrics = {{"p99_ms", rate / 1000}}});
        }
        QCOMPARE(cardOf(answersOf(runs, {.budgetMs = 10}).at(0)).headline,
                 "p99 latency stays within 10 ms up to 6000 tps, the highest rate that was tried");
        QCOMPARE(cardOf(answersOf(runs, {.budgetMs = 5}).at(0)).headline,
                 "p99 latency stays within 5 ms up to 4000 tps");
    }
};

} // namespace rate_search_test

REGISTER_TEST(rate_search_test, RateSearchTest)
#include "rate_search_test.moc"

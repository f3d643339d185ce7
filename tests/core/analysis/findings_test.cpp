#include "core/data/keys.h"
#include "core/findings/findings.h"
#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace findings_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

std::vector<Finding> ofKind(const Runs& runs, const QString& kind) {
    std::vector<Finding> found = findings(runs);
    std::erase_if(found, [&](const Finding& finding) { return finding.kind != kind; });
    return found;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void answersTheThreeMailsAtOnce() {
        Runs runs;
        for (const QString& name : referenceNames()) {
            const Runs published = *publishedRuns(name);
            runs.insert(runs.end(), published.begin(), published.end());
        }
        for (qint64 id = 0; Run & run : runs) {
            run.id = ++id;
        }
        const Finding steepest = ofKind(runs, "growth").front();
        VERIFY_CONTAINS(steepest.sentence, "UPDATE grows linearly to 400 partitions");
        QCOMPARE(steepest.runIds.size(), 7U);
        QCOMPARE(steepest.chart, "partitions");
        QVERIFY(steepest.marked == std::pair(400.0, 800.0));
        VERIFY_CONTAINS(ofKind(runs, "scalability").front().sentence, "tps stops scaling at");
        VERIFY_CONTAINS(ofKind(runs, "stalls").front().sentence, "19.5% of the time");
        QCOMPARE(findings(runs).front().kind, "validity");
        for (const Finding& finding : findings(runs)) {
            QVERIFY2(finding.evidence.contains("Source: ") && !finding.runIds.empty(), qPrintable(finding.sentence));
        }
    }

    void saysNothingRatherThanSomethingWeak() {
        Runs runs;
        addRun(runs, {{param::variant, "a"}, {param::clients, 4.0}}, 1000).timeline = timelineOf({{60, 1000}});
        addRun(runs, {{param::variant, "b"}, {param::clients, 4.0}}, 1080).timeline = timelineOf({{60, 1080}});
        for (const auto& [scale, tps] : {std::pair{10.0, 500}, {20, 90}, {40, 800}, {80, 60}, {160, 700}}) {
            addRun(runs, {{param::scale, scale}}, tps);
        }
        QCOMPARE(findings(runs).size(), 0U);
        QCOMPARE(findings({}).size(), 0U);
    }

    void noisyPointsGetNoLaw() {
        const auto findingsFor = [](const std::vector<double>& latencies) {
            Runs runs;
            for (const double latency : latencies) {
                addRun(runs, {{param::scale, 50 * std::exp2(runs.size())}}, 1).latencyAvgMs = latency;
            }
            return ofKind(runs, "growth");
        };
        QCOMPARE(findingsFor({0.092, 0.110, 0.085, 0.075, 0.118}).size(), 0U);
        VERIFY_CONTAINS(findingsFor({0.098, 0.161, 0.221, 0.285, 0.452}).at(0).sentence, "too noisy to name the law");
        VERIFY_CONTAINS(findingsFor({0.083, 0.081, 0.083, 0.110, 0.126}).at(0).sentence, "too noisy");
        VERIFY_CONTAINS(findingsFor({0.074, 0.080, 0.076, 0.083, 0.121}).at(0).sentence, "too noisy");
        VERIFY_CONTAINS(findingsFor({1.5, 5.1, 4.4, 48, 289}).at(0).sentence,
                        "faster than linearly, by a factor of 193");
    }

    void aSlowVariantIsNotStalled() {
        Runs runs;
        addRun(runs, {{param::variant, "slow"}}, 500).timeline = timelineOf({{15, 480}, {30, 520}, {15, 480}});
        addRun(runs, {{param::variant, "fast"}}, 1000).timeline = timelineOf({{30, 1000}, {3, 0}, {27, 1000}});
        const auto stalls = ofKind(runs, "stalls");
        QCOMPARE(stalls.size(), 1U);
        VERIFY_CONTAINS(stalls.front().sentence, "fast: 5.0% of the time");
        QVERIFY(stalls.front().marked == std::pair(30.0, 33.0));
    }

    void comparesWhateverWasInterleaved() {
        Noise noise(0.01, 1);
        Runs runs = interleavedSweep({8}, 4, 1.5, noise);
        for (Run& run : runs) {
            run.params["jit"] = textParam(run.params, param::variant) == "master" ? "on" : "off";
            run.params.erase(param::variant);
        }
        VERIFY_CONTAINS(ofKind(runs, "comparison").at(0).sentence, "jit=off is faster than jit=on, with 1.");
    }

    void staysShortOnAThousandRuns() {
        Noise noise(0.02, 1);
        Runs runs;
        for (int number = 0; number < 1000; ++number) {
            const double clients = std::exp2(number % 5);
            const double partitions = 100 * std::exp2(number / 5 % 5);
            Run& run = addRun(runs,
                              {{param::clients, clients},
                               {param::partitions, partitions},
                               {param::variant, QString::number(number / 25 % 20)}},
                              1e6 * std::sqrt(clients) / partitions * noise());
            run.metrics[metric::durationS] = 2;
        }
        runs.front().excluded = true;
        const auto found = findings(runs);
        QVERIFY(found.size() <= 25);
        QCOMPARE(found[0].runIds.size(), 999U);
        QCOMPARE(found[1].kind, "comparison");
    }
};

} // namespace findings_test

REGISTER_TEST(findings_test, FindingsTest)
#include "findings_test.moc"

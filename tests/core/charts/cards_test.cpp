#include "core/charts/answer_panel.h"
#include "core/charts/overview.h"
#include "core/charts/report_figures.h"
#include "core/charts/timeline_panel.h"
#include "core/inputs/inputs.h"
#include "core/inputs/published.h"
#include "core/wording/card.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

#include <set>

namespace cards_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

Figure overviewOf(const Runs& runs) {
    return overviewFigure(runs, {.styles = SeriesStyles(runs)});
}

Runs twoBuilds() {
    return readInputs({sourcePath("tests/fixtures/two-builds.benchscope")})->runs;
}

QStringList endNames(const ChartSpec& chart) {
    QStringList names;
    for (const ChartSeries& series : chart.series) {
        names << series.end.name;
    }
    return names;
}

const ChartSeries& lineNamed(const ChartSpec& chart, const QString& name) {
    return chart.series.at(static_cast<std::size_t>(endNames(chart).indexOf(name)));
}

} // namespace

class CardsTest : public QObject {
    Q_OBJECT
private slots:
    void theExampleOpensOnOneCardForEachExperiment() {
        const Runs runs = readInputs({sourcePath("resources/example/example.benchscope")})->runs;
        QStringList topics;
        std::ranges::transform(overviewOf(runs), std::back_inserter(topics), &Panel::topic);
        QCOMPARE(topics.join("; "), "Latency by partitions; Throughput by clients; Per-second tps (slow-disks)");
        QVERIFY(std::ranges::none_of(overviewOf(runs), &QString::isEmpty, &Panel::why));

        // Two builds and two counts of tablespaces have four colours.
        const SeriesStyles styles(runs);
        const auto colours = std::views::values(styles.colours());
        QCOMPARE(std::set(colours.begin(), colours.end()).size(), 4U);
    }

    void aCardHasTheWordsOfItsAnswer() {
        const Runs runs = *publishedRuns("reference:clients");
        const Answer answer = answersOf(runs).front();
        const Panel panel = answerPanel(answer, {});
        QCOMPARE(panel.title, cardOf(answer).headline);
        QCOMPARE(panel.topic, "Throughput by clients");
        QVERIFY(panel.caveat.startsWith(cardOf(answer).caveat));

        // A card draws no fits.
        const ChartSpec& chart = panel.charts.at(0);
        QCOMPARE(endNames(chart), QStringList({"unpatched", "patched"}));
        QCOMPARE(chart.series[1].end.value, "66,500 tps");
        QCOMPARE(chart.series[1].points.at(4).ratio->text, "17.1×");
        QCOMPARE(chart.series[1].points.at(7).note, "peak 71,700");
    }

    void eachFactorHasItsChannel() {
        const Figure figure = overviewOf(twoBuilds());
        const std::vector<ChartSpec>& multiples = figure.at(0).charts;
        QCOMPARE(multiples.size(), 2);
        QCOMPARE(multiples[0].title, "simple");
        QCOMPARE(multiples[0].y.key, multiples[1].y.key);
        QCOMPARE(lineNamed(multiples[0], "PG 11").points.back().ratio->text, "578×");
        QCOMPARE(lineNamed(multiples[1], "plain tables").colour, greyColour);

        const ChartSeries& generic = lineNamed(multiples[1], "PG 18, generic plan");
        QCOMPARE(generic.colour, 1);
        QCOMPARE(generic.marker, 1);
        QCOMPARE(lineNamed(multiples[1], "PG 18").marker, 0);
        QCOMPARE(lineNamed(figure.at(1).charts.at(0), "PG 18").colour, 1);
        for (const ChartSpec& histogram : figure.at(2).charts) {
            QCOMPARE(histogram.series.at(0).colour, histogram.title.startsWith("PG 18") ? 1 : 0);
        }
    }

    void theEndsOfLinesHaveOneUnit() {
        Runs runs;
        for (const auto& [variant, msEach] : {std::pair{"slow", 2.5}, {"fast", 0.00005}}) {
            for (const double partitions : {100, 200, 400, 800}) {
                addRun(runs, {{param::variant, variant}, {param::partitions, partitions}}, 1000).latencyAvgMs =
                    msEach * partitions;
            }
        }

        const ChartSpec chart = overviewOf(runs).at(0).charts.at(0);
        QCOMPARE(lineNamed(chart, "slow").end.value.section(" · ", 0, 0), "2000 ms");
        QCOMPARE(lineNamed(chart, "fast").end.value.section(" · ", 0, 0), "0.04 ms");

        const ChartSpec budgeted = partitionsPanel(runs, {.budgetMs = 601}).charts.at(0);
        QCOMPARE(lineNamed(budgeted, "slow").end.value.section(" · ", 0, 0), "about 240 partitions");
        QCOMPARE(lineNamed(budgeted, "fast").end.value, "at least 800 partitions");
    }

    void aTableOfNoPartitionsIsALevel() {
        Runs runs;
        for (const double partitions : {0, 10, 100, 1000}) {
            addRun(runs, {{param::partitions, partitions}}, 1000 - 0.9 * partitions);
        }
        const ChartSpec chart = overviewOf(runs).at(0).charts.at(0);
        QCOMPARE(chart.x.scale, Scale::Log);
        const ChartSeries& plain = lineNamed(chart, "plain table");
        QCOMPARE(plain.mark, Mark::Curve);
        QCOMPARE(plain.points.back().y, 1000);
        QCOMPARE(chart.series.at(0).points.back().ratio->text, "10×");
        QCOMPARE(chart.series.at(0).points.back().bracketTo(), 1000);
    }

    void onePartitionCountIsNoSweep() {
        Runs runs;
        addRun(runs, {{param::partitions, 0.0}}, 100);
        addRun(runs, {{param::partitions, 10.0}}, 80);
        const ChartSpec chart = overviewOf(runs).at(0).charts.at(0);
        QCOMPARE(chart.y.ticks.at(0).label, "10 partitions");
        QCOMPARE(chart.y.ticks.at(1).label, "plain table");
        QCOMPARE(endNames(chart), QStringList({"80 tps · -20%", "100 tps"}));
    }

    void twoSidesAreRowsOfDots() {
        Runs runs;
        for (const double tps : {90, 100, 110}) {
            addRun(runs, {{param::variant, QString("after")}, {param::clients, 8.0}}, 7 * tps);
            addRun(runs, {{param::variant, QString("before")}, {param::clients, 8.0}}, tps);
        }
        const Figure figure = overviewOf(runs);
        QCOMPARE(figure.size(), 1);
        const ChartSpec& chart = figure[0].charts.at(0);
        QCOMPARE(chart.y.ticks.at(0).label, "before");
        QCOMPARE(endNames(chart), QStringList({"99.7 tps", "698 tps · 7×"}));
        QVERIFY(chart.series[1].points.at(0).repeats == (std::vector<double>{630, 700, 770}));

        // One client count is no sweep.
        QCOMPARE(clientsPanel(runs, {}).charts.at(0).series.at(0).mark, Mark::Row);
    }

    void aGridIsRankedAndColouredByTheSettingThatMatters() {
        Runs runs;
        for (const auto& [compression, gain] : {std::pair("off", 1.0), {"lz4", 1.05}}) {
            for (const auto& [commit, tps] : {std::pair("on", 2000), {"off", 8000}}) {
                addRun(runs, {{"compression", QString(compression)}, {"synchronous_commit", QString(commit)}},
                       gain * tps);
            }
        }
        const ChartSpec chart = overviewOf(runs).at(0).charts.at(0);
        QCOMPARE(chart.y.ticks.at(0).label, "compression=lz4, synchronous_commit=off");
        QCOMPARE(chart.series.at(0).colour, chart.series.at(1).colour);
        QVERIFY(chart.series.at(1).colour != chart.series.at(2).colour);
        QCOMPARE(chart.series.at(3).end.name, "2000 tps · 4.2× less");
    }

    void rareStallsAreShadedOnTheTimeline() {
        std::vector<std::pair<std::size_t, double>> stretches;
        for (int period = 0; period < 12; ++period) {
            stretches.insert(stretches.end(), {{300, 4000}, {3, 0}, {297, 4000}});
        }
        Runs runs;
        addRun(runs, {}, 3980).timeline = timelineOf(stretches);
        const ChartSpec chart = overviewOf(runs).at(0).charts.at(0);
        QCOMPARE(chart.bands.size(), 12);
        QVERIFY(chart.bands[1].range == (Range{900, 903}));
        QCOMPARE(chart.bands[1].label, "stalled: at or under 2000 tps");
    }

    void theWaitsOnATimelineAreThoseOfTheRunThatStalled() {
        Runs runs;
        addRun(runs, {{param::variant, "calm"}}, 900).timeline = timelineOf({{60, 900}});
        addRun(runs, {{param::variant, "stalled"}}, 750).timeline = timelineOf({{20, 900}, {10, 0}, {30, 900}});
        for (Run& run : runs) {
            changeDetail(run).waits["CPU"] = Track(60, 1.0);
        }

        const Panel timeline = timelinePanel(runs, {});
        QCOMPARE(timeline.charts.at(0).series.at(0).label, "calm");
        QCOMPARE(timeline.charts.at(1).title, "waits: stalled");
    }

    void ofManyRepeatsATimelineHasTheWorst() {
        Runs runs;
        for (const char* variant : {"a", "b", "c"}) {
            for (const double lowest : {800, 10, 700}) {
                addRun(runs, {{param::variant, variant}}, 900).timeline =
                    timelineOf({{30, 900}, {1, lowest}, {30, 900}});
            }
        }

        const Panel timeline = timelinePanel(runs, {});
        QStringList labels;
        std::ranges::transform(timeline.charts.at(0).series, std::back_inserter(labels), &ChartSeries::label);
        QCOMPARE(labels, QStringList({"a, run 2", "b, run 5", "c, run 8"}));
        VERIFY_CONTAINS(timeline.notes.join(u' '), "Of repeats");
        QCOMPARE(timelinePanel(runs, {.drawsAll = true}).charts.at(0).series.size(), runs.size());
    }

    void aShortTimelineGetsAHistogramWithAPlainTitle() {
        Runs runs;
        for (const double clients : {1, 2}) {
            addRun(runs, {{param::clients, clients}}, 100 * clients).timeline = timelineOf({{6, 100 * clients}});
        }
        const Figure figure = overviewOf(runs);
        QCOMPARE(figure.at(1).title, "Per-second tps");
        QCOMPARE(figure[1].charts.at(1).remark, "median 200 tps, no stalls");
    }

    void oneRunHasItsFiguresAndStatements() {
        const Runs runs{
            {.tps = 3230.4, .latencyAvgMs = 2.477, .statements = {{"UPDATE t SET a = 1", 1.5}, {"END", 0.9}}}};
        const Panel panel = overviewOf(runs).at(0);
        QCOMPARE(panel.figures.at(0).value, "3230 tps");
        QCOMPARE(panel.figures.at(1).value, "2.48 ms");
        QCOMPARE(endNames(panel.charts.at(0)), QStringList({"1.5 ms", "0.9 ms"}));
    }

    void theLeadingAnswerIsAlwaysAmongTheThreeCards() {
        Runs runs = twoBuilds();
        for (const auto& [variant, tps] : {std::pair("old", 1), {"new", 100'000}}) {
            addRun(runs, {{param::experiment, QString("index")}, {param::variant, QString(variant)}}, tps).id += 1000;
        }
        const Figure figure = overviewOf(runs);
        QCOMPARE(figure.size(), 3);
        QVERIFY(figure[0].leads);
        VERIFY_CONTAINS(figure[0].topic, "(index)");
        QCOMPARE(figure[1].topic, "Latency by partitions");
    }

    void aReportsTimelineHasNoNearlyBlankLane() {
        Runs runs;
        addRun(runs, {{param::variant, QString("short")}}, 100).timeline = timelineOf({{20, 100}});
        runs.back().timeline->latencyAvgMs = Track(20, 1);
        addRun(runs, {{param::variant, QString("long")}}, 100).timeline = timelineOf({{600, 100}});
        runs.back().timeline->latencyAvgMs = Track(10, 1);
        const Panel timeline = reportFigures(runs, {}).further.at(0);
        QCOMPARE(timeline.charts.size(), 1);
        QCOMPARE(timeline.charts[0].series.size(), 1);
        QCOMPARE(timeline.charts[0].series[0].samples.y.size(), 600);
    }

    void publishedFiguresStandBesideMeasurementsAndSaySo() {
        Runs runs = readInputs({"reference:clients"})->runs;
        for (const double clients : {1, 4, 16}) {
            addRun(runs, {{param::variant, QString("mine")}, {param::clients, clients}}, 1000 * clients);
        }
        const Figure figure = overviewOf(runs);
        QCOMPARE(figure.size(), 1);
        QCOMPARE(figure[0].charts.size(), 1);
        QCOMPARE(endNames(figure[0].charts[0]), QStringList({"mine", "unpatched (published)", "patched (published)"}));
    }
};

} // namespace cards_test

REGISTER_TEST(cards_test, CardsTest)
#include "cards_test.moc"

#include "core/charts/axis_scale.h"
#include "core/charts/catalogue.h"
#include "core/charts/explore_panel.h"
#include "core/charts/histogram_panel.h"
#include "core/charts/overview.h"
#include "core/charts/percentile_panel.h"
#include "core/charts/thinning.h"
#include "core/charts/timeline_panel.h"
#include "core/inputs/inputs.h"
#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"

#include <random>

namespace chart_builders_test {

using namespace benchscope;

namespace {

const ChartOptions noFits{.fits = false};

Runs allPublished() {
    return readInputs(referenceNames())->runs;
}

QStringList tickLabels(const std::vector<Tick>& ticks) {
    QStringList labels;
    std::ranges::transform(ticks, std::back_inserter(labels), &Tick::label);
    return labels;
}

const ChartSeries& seriesCalled(const ChartSpec& chart, const QString& label) {
    return chart.series.at(
        static_cast<std::size_t>(std::ranges::find(chart.series, label, &ChartSeries::label) - chart.series.begin()));
}

} // namespace

class ChartBuildersTest : public QObject {
    Q_OBJECT
private slots:
    void theLatencyModelIsDrawnOverTheRuns() {
        const ChartKind kind = chartKind("latency-model").value();
        VERIFY_CONTAINS(kind.build({}, {}).front().charts.front().emptyText, "three or more");

        const Panel panel = kind.build(publishedRuns("reference:partitions").value(), {}).front();
        QCOMPARE(panel.charts.size(), 3U);
        const std::vector<ChartSeries>& series = panel.charts.front().series;
        QCOMPARE(series.at(0).origin, Origin::Published);
        QCOMPARE(series.at(1).origin, Origin::Modelled);
        QCOMPARE(series.at(2).label, "left out (predicted)");
    }

    void eachMailGoesToItsOwnChart() {
        const Figure figure = overviewFigure(allPublished(), {});
        const ChartSpec& partitions = figure.at(0).charts.at(0);
        QCOMPARE(partitions.series.size(), 5);
        QCOMPARE(tickLabels(partitions.x.ticks).join(u' '), "100 200 400 800 1600 3200 6400");
        QCOMPARE(seriesCalled(partitions, "UPDATE, partitioned (published)").points.back().y, 640.879);
        const ChartSeries& plain = seriesCalled(partitions, "unpartitioned (published)");
        QCOMPARE(plain.colour, greyColour);
        QCOMPARE(plain.points.front().x, 100);
        QCOMPARE(figure.at(1).charts.at(0).series.size(), 2);
        VERIFY_CONTAINS(figure.at(1).notes.join(u' '), "Sho Kato");
        VERIFY_CONTAINS(figure.at(1).subtitle, "published figures");
        QCOMPARE(figure.at(2).charts.at(0).series.at(0).mark, Mark::Box);
    }

    void aStatedSummaryIsABoxWithItsOwnThreshold() {
        const Panel panel = histogramPanel(allPublished(), {.stallTps = 50});
        QCOMPARE(panel.charts.size(), 2);
        QCOMPARE(panel.charts[1].series.at(0).mark, Mark::Box);
        QCOMPARE(panel.charts[1].remark, "median 371 tps, 19.5% stalled");
        QCOMPARE(panel.charts[1].bands.at(0).label, "stalled: at or under 300 tps");
        VERIFY_CONTAINS(panel.charts[1].series[0].points.at(0).tooltip,
                        "679.6 ± 750.4 [0.0, 317.0, 371.0, 438.5, 2724.0] 19.5%");
    }

    void theStallBandIsDrawnOnlyWhereSomeRunStalls() {
        const Run steady = test::loggedRun({{"variant", "a"}}, {100, 100, 100});
        const Run stalling = test::loggedRun({{"variant", "b"}}, {100, 100, 0});
        QCOMPARE(histogramPanel(Runs{steady}, {}).charts.at(0).bands.size(), 0);
        QCOMPARE(histogramPanel(Runs{steady, stalling}, {}).charts.at(0).bands.size(), 1);
    }

    void histogramsShareBinsAndThresholdAndPoolRepeats() {
        const Runs runs{test::loggedRun({{"variant", "a"}}, {100, 100, 0}), test::loggedRun({{"variant", "a"}}, {100}),
                        test::loggedRun({{"variant", "b"}}, {400, 420, 440})};
        const Panel panel = histogramPanel(runs, {});
        QCOMPARE(panel.charts.size(), 2);
        QVERIFY(panel.charts[0].x.range == panel.charts[1].x.range);
        QCOMPARE(panel.charts[0].series[0].barWidth, panel.charts[1].series[0].barWidth);
        QCOMPARE(panel.charts[1].bands.at(0).range.to, 50);
        QCOMPARE(panel.charts[0].series[0].points.front().y, 25);
        QCOMPARE(panel.charts[0].remark, "median 100 tps, 25% stalled");
    }

    void aRangeNarrowsHistogramAndPercentiles() {
        const Runs runs{test::loggedRun({}, {500, 500, 5, 5, 500})};
        const ChartOptions stalled{.seconds = Range{2, 4}};
        QCOMPARE(histogramPanel(runs, stalled).charts[0].remark, "median 5 tps, 100% stalled");
        const auto points = percentilePanel(runs, stalled).charts[0].series[0].points;
        COMPARE_NEAR(points.front().y, 120, 1.2);
        // Ten transactions reach the 90th percentile and no further.
        QCOMPARE(points.size(), 3);
        QVERIFY(secondsWithin(*runs[0].timeline, {0, 10}) == (std::vector<Range>{{2, 4}}));
    }

    void repeatsBecomeAMeanWithDots() {
        const Runs runs{{.id = 1, .params = {{"clients", 1.0}}, .tps = 90},
                        {.id = 2, .params = {{"clients", 1.0}}, .tps = 110},
                        {.id = 3, .params = {{"clients", 2.0}}, .tps = 150}};
        const ChartPoint point = clientsPanel(runs, noFits).charts[0].series.at(0).points.at(0);
        COMPARE_NEAR(point.y, std::sqrt(90 * 110), 1e-9);
        QVERIFY(point.repeats == (std::vector<double>{90, 110}));
        QCOMPARE(point.runIds.size(), 2);
    }

    void aSeriesKeepsItsColourWhenOthersAreUnchecked() {
        const Runs runs = *publishedRuns("reference:clients");
        const ChartOptions options{.fits = false, .styles = SeriesStyles(runs)};
        const int before = seriesCalled(clientsPanel(runs, options).charts[0], "patched (published)").colour;
        QCOMPARE(before, 1);
        QCOMPARE(clientsPanel(std::span(runs).last(9), options).charts[0].series.at(0).colour, before);
    }

    void exploresRatiosAndWords() {
        const Runs runs = *publishedRuns("reference:clients");
        const Panel ratios = explorePanel(runs, {.x = "clients", .baseline = "unpatched (published)"});
        COMPARE_NEAR(seriesCalled(ratios.charts[0], "patched (published)").points[4].y, 68794.0 / 4030, 1e-9);
        QCOMPARE(tickLabels(explorePanel(runs, {.x = "variant"}).charts[0].x.ticks),
                 QStringList({"unpatched", "patched"}));
        VERIFY_CONTAINS(drawablePanels({explorePanel(runs, {.x = "disks"})}).error().sentence(), "\"disks\"");
    }

    void ratiosOfUnpartitionedTablesStandAtTheirScale() {
        Runs runs;
        for (const QString variant : {"a", "b"}) {
            for (const QString& size : {param::partitions, param::scale}) {
                for (const double count : {10.0, 100.0}) {
                    runs.push_back({.id = std::ssize(runs) + 1,
                                    .params = {{"variant", variant}, {size, count}},
                                    .tps = 1 + runs.size()});
                }
            }
        }
        const ChartSpec chart = chartKind("compare")->build(runs, {}).at(0).charts.at(0);
        QCOMPARE(tickLabels(chart.x.ticks), QStringList({"10", "100"}));
        QCOMPARE(seriesCalled(chart, "b, unpartitioned").points.size(), 2);
    }

    void aTimelineLeavesOutPartialSecondsAndPlacesCheckpoints() {
        Run run = test::loggedRun({}, {20, 500, 0, 500, 20});
        run.timeline->partialFirst = true;
        run.checkpoints = {{.startEpoch = *run.timeline->startEpoch + 1.5, .endEpoch = *run.timeline->startEpoch + 3}};
        const Panel panel = timelinePanel({&run, 1}, {});
        const SampleValues& tps = panel.charts.at(0).series.at(0).samples.y;
        QVERIFY(std::isnan(tps[0]) && std::isnan(panel.charts.at(1).series.at(0).samples.y[0]));
        QCOMPARE(tps[2], 0);
        QVERIFY(panel.charts[0].bands.at(0).range == (Range{1.5, 3}));
        const std::vector<float>& cells = panel.charts.at(2).heatMap->counts;
        QCOMPARE(std::reduce(cells.begin(), cells.end()), 1040);
    }

    void eachRunsCheckpointsHaveItsColour() {
        Runs runs{test::loggedRun({{"variant", "a"}}, {50, 50, 50}), test::loggedRun({{"variant", "b"}}, {60, 60, 60})};
        for (double second = 0; Run & run : runs) {
            const double start = *run.timeline->startEpoch + second++;
            run.checkpoints = {{.startEpoch = start, .endEpoch = start + 1}};
        }
        const Panel panel = timelinePanel(runs, {});
        const ChartSpec& tps = panel.charts.at(0);
        QVERIFY(tps.bands.at(1).range == (Range{1, 2}));
        QCOMPARE(tps.bands.at(1).colour, seriesCalled(tps, "b").colour);
        // The heat map is the first run's alone.
        QCOMPARE(panel.charts.at(2).bands.size(), 1);
    }

    void aModelTakesNoColourFromTheStudy() {
        const Run own = test::loggedRun({{"variant", "a"}}, {50, 50});
        Run model = test::loggedRun({{"variant", "model"}}, {60, 60});
        model.origin = Origin::Modelled;
        const Panel panel = histogramPanel(Runs{model, own}, {.styles = SeriesStyles({&own, 1})});
        QCOMPARE(panel.charts.at(1).series.at(0).colour, 0);
        QCOMPARE(panel.charts.at(0).series.at(0).colour, 1);
    }

    void noStallVanishesAtAnyZoom() {
        std::mt19937 engine(3);
        std::vector<double> tps(86400);
        std::ranges::generate(tps, [&] { return 1000 + engine() % 200; });
        for (int trial = 0; trial < 200; ++trial) {
            const std::size_t stall = engine() % tps.size();
            const double before = std::exchange(tps[stall], 0);
            const Samples day{.firstX = 0.5, .y = SampleValues(tps)};
            const auto reach = [&] { return std::pow(10.0, static_cast<double>(engine() % 500) / 100); };
            const auto places = thinnedPlaces(day, {day.xAt(stall) - reach(), day.xAt(stall) + reach()}, 900);
            QVERIFY(std::ranges::binary_search(places, stall));
            QVERIFY(places.size() <= 2 * 900 + 8);
            tps[stall] = before;
        }
    }

    void ticksAreRound() {
        QCOMPARE(tickLabels(AxisScale{Scale::Linear, {0, 0.35}}.roundTicks(4)).join(u' '), "0 0.1 0.2 0.3");
        QCOMPARE(tickLabels(AxisScale{Scale::Log, {0.03, 900}}.roundTicks(6)).join(u' '), "0.1 1 10 100");
        QCOMPARE(tickLabels(AxisScale{Scale::Log, {0.9, 12}}.roundTicks(6)).join(u' '), "1 2 5 10");
        QCOMPARE(tickLabels(AxisScale{Scale::Linear, {0, 107'000}}.roundTicks(5)).join(u' '), "0 25k 50k 75k 100k");
        QCOMPARE(tickLabels(AxisScale{Scale::Linear, {24'990, 25'110}}.roundTicks(3)).join(u' '), "25000 25050 25100");
        QCOMPARE(tickLabels(AxisScale{Scale::Linear, {0, 7200}}.timeTicks(5)).join(u' '), "0:00 0:30 1:00 1:30 2:00");
    }

    void aLinearAxisHasFourOrFiveTicks() {
        for (int step = 0; step < 300; ++step) {
            const ChartSpec chart{.y = {.range = Range{0, std::pow(1.03, step)}}};
            const auto count = fittedScale(chart, {}, Qt::Vertical).roundTicks(5).size();
            QVERIFY2(count >= 4 && count <= 5, qPrintable(QString::number(step)));
        }
    }

    void anAxisSaysLogAndClock() {
        QCOMPARE(shownTitle({.title = "latency (ms)"}, {Scale::Log, {1, 10}}), "latency (ms, log)");
        QCOMPARE(shownTitle({.title = "clients"}, {Scale::Log, {1, 10}}), "clients (log)");
        VERIFY_CONTAINS(shownTitle({.kind = Axis::Kind::Seconds}, {Scale::Linear, {0, 7200}}), "(h:mm)");
    }
};

} // namespace chart_builders_test

REGISTER_TEST(chart_builders_test, ChartBuildersTest)
#include "chart_builders_test.moc"

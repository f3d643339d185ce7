#include "core/charts/catalogue.h"
#include "core/charts/forest_chart.h"
#include "core/charts/waits_panel.h"
#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"

namespace analysis_charts_test {

using namespace benchscope;
using namespace benchscope::test;

namespace {

Panel panelOf(const QString& kind, const Runs& runs, const ChartOptions& options = {}) {
    return chartKind(kind)->build(runs, options).front();
}

std::vector<ChartSeries> curvesOf(const Panel& panel) {
    std::vector<ChartSeries> curves = panel.charts.front().series;
    std::erase_if(curves, [](const ChartSeries& series) { return series.mark != Mark::Curve; });
    return curves;
}

Runs contendedSweep() {
    Runs runs;
    for (const double clients : {1, 4, 16, 64}) {
        const double working = std::min(clients, 4.0);
        addRun(runs, {{param::clients, clients}}, 100 * working).waits = {{"CPU", working},
                                                                          {"LWLock:LockManager", clients - working}};
    }
    return runs;
}

} // namespace

class AnalysisChartsTest : public QObject {
    Q_OBJECT
private slots:
    void drawsFitsAsModelledCurvesThatCanBeSwitchedOff() {
        const Runs runs = *publishedRuns("reference:clients");
        const Panel panel = panelOf("clients", runs);
        const auto curves = curvesOf(panel);
        // The law is over 20% off the unpatched line.
        QCOMPARE(curves.size(), 1U);
        QCOMPARE(curves[0].origin, Origin::Modelled);
        QCOMPARE(curves[0].colour, panel.charts.front().series[1].colour);
        COMPARE_NEAR(curves[0].points.front().y, 9490, 1);
        COMPARE_NEAR(curves[0].points.back().x, 256, 1e-9);
        VERIFY_CONTAINS(panel.subtitle, "dashed lines are fitted");

        const Panel plain = panelOf("clients", runs, {.fits = false});
        QVERIFY(curvesOf(plain).empty());
        QVERIFY(!plain.subtitle.contains("dashed"));
    }

    void leavesAGapBetweenPieces() {
        const auto curves =
            curvesOf(panelOf("partitions", *publishedRuns("reference:partitions"), {.metric = "update_latency"}));
        const auto gaps = [](const ChartSeries& curve) {
            return std::ranges::count_if(curve.points, [](const ChartPoint& point) { return std::isnan(point.y); });
        };
        QCOMPARE(curves.size(), 1U);
        QCOMPARE(gaps(curves.at(0)), 1);
    }

    void stacksWaitsAgainstClients() {
        const ChartSpec chart = panelOf("waits", contendedSweep()).charts.front();
        QCOMPARE(chart.series.size(), 2U);
        QCOMPARE(chart.series[1].label, "LWLock:LockManager");
        QCOMPARE(chart.series[1].mark, Mark::Stacked);
        QCOMPARE(chart.series[1].points[2].y, 75);
        QCOMPARE(chart.series[0].points[2].y, 25);
        QCOMPARE(chart.rules.at(0).value, 4);
        VERIFY_CONTAINS(chart.captions.join(' '), "the limit is a lock");
    }

    void aClassOfWaitsHasOneColourEverywhere() {
        const auto few = waitStyles({"Lock:relation", "CPU"});
        const auto more = waitStyles({"CPU", "Client:ClientRead", "Lock:tuple", "IO:WALSync", "Lock:relation"});
        QCOMPARE(more[0].colour, few[1].colour);
        QCOMPARE(more[1].colour, greyColour);
        QCOMPARE(more[4].colour, few[0].colour);
        QCOMPARE(more[4].colour, more[2].colour);
        QVERIFY(more[4].marker != more[2].marker && more[3].colour != more[2].colour);
    }

    void drawsTheWaitsOfOneRunAsBars() {
        const ChartSpec chart = panelOf("waits", {contendedSweep().back()}).charts.front();
        QCOMPARE(chart.series.at(0).mark, Mark::Bars);
        QCOMPARE(chart.series[0].points[0].y, 100.0 * 60 / 64);
        VERIFY_CONTAINS(panelOf("waits", *publishedRuns("reference:clients")).charts[0].emptyText,
                        "No run has sampled");
    }

    void drawsRatiosWithIntervals() {
        Noise noise(0.02, 1);
        Runs runs = interleavedSweep({1, 4, 16}, 5, 1.1, noise);
        for (Run& run : runs) {
            run.params[param::threads] = std::min(2.0, *numberParam(run.params, param::clients));
        }
        const ChartSpec chart = panelOf("compare", runs).charts.front();
        QCOMPARE(chart.x.title, "clients");
        QCOMPARE(chart.series.size(), 1U);
        const ChartPoint& point = chart.series[0].points.at(2);
        QCOMPARE(point.x, 16);
        QCOMPARE(point.runIds.size(), 10U);
        QVERIFY(chart.y.range->from < 1 && 1 < point.spread->from && point.spread->to < chart.y.range->to);

        const ChartSpec reversed = panelOf("compare", runs, {.baseline = "patched"}).charts.front();
        QCOMPARE(reversed.series[0].points[2].y, 1 / point.y);
    }

    void aForestWithAnEndlessIntervalHasAnEndToItsTicks() {
        Runs runs;
        for (const double tps : {1e-17, 1e17, 1.0, 2.0}) {
            addRun(runs, {}, tps);
        }
        const Comparison point{.baseline = {&runs.at(0), &runs.at(1)}, .candidate = {&runs.at(2), &runs.at(3)}};
        const ChartSpec chart = forestChart(point, {}, 0);
        QCOMPARE(chart.series.size(), 1U);
        QVERIFY(std::ranges::all_of(chart.x.ticks, [](const Tick& tick) { return std::isfinite(tick.value); }));
        QVERIFY(!chart.x.ticks.empty() && chart.x.ticks.size() < 1000);
    }
};

} // namespace analysis_charts_test

REGISTER_TEST(analysis_charts_test, AnalysisChartsTest)
#include "analysis_charts_test.moc"

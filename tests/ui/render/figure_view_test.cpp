#include "core/charts/overview.h"
#include "core/charts/routing_panels.h"
#include "core/charts/timeline_panel.h"
#include "core/inputs/inputs.h"
#include "core/inputs/published.h"
#include "tests/support/checks.h"
#include "tests/support/logged_run.h"
#include "tests/support/paths.h"
#include "tests/support/registry.h"
#include "tests/support/synthetic_runs.h"
#include "ui/render/figure_file.h"
#include "ui/render/figure_view.h"
#include "ui/render/plot_rule.h"
#include "ui/run/live_pane.h"

#include <QApplication>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace figure_view_test {

using namespace benchscope;

namespace {

void show(FigureView& view, Figure figure, QSize size = {1000, 480}) {
    view.resize(size);
    view.setFigure(std::move(figure));
    view.show();
    std::ignore = QTest::qWaitForWindowActive(&view);
}

Figure clientsFigure() {
    return {clientsPanel(*publishedRuns("reference:clients"), {})};
}

Runs buildsAlongClients(int count) {
    Runs runs;
    for (int build = 0; build < count; ++build) {
        for (const double clients : {1.0, 8.0}) {
            test::addRun(runs, {{"clients", clients}, {"variant", QString("build %1").arg(build)}}, build + clients);
        }
    }
    return runs;
}

const PlacedText& textCalled(const FigureLayout& layout, const QString& text) {
    const auto found = std::ranges::find(layout.texts, text, &PlacedText::text);
    return layout.texts.at(static_cast<std::size_t>(found - layout.texts.begin()));
}

void turnWheel(FigureView& view, QPointF pixel, int notches) {
    QWheelEvent event(pixel, view.mapToGlobal(pixel), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &event);
}

/// Whether a coloured line passes within two pixels of the value.
bool isDrawn(FigureView& view, double x, double y) {
    const QPoint centre = view.placement().plots.at(0).pixel(x, y).toPoint();
    const QImage near = view.grab({centre - QPoint(2, 2), QSize(5, 5)}).toImage();
    return std::ranges::any_of(std::views::iota(0, 25),
                               [&](int pixel) { return near.pixelColor(pixel % 5, pixel / 5).saturation() > 60; });
}

} // namespace

class FigureViewTest : public QObject {
    Q_OBJECT
private slots:
    void aTooltipGivesTheExactValueAsText() {
        FigureView view;
        const Runs runs{{.params = {{"clients", 4.0}, {"variant", test::hostileNames.first()}}, .tps = 4174.395738}};
        show(view, {clientsPanel(runs, {})});
        QTest::mouseMove(view.windowHandle(), shownPoints(view.placement()).at(0).pixel().toPoint());
        QTRY_VERIFY(QToolTip::isVisible());
        const QString shown = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
        VERIFY_CONTAINS(shown, test::hostileNames.first());
        VERIFY_CONTAINS(shown, "4174.395738");
    }

    void aBracketToAnotherSizeHasItsLevelDrawnAcross() {
        Runs runs;
        for (const double partitions : {10, 100, 1000}) {
            test::addRun(runs, {{"partitions", partitions}}, 1000).latencyAvgMs = partitions / 10;
        }
        FigureView view;
        show(view, {partitionsPanel(runs, {})});

        const Plot& plot = view.placement().plots.at(0);
        QVERIFY(std::ranges::any_of(view.placement().shapes, [&](const PlacedShape& shape) {
            const QRectF box = shape.path.boundingRect();
            return std::abs(box.top() - plot.pixelY(1)) < 1 && box.height() < 1 && box.width() > plot.area.width() / 2;
        }));
    }

    void anEndLabelHidesItsLineAndTheLegendBringsItBack() {
        FigureView view;
        show(view, clientsFigure());
        QVERIFY(view.placement().legend.empty());
        QTest::mouseClick(&view, Qt::LeftButton, {}, textCalled(view.placement(), "patched").box.center().toPoint());
        QVERIFY(view.placement().plots[0].y.range.to < 5000);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.placement().legend.at(0).box.center().toPoint());
        QVERIFY(view.placement().plots[0].y.range.to > 70000);
    }

    void labelsStandAtTheirPoints() {
        const Figure figure = clientsFigure();
        const FigureLayout layout = layOut(figure, {900, 600}, Theme::light(), {});
        const Plot& plot = layout.plots.at(0);
        COMPARE_NEAR(textCalled(layout, "patched").box.bottom(), plot.pixelY(66548), 2);
        COMPARE_NEAR(textCalled(layout, "17.1×").box.center().x(), plot.pixelX(16), 1);
    }

    void moreThanSixLinesGetALegend() {
        for (const int count : {6, 7}) {
            const Figure figure{clientsPanel(buildsAlongClients(count), {})};
            QCOMPARE(layOut(figure, {900, 600}, Theme::light(), {}).legend.size(), count > 6 ? count : 0);
        }
    }

    void aSlideHasLargeLettersAndASmallPictureStillFits() {
        const Figure card = clientsFigure();
        QVERIFY(zoomFor(card, {1920, 1080}, picturePresets().at(1)) * Theme::light().smallFont().pixelSize() >= 24);
        const double zoom = zoomFor(card, {400, 240}, {});
        QVERIFY(heightFor(card, static_cast<int>(400 / zoom), 100, Theme::light()) * zoom <= 240);
    }

    void zoomsPansAndResets() {
        FigureView view;
        show(view, clientsFigure());
        const Plot whole = view.placement().plots[0];
        const QPoint middle = whole.area.center().toPoint();
        turnWheel(view, middle, 4);
        const Range zoomed = view.placement().plots[0].x.range;
        QVERIFY(zoomed.from > 2 && zoomed.to < 128);
        QTest::mousePress(&view, Qt::LeftButton, {}, middle);
        QTest::mouseMove(&view, middle - QPoint(100, 0));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, middle - QPoint(100, 0));
        QVERIFY(view.placement().plots[0].x.range.from > zoomed.from);
        QTest::keyClick(&view, Qt::Key_0);
        QVERIFY(view.placement().plots[0].x.range == whole.x.range);
    }

    void theKeyboardReachesEveryPoint() {
        FigureView view;
        show(view, clientsFigure());
        double chosen = 0;
        connect(&view, &FigureView::pointChosen, this, [&](const ChartPoint& point) { chosen = point.y; });
        for (const auto key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Return}) {
            QTest::keyClick(&view, key);
        }
        QCOMPARE(chosen, 66548);
    }

    void stackedChartsZoomTogetherAndKeepAStallInSight() {
        Run run{.timeline = Timeline{.tps = Track(86400, 1000), .latencyAvgMs = Track(86400, 2)}};
        run.timeline->tps[40000] = 0;
        FigureView view;
        show(view, {timelinePanel({&run, 1}, {})});
        for (int step = 0; step < 4; ++step) {
            const Plot plot = view.placement().plots[0];
            QVERIFY(plot.x.range == view.placement().plots[1].x.range);
            QVERIFY(isDrawn(view, 40000.5, 30));
            turnWheel(view, plot.pixel(40000.5, 500), 8);
        }
    }

    void aLongLiveRunAndManyPartitionsAreDrawn() {
        LivePane live;
        live.resize(800, 600);
        live.show();
        live.showRates("run", std::vector<double>(300, 1000));
        QVERIFY(isDrawn(*live.findChild<FigureView*>(), 150, 1000));

        const PartitionLayout layout = *parseLayout("hash", "1000");
        const Spread spread = spreadKeys(layout, *parseKeyDistribution("0..100000", 0));
        FigureView view;
        show(view, {{.charts = {spreadChart(layout, spread, {})}}});
        QVERIFY(isDrawn(view, 500, 100 * spread.shares.at(500)));
        VERIFY_CONTAINS(samplesAt(view.placement().plots, view.placement().plots.at(0), 500.2), "partition: 500\n");
    }

    void aRulesLabelHidesNoPoint() {
        const ChartSpec chart{.series = {{.points = {{.x = 1, .y = 5.15}, {.x = 9, .y = 10}}}},
                              .rules = {{Qt::Horizontal, 5, "budget"}}};
        const Figure figure{{.charts = {chart}}};
        const Plot plot = layOut(figure, {600, 400}, Theme::light(), {}).plots.at(0);
        const QRectF label = ruleLabelBox(plot, chart.rules[0], {80, 14});
        QVERIFY(plot.area.contains(label) && !label.contains(plot.pixel(1, 5.15)));
    }

    void nothingOverlapsOrLeavesTheFigure_data() {
        QTest::addColumn<Runs>("runs");
        QTest::newRow("the three mails") << readInputs(referenceNames())->runs;
        QTest::newRow("the example") << readInputs({test::sourcePath("resources/example/example.benchscope")})->runs;
        QTest::newRow("many builds") << buildsAlongClients(30);
    }

    void nothingOverlapsOrLeavesTheFigure() {
        QFETCH(Runs, runs);
        const Figure figure = overviewFigure(runs, {.styles = SeriesStyles(runs)});
        for (const int width : {624, 1000, 1650}) {
            const QSize size(width, heightFor(figure, width, 150, Theme::light()));
            const FigureLayout layout = layOut(figure, size, Theme::light(), {});
            QList<QRectF> boxes;
            std::ranges::transform(layout.legend, std::back_inserter(boxes), &LegendEntry::box);
            std::ranges::transform(layout.texts, std::back_inserter(boxes), &PlacedText::box);
            boxes.removeIf([](const QRectF& box) { return box.isEmpty(); });
            for (const QRectF& box : boxes) {
                QVERIFY(QRectF({0, 0}, size).contains(box));
                QCOMPARE(std::ranges::count_if(
                             boxes, [&](const QRectF& other) { return other.intersects(box.adjusted(1, 1, -1, -1)); }),
                         1);
            }
        }
    }

    void aLineBreaksAtSpacesAndNotInsideANumber() {
        const TextStyle style{Theme::light().font};
        const QString text = "median 371.5 tps, 19.5% stalled";
        for (int width = 60; width < 250; width += 7) {
            const QStringList lines = wrappedText(text, style, width).text.split(u'\n');
            QCOMPARE(lines.join(u' '), text);
            QVERIFY(std::ranges::all_of(lines, [&](const QString& line) { return style.widthOf(line) <= width; }));
        }
    }

    void aLogAxisSaysWhatItLeavesOut() {
        const Runs runs{{.params = {{"clients", 1.0}}, .tps = 0}, {.params = {{"clients", 2.0}}, .tps = 5}};
        FigureView view;
        show(view, {clientsPanel(runs, {.yScale = Scale::Log})});
        QCOMPARE(shownPoints(view.placement()).size(), 1);
        QVERIFY(std::ranges::any_of(view.placement().texts,
                                    [](const PlacedText& text) { return text.text.contains("cannot show: 1"); }));
    }

    void escapeCallsADragOff() {
        FigureView view;
        view.setSelectsRange(true);
        show(view, clientsFigure());
        std::vector<std::optional<Range>> selections;
        connect(&view, &FigureView::rangeSelected, [&](std::optional<Range> range) { selections.push_back(range); });

        const QPoint start = view.placement().plots.at(0).area.center().toPoint();
        QTest::mousePress(view.windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(view.windowHandle(), start + QPoint(80, 0));
        QTest::keyClick(&view, Qt::Key_Escape);
        QTest::mouseRelease(view.windowHandle(), Qt::LeftButton, {}, start + QPoint(80, 0));
        QVERIFY(selections == std::vector<std::optional<Range>>{std::nullopt});
    }
};

} // namespace figure_view_test

REGISTER_TEST(figure_view_test, FigureViewTest)
#include "figure_view_test.moc"

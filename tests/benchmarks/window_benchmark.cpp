// Zooming a day-long timeline beside plain Qt Charts, opening large studies, and the longest pause of the window.
#include "core/charts/timeline_panel.h"
#include "tests/support/logged_run.h"
#include "tests/support/window_driver.h"

#include <QChartView>
#include <QElapsedTimer>
#include <QLineSeries>
#include <QTabWidget>
#include <QValueAxis>

#include <cstdio>
#include <numeric>
#include <random>

using namespace benchscope;

namespace {

constexpr int day = 86400;
constexpr int runCount = 8;
const QSize viewSize(1000, 600);

Runs dayLongRuns() {
    std::mt19937 engine(1);
    Runs runs;
    for (int number = 0; number < runCount; ++number) {
        std::normal_distribution<double> rate(1000 + 300 * number, 40);
        Timeline timeline;
        for (int second = 0; second < day; ++second) {
            timeline.tps.emplace_back(engine() % 20000 == 0 ? 0 : rate(engine));
        }
        runs.push_back({.params = {{"variant", QString::number(number)}}, .timeline = timeline});
    }
    return runs;
}

/// As a per-transaction log would give them, which adds p50, p99 and the heat map to the timeline.
Runs withLatencies(Runs runs) {
    std::vector<int> counts(500);
    std::iota(counts.begin(), counts.end(), 5);
    const Run sample = test::loggedRun({}, counts);
    std::mt19937 engine(2);
    for (Run& run : runs) {
        RunDetail detail{.latency = std::vector<LatencyHistogram>(day)};
        std::ranges::generate(detail.latency, [&] { return sample.detail->latency[engine() % counts.size()]; });
        run.detail = std::make_shared<const RunDetail>(std::move(detail));
    }
    return runs;
}

/// The mean time of a frame while zooming from the whole day to about ten minutes.
template <typename Frame>
double frameMs(Frame frame) {
    constexpr int frames = 14;
    QElapsedTimer clock;
    clock.start();
    for (int step = 1; step <= frames; ++step) {
        frame(std::pow(0.7, step));
    }
    return static_cast<double>(clock.nsecsElapsed()) / 1e6 / frames;
}

double plainFrameMs(const Runs& runs) {
    QChartView view;
    for (const Run& run : runs) {
        QList<QPointF> points;
        for (const auto& rate : run.timeline->tps) {
            points.emplace_back(points.size(), *rate);
        }
        auto* series = new QLineSeries;
        series->replace(points);
        view.chart()->addSeries(series);
    }
    view.chart()->createDefaultAxes();
    view.resize(viewSize);
    view.grab();
    return frameMs([&](double share) {
        view.chart()->axes(Qt::Horizontal).first()->setRange(day * (1 - share) / 2, day * (1 + share) / 2);
        view.grab();
    });
}

double ownFrameMs(const Runs& runs) {
    FigureView view;
    view.resize(viewSize);
    view.setFigure({timelinePanel(runs, {})});
    view.grab();
    return frameMs([&](double) {
        view.zoom({}, 0.7);
        view.grab();
    });
}

void openStudyOf(int count) {
    test::WindowDriver driver;
    Runs runs;
    for (int number = 0; number < count; ++number) {
        runs.push_back(test::loggedRun({{"variant", QString::number(number % 4)}, {"clients", 1.0 + number % 25}},
                                       std::vector<int>(60, 20 + number % 25 * 10 + number % 7)));
        runs.back().failed = number;
    }
    const QString path = driver.path("large.benchscope");
    std::ignore = Study::open(path, Study::Access::Write)->add(runs);

    qint64 longestPause = 0;
    QElapsedTimer sinceBeat;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] { longestPause = std::max(longestPause, sinceBeat.restart()); });
    QElapsedTimer clock;
    clock.start();
    sinceBeat.start();
    heartbeat.start(1);
    driver.window().start({path});
    driver.settle();
    const qint64 opened = clock.elapsed();
    auto* tabs = driver.find<QTabWidget>("views");
    for (int tab = 1; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        driver.settle();
    }
    std::printf("%d runs: charts and findings after %lld ms; longest pause over all views %lld ms\n", count, opened,
                longestPause);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Runs runs = dayLongRuns();
    const double own = ownFrameMs(runs);
    const double plain = plainFrameMs(runs);
    std::printf(
        "zooming 24 h of %d runs: %.1f ms a frame (%.0f frames/s); plain Qt Charts %.0f ms; %.0f times faster\n",
        runCount, own, 1000 / own, plain, plain / own);
    std::printf("with p50, p99 and the heat map: %.1f ms a frame\n", ownFrameMs(withLatencies(runs)));
    openStudyOf(1000);
    openStudyOf(10000);
}

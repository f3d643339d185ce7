// Zooming a day-long timeline beside plain Qt Charts, opening large studies, and the longest pause of the window.
#include "core/charts/timeline_panel.h"
#include "core/data/keys.h"
#include "tests/support/logged_run.h"
#include "tests/support/window_driver.h"
#include "ui/export/export_dialog.h"
#include "ui/import/import_dialog.h"

#include <QAction>
#include <QChartView>
#include <QClipboard>
#include <QElapsedTimer>
#include <QLineEdit>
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

/// With that many noisy tracks of waits and of monitoring.
Runs withTracks(Runs runs, int waits, const QStringList& lanes) {
    std::mt19937 engine(3);
    const auto noisy = [&] {
        Track track(day);
        std::ranges::generate(track, [&] { return std::normal_distribution<double>(10, 1)(engine); });
        return track;
    };
    for (Run& run : runs) {
        RunDetail detail = *run.detail;
        for (int wait = 0; wait < waits; ++wait) {
            detail.waits[QString("LWLock:%1").arg(wait)] = noisy();
        }
        for (const QString& lane : lanes) {
            detail.lanes[lane] = noisy();
        }
        run.detail = std::make_shared<const RunDetail>(std::move(detail));
    }
    return runs;
}

/// The mean time of a frame while zooming from the whole day to about a minute.
template <typename Frame>
double frameMs(Frame frame) {
    constexpr int frames = 20;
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
    auto* view = new FigureView;
    const std::unique_ptr<QWidget> window(scrolling(view));
    window->resize(viewSize);
    window->show();
    view->setFigure({timelinePanel(runs, {.drawsAll = true})});
    QTest::qWait(50);
    return frameMs([&](double) {
        view->zoom({}, 0.7);
        window->grab();
    });
}

/// Notes the longest time for which the window's thread does not answer.
class PauseWatch {
public:
    PauseWatch() {
        QObject::connect(&m_heartbeat, &QTimer::timeout, [this] { beat(); });
        m_sinceBeat.start();
        m_heartbeat.start(1);
    }

    /// Since the last call.
    qint64 longestMs() {
        beat();
        return std::exchange(m_longest, 0);
    }

private:
    void beat() { m_longest = std::max(m_longest, m_sinceBeat.restart()); }

    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    qint64 m_longest = 0;
};

void await(const std::function<bool()>& done) {
    if (!QTest::qWaitFor(done, 300'000)) {
        qFatal("the window did not finish");
    }
}

void exportAndCopy(test::WindowDriver& driver, const QString& prefix) {
    for (const QString name : {"charts.png", "charts.svg", "charts.pdf", "points.csv", "report.html", "mail.txt"}) {
        driver.find<QAction>("export")->trigger();
        auto* dialog = driver.find<ExportDialog>();
        dialog->findChild<QLineEdit*>("path")->setText(driver.path(prefix + name));
        dialog->accept();
        await([&] { return QFile::exists(driver.path(prefix + name)); });
    }
    QApplication::clipboard()->clear();
    driver.find<QAction>("copy")->trigger();
    await([] { return !QApplication::clipboard()->image().isNull(); });
}

void pasteRows(test::WindowDriver& driver, std::size_t count) {
    QString table = "clients,tps\n";
    for (std::size_t row = 1; row <= count; ++row) {
        table += QString("%1,%2\n").arg(1 + row % 50).arg(1000 + row);
    }
    const std::size_t before = driver.snapshot().runs->size();
    QApplication::clipboard()->setText(table);
    driver.find<QAction>("paste")->trigger();
    auto* dialog = driver.find<ImportDialog>();
    await([&] { return !dialog->isReading(); });
    dialog->accept();
    await([&] { return driver.snapshot().runs->size() > before; });
    driver.settle();
}

Runs minuteLongRuns(int count) {
    Runs runs;
    for (int number = 0; number < count; ++number) {
        runs.push_back(test::loggedRun({{"variant", QString::number(number % 4)}, {"clients", 1.0 + number % 25}},
                                       std::vector<int>(60, 20 + number % 25 * 10 + number % 7)));
        runs.back().failed = number;
    }
    return runs;
}

void useStudy(const char* name, const Runs& runs) {
    test::WindowDriver driver;
    const QString path = driver.path("large.benchscope");
    std::ignore = Study::open(path, Study::Access::Write)->add(runs);

    PauseWatch pauses;
    QElapsedTimer clock;
    clock.start();
    driver.window().start({path});
    driver.settle();
    const qint64 opened = clock.elapsed();
    auto* tabs = driver.find<QTabBar>("views");
    for (int tab = tabs->count() - 1; tab > 0; --tab) {
        tabs->setCurrentIndex(tab);
        driver.settle();
    }
    const qint64 viewing = pauses.longestMs();
    driver.showView("Timeline");
    exportAndCopy(driver, "timeline-");
    tabs->setCurrentIndex(0);
    driver.settle();
    exportAndCopy(driver, "overview-");
    const qint64 exporting = pauses.longestMs();
    pasteRows(driver, runs.size());
    std::printf("%s: cards after %lld ms; longest pause: views %lld ms, exports and copies %lld ms, "
                "pasting as many rows %lld ms\n",
                name, opened, viewing, exporting, pauses.longestMs());
}

/// From before the window is made.
void openExample() {
    QElapsedTimer clock;
    clock.start();
    test::WindowDriver driver;
    driver.window().study().openExample();
    await([&] { return !driver.cards().isEmpty(); });
    driver.window().grab();
    std::printf("the example: cards after %lld ms\n", clock.elapsed());
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    openExample();

    const Runs runs = dayLongRuns();
    const double own = ownFrameMs(runs);
    const double plain = plainFrameMs(runs);
    std::printf(
        "zooming 24 h of %d runs: %.1f ms a frame (%.0f frames/s); plain Qt Charts %.0f ms; %.0f times faster\n",
        runCount, own, 1000 / own, plain, plain / own);
    std::printf("with p50, p99 and the heat map: %.1f ms a frame\n", ownFrameMs(withLatencies(runs)));
    const QStringList sampled{resource::walBytesPerS, resource::cpuPercent, resource::diskBusyPercent};
    std::printf("with all lanes: %.1f ms a frame\n", ownFrameMs(withTracks(withLatencies(runs), 6, sampled)));
    QStringList monitoring;
    for (int lane = 0; lane < 50; ++lane) {
        monitoring << QString("monitoring.%1").arg(lane);
    }
    std::printf("one run with 50 lanes: %.1f ms a frame\n",
                ownFrameMs(withTracks(withLatencies({runs.front()}), 0, monitoring)));
    useStudy("8 runs of 24 h", withLatencies(runs));
    useStudy("1000 runs", minuteLongRuns(1000));
    useStudy("10000 runs", minuteLongRuns(10000));
}

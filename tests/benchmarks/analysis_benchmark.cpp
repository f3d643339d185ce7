// Times the analyses at a usual size and at ten times it.
#include "core/analysis/growth.h"
#include "core/report/answer_report.h"
#include "tests/support/synthetic_runs.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace benchscope;
using namespace benchscope::test;

namespace {

/// Two variants by five client counts by five partition counts, twice, for each of the scripts; a minute each.
Runs studyOf(int count) {
    Noise noise(0.03, 1);
    Runs runs;
    for (int number = 0; number < count; ++number) {
        const double clients = std::exp2(number / 4 % 5);
        const double partitions = 100 * std::exp2(number / 20 % 5);
        Run& run = addRun(runs,
                          {{param::variant, QString(number % 2 == 0 ? "master" : "patched")},
                           {param::clients, clients},
                           {param::partitions, partitions},
                           {param::script, QString::number(number / 100)}},
                          1e6 * std::sqrt(clients) / partitions * noise());
        run.pair = QString::number(number / 2);
        run.timeline.emplace();
        LatencyAccumulator latencies;
        for (int second = 0; second < 60; ++second) {
            run.timeline->tps.emplace_back(*run.tps * noise());
            latencies.add(static_cast<std::uint64_t>(1000 * std::pow(noise(), 20)));
        }
        run.latency = latencies.histogram();
    }
    return runs;
}

std::vector<SeriesPoint> sweepOf(int sizes) {
    Noise noise(0.03, 1);
    std::vector<SeriesPoint> points;
    for (int size = 1; size <= sizes; ++size) {
        points.push_back({.x = 1.0 * size, .values = {(10 + size) * noise()}});
    }
    return points;
}

/// The best of five.
double milliseconds(const std::function<std::size_t()>& work) {
    double best = HUGE_VAL;
    for (int repeat = 0; repeat < 5; ++repeat) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

void report(const char* what, const std::function<double(int)>& timeAt) {
    const double usual = timeAt(1000);
    const double tenfold = timeAt(10'000);
    std::printf("%s: %.1f ms for 1000, %.1f ms for 10000 (%.1f times)\n", what, usual, tenfold, tenfold / usual);
}

} // namespace

int main() {
    report("answers as text, by runs", [](int count) {
        return milliseconds([runs = studyOf(count)] { return toText(answerBlocks(answersOf(runs)), 100).size(); });
    });
    report("growth fit, by sizes", [](int count) {
        return milliseconds([points = sweepOf(count)] { return fitGrowth(points).pieces.size(); });
    });
}

// Times pictures and reports of many series, at a usual size and at ten times it.
#include "tests/support/synthetic_runs.h"
#include "ui/export/exporter.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace benchscope;
using namespace benchscope::test;

namespace {

Runs variantsAt(const std::vector<double>& clientCounts, int variants) {
    Noise noise(0.2, 1);
    Runs runs;
    for (int variant = 0; variant < variants; ++variant) {
        for (const double clients : clientCounts) {
            addRun(runs, {{param::variant, QString("build %1").arg(variant)}, {param::clients, clients}},
                   1000 * std::sqrt(clients) * noise());
        }
    }
    return runs;
}

/// CPU time, the best of three.
double exportMilliseconds(const Runs& runs, const QString& path) {
    double best = HUGE_VAL;
    for (int repeat = 0; repeat < 3; ++repeat) {
        const std::clock_t start = std::clock();
        if (!exportFile({.path = path, .runs = runs, .options = {.styles = SeriesStyles(runs)}})) {
            qFatal("the export failed");
        }
        best = std::min(best, 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return best;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    for (const std::vector<double>& clientCounts : {std::vector<double>{8}, {1, 4, 16}}) {
        for (const char* name : {"out.png", "out.html"}) {
            const double usual = exportMilliseconds(variantsAt(clientCounts, 500), folder.filePath(name));
            const double tenfold = exportMilliseconds(variantsAt(clientCounts, 5000), folder.filePath(name));
            std::printf("%s, client counts %zu: %.0f ms for 500 series, %.0f ms for 5000 (%.1f times)\n", name,
                        clientCounts.size(), usual, tenfold, tenfold / usual);
        }
    }
}

// Imports two profiles of many distinct stacks, and zooms their flame graphs.
#include "core/charts/profile_panels.h"
#include "core/inputs/inputs.h"
#include "tests/support/paths.h"
#include "ui/render/figure_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <random>

using namespace benchscope;

namespace {

/// 20 to 40 frames deep, of 5000 functions, each of which has 8 callees and prefers the first.
void writeStacks(const QString& path, int count, bool asPerfScript, unsigned seed) {
    std::mt19937 random(seed);
    std::geometric_distribution<unsigned> callee(0.6);
    QFile file(path);
    std::ignore = file.open(QIODevice::WriteOnly);
    for (int stack = 0; stack < count; ++stack) {
        QByteArrayList frames{"PostgresMain"};
        for (unsigned function = 1, depth = 20 + random() % 21; frames.size() < depth;) {
            function = (function * 8 + callee(random) % 8) % 4999;
            frames << "ExecSomeFunction" + QByteArray::number(function);
        }

        if (asPerfScript) {
            std::ranges::reverse(frames);
            file.write("postgres 7 1.5: 2004008 cpu-clock:u:\n\t2eed4b " +
                       frames.join("+0xab (/usr/bin/postgres)\n\t2eed4b ") + "+0xab (/usr/bin/postgres)\n\n");
        } else {
            file.write(frames.join(';') + ' ' + QByteArray::number(1 + random() % 9) + '\n');
        }
    }
}

/// The whole command's seconds and resident megabytes.
QString timeImport(const QString& file, const QString& study) {
    QProcess process;
    process.start("/usr/bin/time", {"-f", "%e %M", test::programPath(), "import", file, "--into", study});
    process.waitForFinished(-1);
    const QByteArrayList figures = process.readAllStandardError().trimmed().split('\n').last().split(' ');
    return QString::asprintf("%5.2f s, %4.0f MB", figures.value(0).toDouble(), figures.value(1).toDouble() / 1024);
}

double millisecondsAFrame(const Figure& figure) {
    constexpr int frames = 40;
    FigureView view;
    view.resize(1200, 900);
    view.setFigure(figure);
    std::ignore = view.grab();

    QElapsedTimer clock;
    clock.start();
    for (int frame = 0; frame < frames; ++frame) {
        view.zoom({0, 0}, 0.8, 0.4);
        std::ignore = view.grab();
    }
    return static_cast<double>(clock.elapsed()) / frames;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    for (const int count : {100'000, 1'000'000}) {
        const QTemporaryDir folder;
        const QStringList files{folder.filePath("master.folded"), folder.filePath("patched.folded")};
        writeStacks(files[0], count, false, 1);
        writeStacks(files[1], count, false, 2);
        writeStacks(folder.filePath("perf.txt"), count, true, 1);

        const Runs runs = readInputs(files).value().runs;
        std::printf("%zu distinct stacks\n", runs.front().detail->profile.size());
        std::printf("  import of folded stacks %s\n",
                    qPrintable(timeImport(files[0], folder.filePath("a.benchscope"))));
        std::printf("  import of perf script   %s\n",
                    qPrintable(timeImport(folder.filePath("perf.txt"), folder.filePath("b.benchscope"))));

        QElapsedTimer clock;
        clock.start();
        const Figure figure = flameFigure(runs, {});
        std::printf("  two flame graphs and their table %lld ms\n", clock.elapsed());
        std::printf("  a frame of zooming %.1f ms\n", millisecondsAFrame(figure));
    }
}

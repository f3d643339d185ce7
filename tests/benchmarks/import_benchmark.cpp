// Writes per-transaction logs, and times whole commands: `benchscope show` beside DuckDB and polars doing the same job
// (count, mean and p99 of the latency for each second), beside bare decompression, and on a folder of many files.
// See docs/performance.md.
#include "core/import/importer.h"
#include "tests/support/paths.h"
#include "tests/support/pgbench_text.h"

#include <QCommandLineParser>
#include <QDateTime>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QThread>

#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <random>

using namespace benchscope;

namespace {

/// Each prints the number of seconds, the number of lines and the mean p99, then the time of its query alone.
constexpr auto peerScript = R"(
import sys, time
peer, path = sys.argv[1:]
names = ["client", "number", "latency", "script", "second", "micros"]
module = __import__(peer)
start = time.perf_counter()
if peer == "duckdb":
    module.sql("SET enable_progress_bar = false")
    types = {name: "BIGINT" for name in names}
    rows = module.sql(f"""SELECT second, count(*), avg(latency), quantile_disc(latency, 0.99)
        FROM read_csv('{path}', delim=' ', header=false, auto_detect=false, columns={types})
        GROUP BY second""").fetchall()
else:
    latency = module.col("latency")
    rows = (module.scan_csv(path, separator=" ", has_header=False, schema={name: module.Int64 for name in names})
        .group_by("second").agg(module.len(), latency.mean().alias("mean"), latency.quantile(0.99, "nearest"))
        .collect().rows())
wall = time.perf_counter() - start
print(len(rows), sum(row[1] for row in rows), sum(row[3] for row in rows) / len(rows) / 1000, wall)
)";

constexpr qint64 secondsOfDay = 86'400;

struct Timing {
    double wallS = 0;
    double residentMb = 0;
    QByteArray printed;
};

/// The whole of a process, from its start to its end.
Timing timeOnce(const QStringList& command) {
    QByteArrayList encoded;
    std::ranges::transform(command, std::back_inserter(encoded),
                           [](const QString& word) { return word.toLocal8Bit(); });
    std::vector<char*> words;
    std::ranges::transform(encoded, std::back_inserter(words), [](QByteArray& word) { return word.data(); });
    words.push_back(nullptr);

    QTemporaryFile output;
    output.open();
    QElapsedTimer wall;
    wall.start();
    const pid_t child = fork();
    if (child == 0) {
        dup2(output.handle(), STDOUT_FILENO);
        dup2(output.handle(), STDERR_FILENO);
        execvp(words[0], words.data());
        _exit(1);
    }

    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    const double wallS = static_cast<double>(wall.nsecsElapsed()) / 1e9;
    output.seek(0);
    if (status != 0) {
        qFatal("%s failed: %s", words[0], output.read(1000).constData());
    }

    return {wallS, static_cast<double>(usage.ru_maxrss) / 1024, output.read(1000)};
}

QStringList show(const QString& path) {
    return {test::programPath(), "show", path};
}

/// What the peers print first, so that all are seen to do one job.
void printOwnResult(const QString& path) {
    double seconds = 0;
    double lines = 0;
    double p99Ms = 0;
    const Imported imported = importPaths({path}).value();
    for (const LatencyHistogram& second : imported.runs.front().detail->latency) {
        seconds += 1;
        lines += static_cast<double>(second.moments().count);
        p99Ms += second.percentileMs(99).value_or(0);
    }
    std::printf("benchscope: %.0f seconds, %.0f lines, mean p99 %.3f ms\n", seconds, lines, p99Ms / seconds);
}

void writeLogs(const QTemporaryDir& folder, test::LogText log, int files) {
    log.lines /= files;
    for (int thread = 0; thread < files; ++thread, ++log.seed, log.firstClient += log.clients) {
        QFile file(folder.filePath("pgbench_log.1000" + (thread > 0 ? u'.' + QString::number(thread) : QString())));
        bool written = file.open(QIODevice::WriteOnly);
        log.write([&](QByteArrayView piece) { written = written && file.write(piece.data(), piece.size()) >= 0; });
        if (!written || !file.flush() || fsync(file.handle()) != 0) {
            qFatal("the logs could not be written");
        }
    }
}

void compareWithPeers(const QString& folder, const QString& python, int rounds) {
    std::printf("\nround  benchscope s   MB   duckdb s (query)   polars s (query)   times faster (than the query)\n");
    QByteArrayList results;
    for (int round = 1; round <= rounds; ++round) {
        const Timing own = timeOnce(show(folder));
        std::printf("%5d %13.3f %4.0f", round, own.wallS, own.residentMb);

        double wholeS = 1e9;
        double queryS = 1e9;
        results.clear();
        for (const QString& peer : python.isEmpty() ? QStringList() : QStringList{"duckdb", "polars"}) {
            const Timing timing = timeOnce({python, "-c", peerScript, peer, folder + "/*"});
            const QByteArrayList figures = timing.printed.trimmed().split(' ');
            wholeS = std::min(wholeS, timing.wallS);
            queryS = std::min(queryS, figures.value(3).toDouble());
            results << peer.toLatin1() + ": " + figures.value(0) + " seconds, " + figures.value(1) +
                           " lines, mean p99 " + figures.value(2).left(5) + " ms";
            std::printf(" %10.3f (%5.3f)", timing.wallS, figures.value(3).toDouble());
        }
        if (!python.isEmpty()) {
            std::printf(" %10.1f (%4.1f)", wholeS / own.wallS, queryS / own.wallS);
        }
        std::printf("\n");
    }
    std::printf("%s\n", results.join('\n').constData());
    printOwnResult(folder);
}

/// `-t` decompresses and writes nothing.
void compareWithDecompression(const QString& log, const QString& packed, int rounds) {
    std::printf("\npacking  round   bare s   benchscope s   MB   ratio\n");
    for (const QString packer : {"zstd", "gzip"}) {
        QProcess packing;
        packing.setStandardOutputFile(packed);
        packing.start(packer, {"-c", "-3", log});
        packing.waitForFinished(-1);

        for (int round = 1; round <= rounds; ++round) {
            const Timing bare = timeOnce({packer, "-t", packed});
            const Timing own = timeOnce(show(packed));
            std::printf("%-8s %5d %8.3f %14.3f %4.0f %7.2f\n", qPrintable(packer), round, bare.wallS, own.wallS,
                        own.residentMb, own.wallS / bare.wallS);
        }
    }
}

void compareWithOneScript(const QString& oneScript, test::LogText log, int files, int rounds) {
    std::printf("\nscripts  round   one script s   several s   MB   ratio\n");
    for (const int scripts : {2, 5}) {
        const QTemporaryDir folder;
        log.scripts = scripts;
        writeLogs(folder, log, files);

        for (int round = 1; round <= rounds; ++round) {
            const Timing one = timeOnce(show(oneScript));
            const Timing several = timeOnce(show(folder.path()));
            std::printf("%7d %6d %14.3f %11.3f %4.0f %7.2f\n", scripts, round, one.wallS, several.wallS,
                        several.residentMb, several.wallS / one.wallS);
        }
    }
}

/// A sample each second, in 50 lanes of which half are counters, and in the 50 of iostat on two disks.
void writeDayOfSamples(const QTemporaryDir& folder, qint64 startEpoch) {
    constexpr int lanes = 50;
    constexpr int diskColumns = 22;
    QFile table(folder.filePath("day.csv"));
    QFile iostat(folder.filePath("iostat.txt"));
    if (!table.open(QIODevice::WriteOnly) || !iostat.open(QIODevice::WriteOnly)) {
        qFatal("the samples could not be written");
    }

    std::mt19937 random(1);
    const auto level = [&] { return QByteArray::number(static_cast<double>(random() % 100'000) / 100, 'f', 2); };
    const auto joined = [](int count, const auto& cell) {
        QByteArray cells;
        for (int column = 0; column < count; ++column) {
            cells += cell(column);
        }
        return cells + '\n';
    };
    const auto levels = [&](int count) { return joined(count, [&](int) { return "  " + level(); }); };

    table.write("now" + joined(lanes, [](int lane) { return ",c" + QByteArray::number(lane); }));
    const QByteArray diskHeader =
        "Device r/s rkB/s" + joined(diskColumns - 2, [](int column) { return " c" + QByteArray::number(column); });
    std::array<qint64, lanes> counters{};
    for (qint64 second = 0; second <= secondsOfDay; ++second) {
        const QByteArray time =
            QDateTime::fromSecsSinceEpoch(startEpoch + second).toUTC().toString(Qt::ISODate).toUtf8();
        table.write(time + joined(lanes, [&](int lane) {
                        counters.at(lane) += static_cast<qint64>(random() % 100'000);
                        return ',' + (lane % 2 == 0 ? QByteArray::number(counters.at(lane)) : level());
                    }));
        iostat.write(time + "\navg-cpu:  %user %nice %system %iowait %steal %idle\n" + levels(6) + '\n' + diskHeader +
                     "sda" + levels(diskColumns) + "sdb" + levels(diskColumns) + '\n');
    }
}

void timeDayOfMonitoring(int rounds) {
    const QTemporaryDir folder;
    const test::LogText log{.lines = 20 * secondsOfDay, .seconds = secondsOfDay};
    writeLogs(folder, log, 1);
    writeDayOfSamples(folder, log.startEpoch);

    const QString study = folder.filePath("day.benchscope");
    const auto import = [&](const QString& file) {
        return timeOnce({test::programPath(), "import", folder.filePath(file), "--into", study});
    };
    std::printf("\na day of      round   its run s   its 50 lanes s    MB\n");
    for (const QString file : {"day.csv", "iostat.txt"}) {
        for (int round = 1; round <= rounds; ++round) {
            QFile::remove(study);
            const Timing run = import("pgbench_log.1000");
            const Timing samples = import(file);
            std::printf("%-13s %5d %11.3f %16.3f %5.0f\n", qPrintable(file), round, run.wallS, samples.wallS,
                        samples.residentMb);
        }
    }
}

void compareWithOneCore(const QString& folder, int rounds) {
    constexpr int runs = 2000;
    for (int run = 0; run < runs; ++run) {
        const int lines = 20'000 + run;
        const QString own = folder + u'/' + QString::number(run + 1);
        test::writeFile(own + "/out.txt", test::SummaryText{.transactions = lines}.text());
        test::writeFile(own + "/pgbench_log.4711", test::LogText{.lines = lines}.text());
    }

    std::printf("\n%d files   round   one core s   %d cores s   times faster\n", 2 * runs, QThread::idealThreadCount());
    for (int round = 1; round <= rounds; ++round) {
        const QStringList command = show(folder) + QStringList{"--format", "csv"};
        const Timing one = timeOnce(QStringList{"taskset", "-c", QString::number(sched_getcpu())} + command);
        const Timing all = timeOnce(command);
        std::printf("%18d %12.3f %11.3f %14.2f\n", round, one.wallS, all.wallS, one.wallS / all.wallS);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addOptions({{"lines", "Lines of all logs together.", "N", "20000000"},
                          {"seconds", "How long the run lasts.", "N", "300"},
                          {"files", "How many threads wrote logs.", "N", "1"},
                          {"rounds", "How often each tool runs.", "N", "5"},
                          {"python", "A Python with duckdb and polars, to compare with.", "PROGRAM"},
                          {"plain", "Only time the plain logs."}});
    arguments.process(application);

    const QTemporaryDir folder;
    const auto number = [&](const char* option) { return std::max(1LL, arguments.value(option).toLongLong()); };
    const test::LogText log{.lines = number("lines"), .seconds = number("seconds"), .clients = 64};
    const auto files = static_cast<int>(number("files"));
    writeLogs(folder, log, files);

    const auto rounds = static_cast<int>(number("rounds"));
    compareWithPeers(folder.path(), arguments.value("python"), rounds);
    compareWithOneScript(folder.path(), log, files, rounds);
    if (!arguments.isSet("plain")) {
        const QTemporaryDir scratch;
        compareWithDecompression(folder.filePath("pgbench_log.1000"), scratch.filePath("packed"), rounds);
        timeDayOfMonitoring(rounds);
        compareWithOneCore(scratch.filePath("runs"), rounds);
    }
    return 0;
}

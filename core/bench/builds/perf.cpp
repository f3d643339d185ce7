#include "core/bench/builds/perf.h"

#include "core/data/text.h"
#include "core/platform/process.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace benchscope::bench {

Result<Perf> Perf::find(std::optional<qint64> server) {
    Perf perf{.path = QStandardPaths::findExecutable("perf")};
    if (perf.path.isEmpty()) {
        return benchmarkFailed(Tr::tr("a profile needs perf, which is not installed (apt install linux-perf)"));
    }

    const Finished features =
        TRY(runProcess({.command = {perf.path, "version", "--build-options"}}, {}, std::chrono::seconds(60)));
    perf.compresses = features.output.contains(QRegularExpression(R"(zstd: \[ on)"));

    QString output;
    for (const bool seesKernel : {true, false}) {
        perf.seesKernel = seesKernel;
        const QStringList command = perf.recordCommand({.parent = server, .file = "/dev/null"}) << "/bin/true";
        const Finished tried = TRY(runProcess({.command = command}, {}, std::chrono::seconds(60)));
        if (tried.status == 0) {
            return perf;
        }
        output = tried.output;
    }
    return benchmarkFailed(
        fill(Tr::tr("perf may not record here (%1); run as root or, with kernel.perf_event_paranoid at "
                    "2 or less, as the server's own user"),
             perfComplaint(output)));
}

QStringList Perf::recordCommand(const Recording& recording) const {
    // -N keeps copies of the binaries out of the home folder, and the clock is that of pgbench's log.
    QStringList command{path, "record", "-N", "-k", "realtime", "-F", QString::number(recording.samplesPerS)};
    if (compresses) {
        command << "-z";
    }
    command << (seesKernel ? QStringList{"-e", "cpu-clock"} : QStringList{"-e", "cpu-clock:u", "--user-callchains"});
    command << "--call-graph" << (recording.hasFramePointers ? "fp" : "dwarf,16384");
    if (recording.parent) {
        command << "-p" << QString::number(*recording.parent);
    }
    return command << "-o" << recording.file << "--";
}

QStringList Perf::scriptCommand(const QString& file) const {
    return {path, "script", "-i", file, "--no-inline", "-F", "comm,pid,time,period,event,ip,sym,dso"};
}

QString perfComplaint(const QString& output) {
    QStringList lines = output.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.endsWith(u':') || line.startsWith("[ perf record"); });
    const QString line = lines.value(0).trimmed();
    return line.endsWith(u'.') ? line.chopped(1) : line;
}

} // namespace benchscope::bench

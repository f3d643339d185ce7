#include "core/bench/load/load.h"

#include "core/bench/load/host_merge.h"
#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/logs/aggregate_log.h"
#include "core/import/logs/log_run.h"
#include "core/import/source/warnings.h"
#include "core/import/words/progress.h"
#include "core/platform/process.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace benchscope::bench {
namespace {

using reading::Log;

tl::unexpected<Error> incompleteLog(const QString& file) {
    return benchmarkFailed(
        fill(Tr::tr("pgbench's log %1 is not whole; the disk may be full"), QFileInfo(file).fileName()));
}

Result<Log> readLogFile(const QString& path, const Task& task) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return incompleteLog(path);
    }

    reading::Meter meter(task.stop);
    reading::DeviceStream stream(file, meter);
    const std::string_view head = TRY(stream.head());
    const auto layout = reading::layoutOfText(head);
    if (!layout) {
        return incompleteLog(path);
    }

    const reading::LogInput input{stream, {path}, *layout, meter, file.size()};
    const bool isAggregate = layout->kind == reading::LogKind::Aggregate;
    std::vector<Log> parts = TRY(isAggregate ? reading::readAggregateLog(input) : reading::readTransactionLog(input));

    // This file is known to be of one run.
    Log log{.layout = *layout};
    for (Log& part : parts) {
        log.add(std::move(part));
    }
    if (hasWarning(log.warnings, code::unreadableLines) || hasWarning(log.warnings, code::truncated)) {
        return incompleteLog(path);
    }
    // The other warnings are doubts about a stranger's file.
    log.warnings.clear();
    return log;
}

Result<void> checkLoggedCount(const LoadOrder& order, qint64 logged, double counted) {
    const Experiment& experiment = order.plan.experiment;
    if (!experiment.logsTransactions()) {
        return {};
    }

    // A sample falls short by five standard deviations in one run of three million.
    const double rate = experiment.log == LogKind::Sampled ? experiment.samplingRate : 1;
    const double expected = counted * rate;
    const double chance = 5 * std::sqrt(expected * (1 - rate));
    // A client's last transaction may be counted and not logged.
    if (static_cast<double>(logged + *order.job.point.whole(param::clients)) < expected - chance) {
        return benchmarkFailed(fill(Tr::tr("pgbench logged only %1 of %2 transactions; the disk may be full"), logged,
                                    std::llround(expected)));
    }
    return {};
}

Result<void> checkRoomForLogs(const LoadOrder& order) {
    constexpr qint64 nearlyFullBytes = 1 << 20;
    // Not QStorageInfo, which goes by the mount table and so finds no room at all inside a chroot.
    std::error_code unknown;
    const auto room = std::filesystem::space(QFileInfo(order.folder).filesystemFilePath(), unknown);
    if (order.plan.experiment.log != LogKind::None && !unknown && std::cmp_less(room.available, nearlyFullBytes)) {
        return benchmarkFailed(Tr::tr("the disk that takes pgbench's logs is full"));
    }
    return {};
}

/// A log has only the seconds in which a transaction ended, but a run may begin and end with none.
void coverWholeRun(Log& log, const std::vector<ProgressReport>& progress, bool isSampled) {
    log.seconds.try_emplace(std::llround(std::floor(log.beginEpoch())));
    if (progress.empty()) {
        return;
    }
    log.seconds.try_emplace(std::llround(std::floor(progress.back().epoch)));
    if (isSampled) {
        log.seconds.try_emplace(std::llround(std::floor(progress.front().epoch - 1)));
    }
}

Result<Timeline> progressTimeline(const std::vector<ProgressReport>& progress) {
    std::vector<RateReport> lines;
    for (const auto& [epoch, totals] : progress) {
        const bool anyEnded = totals.transactions > 0;
        lines.push_back({.time = epoch,
                         .tps = std::round(totals.transactions / totals.seconds * 10) / 10,
                         .latencyMs = anyEnded ? std::optional(totals.latencyMs / totals.transactions) : std::nullopt,
                         .line = std::ssize(lines) + 1});
    }
    return reading::timelineOf(lines, {.intervalS = 1});
}

} // namespace

Result<std::unique_ptr<Load>> makeLoad(const LoadOrder& order, const std::stop_token& stop) {
    if (!order.plan.experiment.queries.empty()) {
        return queryLoad(order);
    }
    return order.plan.experiment.loadHosts.isEmpty() ? localLoad(order) : remoteLoad(order, stop);
}

void Transcript::addLine(const QString& line) {
    constexpr int mostOtherLines = 2000;
    static const QRegularExpression aborted(R"(^(?:pgbench: \w+: )?client \d+ .*aborted)");
    const bool isProgress = line.startsWith("progress: ");
    if (isProgress) {
        m_rates.push_back(line.section(' ', 3, 3).toDouble());
    }

    m_inSummary = m_inSummary || line.startsWith("transaction type: ");
    if (isProgress || m_inSummary || line.contains(aborted)) {
        m_text += line;
        return;
    }

    ++m_otherLines;
    if (m_otherLines <= mostOtherLines) {
        m_text += line;
    } else if (m_otherLines == mostOtherLines + 1) {
        m_text += "[...]\n";
    }
}

Result<PgbenchOutput> checkedOutput(int status, const QString& text, int pgbenchVersion) {
    static const QRegularExpression aborted(R"(^(?:pgbench: \w+: )?client \d+ (?:script \d+ )?aborted)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression lostThread(
        R"(^(?:pgbench: \w+: )?(?:connection to database ".*" failed|could not open logfile "|invalid socket: )"
        R"(|p?(?:select|poll)\(\) failed: ))",
        QRegularExpression::MultilineOption);

    // The status stays 0 up to 11 when a client aborts, and up to 13 when a thread cannot connect.
    PgbenchOutput output = readPgbenchOutput(text);
    const bool mayHaveFailed = status != 0 || pgbenchVersion <= 13;
    if (mayHaveFailed && output.messages.contains(aborted)) {
        return benchmarkFailed(fill(Tr::tr("a client of pgbench aborted: %1"), failureLine(output.messages)));
    }
    if (status < 0) {
        return benchmarkFailed(Tr::tr("pgbench was killed"));
    }
    if (status > 0 || (mayHaveFailed && output.messages.contains(lostThread))) {
        return benchmarkFailed(fill(Tr::tr("pgbench failed: %1"), failureLine(output.messages)));
    }
    if (!(output.summary.transactions > 0)) {
        return benchmarkFailed(Tr::tr("no transaction finished"));
    }
    return output;
}

Result<LoadResult> readLoad(const LoadOrder& order, std::vector<PgbenchOutput> outputs, const Task& task) {
    // Up to 13, the figure without connecting would be one that no client gets.
    for (PgbenchOutput& output : outputs) {
        if (order.job.point.reconnects()) {
            output.summary.tps = output.totals.transactions / output.totals.seconds;
        }
    }

    LoadResult result{.run = pooledSummary(outputs), .outputs = std::move(outputs)};
    result.latencyLimitMs = order.job.point.text(param::latencyLimit).remove("ms").toDouble();
    std::optional<Log> log;
    for (const QFileInfo& file : QDir(order.folder).entryInfoList({"pgbench_log.*"}, QDir::Files)) {
        if (file.size() == 0) {
            continue;
        }
        Log part = TRY(readLogFile(file.filePath(), task));
        result.logFiles << file.filePath();
        if (log) {
            log->add(std::move(part));
        } else {
            log = std::move(part);
        }
    }

    TRY(checkLoggedCount(order, log ? log->totals.succeeded : 0, static_cast<double>(*result.run.transactions)));
    TRY(checkRoomForLogs(order));

    const std::vector<ProgressReport>& progress = result.outputs.front().progress;
    const bool isSampled = order.plan.experiment.log == LogKind::Sampled;
    if (isSampled) {
        result.run.metrics[metric::samplingRate] = order.plan.experiment.samplingRate;
    }
    if (log && log->layout.kind == reading::LogKind::Transactions) {
        coverWholeRun(*log, progress, isSampled);
    }
    if (log) {
        reading::applyLog(*log, result.run);
    } else if (!progress.empty() && result.outputs.size() == 1) {
        result.run.timeline = TRY(progressTimeline(progress));
    }
    return result;
}

} // namespace benchscope::bench

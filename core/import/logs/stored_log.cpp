#include "core/import/logs/stored_log.h"

#include "core/data/keys.h"
#include "core/data/warnings.h"
#include "core/import/logs/log_run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace benchscope::reading {

namespace {

/// Calls `visit` with the key and the place of each plain figure.
void forEachLogFigure(auto& log, const auto& visit) {
    visit("fields", log.layout.fields);
    visit("seventh_field", log.seventh);
    visit("succeeded", log.totals.succeeded);
    visit("skipped", log.totals.skipped);
    visit("failed", log.totals.failed);
    visit("retried", log.totals.retried);
    visit("sum_us", log.totals.sumUs);
    visit("begin_us", log.totals.beginUs);
    visit("end_us", log.totals.endUs);
    visit("seventh_sum", log.totals.seventhSum);
    visit("seventh_non_zero", log.totals.seventhNonZero);
    visit("failed_with_seventh", log.totals.failedWithSeventh);
    visit("scripts", log.totals.scripts);
    visit("highest_client", log.numbering.highestClient);
    visit("from_zero", log.numbering.fromZero);
    visit("steps", log.numbering.steps);
    visit("gaps", log.numbering.gaps);
    visit("distance", log.numbering.distance);
    visit("interval_s", log.intervalS);
}

QJsonObject logRecord(const Log& log, bool hasSummary) {
    QJsonObject parts;
    for (const auto& [mark, lines] : log.parts) {
        parts[mark] = static_cast<qint64>(lines);
    }
    QJsonArray files;
    for (const Source& source : log.sources) {
        files.append(fileName(source.path));
    }
    QJsonArray intervals;
    for (const auto& [start, interval] : log.intervals) {
        intervals.append(QJsonArray{static_cast<qint64>(start), static_cast<qint64>(interval.succeeded), interval.sumUs,
                                    interval.sumSquaresUs, interval.files});
    }

    QJsonObject record{{"has_summary", hasSummary}, {"parts", parts}, {"files", files}, {"intervals", intervals}};
    forEachLogFigure(log, [&](const char* key, auto figure) { record[key] = static_cast<double>(figure); });
    return record;
}

QJsonObject logRecordOf(const Run& run) {
    if (!run.detail || !run.timeline || !run.timeline->startEpoch) {
        return {};
    }
    const auto found = run.detail->attachments.find(attachment::logTotals);
    return found == run.detail->attachments.end() ? QJsonObject()
                                                  : QJsonDocument::fromJson(found->second.toUtf8()).object();
}

/// Gives the number of their transactions.
std::int64_t restoreSeconds(const Run& run, Log& log) {
    const RunDetail& detail = *run.detail;
    const auto scripts = detail.scriptLatency.empty() ? std::span(&detail.latency, 1) : std::span(detail.scriptLatency);
    std::int64_t count = 0;
    for (std::size_t script = 0; script < scripts.size(); ++script) {
        for (std::int64_t second = std::llround(*run.timeline->startEpoch);
             const LatencyHistogram& latency : scripts[script]) {
            std::vector<ScriptSecond>& parts = log.seconds[second++].scripts;
            if (latency.moments().count > 0) {
                parts.push_back({script, latency, latency.moments().sumSquaresUs});
                count += static_cast<std::int64_t>(latency.moments().count);
            }
        }
    }
    return count;
}

/// `applyLog` and the pairing give these afresh.
bool followsFromLog(const Warning& warning) {
    constexpr std::array reasons{Reason::LogShortOfSummary,   Reason::LogUnlikeSummary,  Reason::SampleScaledUp,
                                 Reason::SampleOfUnknownRate, Reason::ColumnTakenForLag, Reason::ColumnTakenForRetries,
                                 Reason::UnknownInterval};
    return std::ranges::count(reasons, warning.reason) > 0;
}

} // namespace

void applyAndStoreLog(const Log& log, Run& run) {
    const QJsonObject record = logRecord(log, run.transactions.has_value());
    changeDetail(run).attachments[attachment::logTotals] = QJsonDocument(record).toJson(QJsonDocument::Compact);
    applyLog(log, run);
}

std::optional<StoredLog> storedLog(const Run& run) {
    const QJsonObject record = logRecordOf(run);
    if (record.isEmpty()) {
        return std::nullopt;
    }

    Log log;
    forEachLogFigure(log,
                     [&]<typename T>(const char* key, T& figure) { figure = static_cast<T>(record[key].toDouble()); });
    const QJsonObject parts = record["parts"].toObject();
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        log.parts[part.key()] = part->toInteger();
    }
    const QJsonArray files = record["files"].toArray();
    for (const QString& path : run.provenance.sources) {
        if (files.contains(fileName(path))) {
            log.sources.push_back({path});
        }
    }

    for (const QJsonValue line : record["intervals"].toArray()) {
        log.layout.kind = LogKind::Aggregate;
        log.intervals[line[0].toInteger()] = {line[1].toInteger(), line[2].toDouble(), line[3].toDouble(),
                                              line[4].toInt()};
    }
    const bool isWhole = !log.intervals.empty() || restoreSeconds(run, log) == log.totals.succeeded;
    if (!isWhole || log.sources.empty() || (log.intervals.empty() && log.seconds.empty())) {
        return std::nullopt;
    }
    return StoredLog{std::move(log), record["has_summary"].toBool()};
}

std::optional<std::pair<double, double>> loggedSpan(const Run& run) {
    const QJsonObject record = logRecordOf(run);
    if (record.isEmpty() || run.detail->latency.empty()) {
        return std::nullopt;
    }

    // A run that was cut is shorter than its log. Its first transaction may also have begun long before it ended.
    const double start = *run.timeline->startEpoch;
    const double end = start + static_cast<double>(run.timeline->tps.size());
    return std::pair(std::max(record["begin_us"].toDouble() / 1e6, start - 1),
                     std::min(record["end_us"].toDouble() / 1e6, end));
}

void removeLog(Run& run) {
    const QJsonObject record = logRecordOf(run);
    if (!record["has_summary"].toBool()) {
        run.transactions = run.failed = run.skipped = run.retried = std::nullopt;
        run.tps = run.latencyAvgMs = run.latencyStddevMs = std::nullopt;
        run.metrics.erase(metric::lagAvgMs);
    }

    // A script has a name only from its block in the summary.
    for (ScriptFigures& script : run.perScript) {
        script = script.name.isEmpty() ? ScriptFigures() : script;
        script.latency.reset();
    }
    if (std::ranges::all_of(run.perScript, &QString::isEmpty, &ScriptFigures::name)) {
        run.perScript.clear();
    }

    run.latency.reset();
    run.timeline.reset();
    run.checkpoints.clear();
    run.activities.clear();
    std::erase_if(run.warnings, followsFromLog);
    const QJsonArray files = record["files"].toArray();
    run.provenance.sources.removeIf([&](const QString& path) { return files.contains(fileName(path)); });
    run.detail = std::make_shared<RunDetail>(RunDetail{.output = run.detail ? run.detail->output : QString()});
}

} // namespace benchscope::reading

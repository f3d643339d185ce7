#include "core/bench/load/host_merge.h"

#include "core/data/keys.h"

namespace benchscope::bench {
namespace {

std::optional<double> pooledLatencyMs(std::span<const PgbenchOutput> hosts, std::size_t row) {
    double weighted = 0;
    double weights = 0;
    for (const PgbenchOutput& host : hosts) {
        const std::vector<Statement>& statements = host.summary.statements;
        if (row < statements.size() && statements[row].latencyMs) {
            weighted += host.totals.transactions * *statements[row].latencyMs;
            weights += host.totals.transactions;
        }
    }
    return weights > 0 ? std::optional(weighted / weights) : std::nullopt;
}

} // namespace

QByteArray onOurClock(const QByteArray& logLine, std::chrono::microseconds clockOffset, int firstClient) {
    constexpr qsizetype client = 0;
    constexpr qsizetype seconds = 4;
    constexpr qsizetype microseconds = 5;
    constexpr qint64 perSecond = 1'000'000;
    QByteArrayList fields = logLine.trimmed().split(' ');
    if (fields.size() <= microseconds) {
        return logLine;
    }

    const qint64 end =
        fields[seconds].toLongLong() * perSecond + fields[microseconds].toLongLong() - clockOffset.count();
    fields[client].setNum(fields[client].toInt() + firstClient);
    fields[seconds].setNum(end / perSecond);
    fields[microseconds].setNum(end % perSecond);
    return fields.join(' ') + '\n';
}

Run pooledSummary(std::span<const PgbenchOutput> hosts) {
    Run pooled = hosts.front().summary;
    if (hosts.size() == 1) {
        return pooled;
    }

    Totals totals;
    double tps = 0;
    for (const PgbenchOutput& host : hosts) {
        totals.add(host.totals);
        tps += host.summary.tps.value_or(0);
    }
    setCounts(pooled, totals);
    pooled.tps = tps;
    for (const PgbenchOutput& host : hosts.subspan(1)) {
        addScripts(pooled.perScript, host.summary.perScript);
        if (const auto late = host.summary.metrics.find(metric::late); late != host.summary.metrics.end()) {
            pooled.metrics[metric::late] += late->second;
        }
    }

    double squaresMs = 0;
    for (const PgbenchOutput& host : hosts) {
        const double offsetMs = host.summary.latencyAvgMs.value_or(0) - *pooled.latencyAvgMs;
        const double deviationMs = host.summary.latencyStddevMs.value_or(0);
        squaresMs += host.totals.transactions * (offsetMs * offsetMs + deviationMs * deviationMs);
    }
    pooled.latencyStddevMs = std::sqrt(squaresMs / totals.transactions);

    for (std::size_t row = 0; row < pooled.statements.size(); ++row) {
        pooled.statements[row].latencyMs = pooledLatencyMs(hosts, row);
    }
    return pooled;
}

} // namespace benchscope::bench

#include "core/bench/load/host_merge.h"

namespace benchscope::bench {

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

std::vector<Statement> pooledStatements(std::span<const Run> hosts) {
    std::vector<Statement> pooled = hosts.front().statements;
    for (std::size_t row = 0; row < pooled.size(); ++row) {
        double weighted = 0;
        double weights = 0;
        for (const Run& host : hosts) {
            if (row < host.statements.size() && host.statements[row].latencyMs) {
                const auto weight = static_cast<double>(host.transactions.value_or(0));
                weighted += weight * *host.statements[row].latencyMs;
                weights += weight;
            }
        }
        pooled[row].latencyMs = weights > 0 ? std::optional(weighted / weights) : std::nullopt;
    }
    return pooled;
}

} // namespace benchscope::bench

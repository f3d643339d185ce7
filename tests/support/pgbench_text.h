#pragma once

#include <QByteArray>

#include <cstdint>
#include <functional>

namespace benchscope::test {

/// A summary as pgbench 15 prints it.
struct SummaryText {
    int clients = 4;
    int threads = 2;
    qint64 transactions = 1000;
    double tps = 100.123456;
    double latencyMs = 39.951;
    int durationS = 10;

    [[nodiscard]] QByteArray text() const;
};

/// A per-transaction log with log-normal latencies, the same for the same seed.
struct LogText {
    std::int64_t lines = 1000;
    std::int64_t seconds = 10;
    std::int64_t startEpoch = 1'700'000'000;
    int clients = 4;
    int firstClient = 0;
    /// 7 adds lag, 8 retries as well.
    int fields = 6;
    double medianUs = 800;
    unsigned seed = 1;
    /// Each line is of one of them, by chance. Each takes a millisecond longer than the one before.
    int scripts = 1;

    /// Hands over the text in pieces, so that a large log need not be held.
    void write(const std::function<void(QByteArrayView)>& take) const;
    [[nodiscard]] QByteArray text() const;
};

} // namespace benchscope::test

#include "tests/support/pgbench_text.h"

#include <QString>

#include <array>
#include <charconv>
#include <cmath>
#include <random>
#include <vector>

namespace benchscope::test {

QByteArray SummaryText::text() const {
    return QString::asprintf("transaction type: <builtin: TPC-B (sort of)>\n"
                             "scaling factor: 10\n"
                             "query mode: simple\n"
                             "number of clients: %d\n"
                             "number of threads: %d\n"
                             "maximum number of tries: 1\n"
                             "duration: %d s\n"
                             "number of transactions actually processed: %lld\n"
                             "number of failed transactions: 0 (0.000%%)\n"
                             "latency average = %.3f ms\n"
                             "initial connection time = 12.345 ms\n"
                             "tps = %.6f (without initial connection time)\n",
                             clients, threads, durationS, transactions, latencyMs, tps)
        .toUtf8();
}

void LogText::write(const std::function<void(QByteArrayView)>& take) const {
    constexpr std::size_t pieceBytes = 1 << 20;
    std::mt19937 random(seed);
    std::vector<std::int64_t> latencies(1 << 14);
    std::lognormal_distribution latency(std::log(medianUs), 0.6);
    std::ranges::generate(latencies, [&] { return std::llround(latency(random)); });
    std::vector<std::int64_t> numbers(static_cast<std::size_t>(clients));
    std::vector<char> piece(pieceBytes + 200);
    char* end = piece.data();
    for (std::int64_t line = 0; line < lines; ++line) {
        const auto us = static_cast<std::int64_t>(static_cast<double>(line) * 1e6 / lines * seconds);
        const auto client = random() % numbers.size();
        const std::int64_t script = scripts > 1 ? static_cast<std::int64_t>(random()) % scripts : 0;
        const std::array<std::int64_t, 8> values{firstClient + static_cast<std::int64_t>(client),
                                                 ++numbers[client],
                                                 latencies[random() % latencies.size()] + 1000 * script,
                                                 script,
                                                 startEpoch + us / 1'000'000,
                                                 us % 1'000'000,
                                                 50 + line % 200,
                                                 line % 10 == 0 ? 1 : 0};
        for (int field = 0; field < fields; ++field) {
            end = std::to_chars(end, end + 20, values[static_cast<std::size_t>(field)]).ptr;
            *end++ = field + 1 < fields ? ' ' : '\n';
        }
        if (end >= piece.data() + pieceBytes || line + 1 == lines) {
            take({piece.data(), std::exchange(end, piece.data())});
        }
    }
}

QByteArray LogText::text() const {
    QByteArray all;
    write([&](QByteArrayView piece) { all.append(piece); });
    return all;
}

} // namespace benchscope::test

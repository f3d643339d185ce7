#include "core/data/latency_histogram.h"

#include <QDataStream>
#include <QIODevice>
#include <QVarLengthArray>

#include <cmath>

namespace benchscope {
namespace {

constexpr qsizetype longestVarint = 10;

void putVarint(char*& next, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        *next++ = static_cast<char>(value | 0x80);
    }
    *next++ = static_cast<char>(value);
}

std::uint64_t takeVarint(const char*& next, const char* end) {
    std::uint64_t value = 0;
    for (int shift = 0; next != end && shift < 64; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(*next++);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            break;
        }
    }
    return value;
}

constexpr qsizetype momentBytes = 40;

} // namespace

void LatencyMoments::add(const LatencyMoments& other) {
    count += other.count;
    sumUs += other.sumUs;
    sumSquaresUs += other.sumSquaresUs;
    minUs = std::min(minUs, other.minUs);
    maxUs = std::max(maxUs, other.maxUs);
}

std::optional<double> LatencyMoments::meanMs() const {
    return count == 0 ? std::nullopt : std::optional(sumUs / static_cast<double>(count) / 1000);
}

std::optional<double> LatencyMoments::stddevMs() const {
    if (count == 0) {
        return std::nullopt;
    }
    const double meanUs = sumUs / static_cast<double>(count);
    return std::sqrt(std::max(0.0, sumSquaresUs / static_cast<double>(count) - meanUs * meanUs)) / 1000;
}

LatencyHistogram::LatencyHistogram(const LatencyMoments& moments, std::span<const Bucket> buckets)
    : m_moments(moments) {
    QVarLengthArray<char, 1 << 14> bytes(std::ssize(buckets) * 2 * longestVarint);
    char* next = bytes.data();
    std::size_t previous = 0;
    for (const Bucket& bucket : buckets) {
        putVarint(next, bucket.index - previous);
        putVarint(next, bucket.count);
        previous = bucket.index;
    }
    m_packed = QByteArray(bytes.data(), next - bytes.data());
}

std::vector<LatencyHistogram::Bucket> LatencyHistogram::buckets() const {
    std::vector<Bucket> buckets(static_cast<std::size_t>(m_packed.size() + 1) / 2);
    std::size_t used = 0;
    std::size_t index = 0;
    for (const char *next = m_packed.begin(), *end = m_packed.end(); next != end;) {
        index += takeVarint(next, end);
        buckets[used++] = {index, takeVarint(next, end)};
    }
    buckets.resize(used);
    return buckets;
}

std::optional<double> LatencyHistogram::percentileMs(double percent) const {
    if (m_moments.count == 0) {
        return std::nullopt;
    }

    // 99.9% of 1000 comes out a hair above 999 in binary, which must not round up to the next rank.
    const double exactRank = percent / 100 * static_cast<double>(m_moments.count);
    const auto rank = static_cast<std::uint64_t>(std::max(1.0, std::ceil(exactRank * (1 - 1e-14))));
    const auto lowest = static_cast<double>(m_moments.minUs);
    const auto highest = static_cast<double>(m_moments.maxUs);
    if (rank == 1 || rank >= m_moments.count) {
        return (rank == 1 ? lowest : highest) / 1000;
    }

    std::uint64_t seen = 0;
    for (const Bucket& bucket : buckets()) {
        seen += bucket.count;
        if (seen >= rank) {
            return std::clamp(latency_bucket::middleUs(bucket.index), lowest, highest) / 1000;
        }
    }
    return highest / 1000;
}

QByteArray LatencyHistogram::toBytes() const {
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly) << quint64{m_moments.count} << m_moments.sumUs << m_moments.sumSquaresUs
                                              << quint64{m_moments.minUs} << quint64{m_moments.maxUs};
    return bytes + m_packed;
}

std::optional<LatencyHistogram> LatencyHistogram::fromBytes(const QByteArray& bytes) {
    if (bytes.size() < momentBytes) {
        return std::nullopt;
    }

    quint64 count = 0;
    quint64 minUs = 0;
    quint64 maxUs = 0;
    double sumUs = 0;
    double sumSquaresUs = 0;
    QDataStream(bytes) >> count >> sumUs >> sumSquaresUs >> minUs >> maxUs;

    LatencyHistogram histogram;
    histogram.m_moments = {count, sumUs, sumSquaresUs, minUs, maxUs};
    histogram.m_packed = bytes.sliced(momentBytes);

    std::uint64_t counted = 0;
    for (const Bucket& bucket : histogram.buckets()) {
        if (bucket.index >= latency_bucket::count) {
            return std::nullopt;
        }
        counted += bucket.count;
    }
    const bool sound = counted == count && (count == 0 || minUs <= maxUs) && std::isfinite(sumUs + sumSquaresUs);
    return sound ? std::optional(histogram) : std::nullopt;
}

void LatencyAccumulator::add(std::uint64_t latencyUs) {
    const auto value = static_cast<double>(latencyUs);
    m_moments.add({1, value, value * value, latencyUs, latencyUs});
    ++m_counts[latency_bucket::indexOf(std::min(latencyUs, latency_bucket::maxLatencyUs))];
}

void LatencyAccumulator::add(const LatencyHistogram& histogram) {
    m_moments.add(histogram.moments());
    for (const auto& bucket : histogram.buckets()) {
        m_counts[bucket.index] += bucket.count;
    }
}

LatencyHistogram LatencyAccumulator::histogram() const {
    std::vector<LatencyHistogram::Bucket> buckets;
    for (std::size_t index = 0; index < m_counts.size(); ++index) {
        if (m_counts[index] > 0) {
            buckets.push_back({index, m_counts[index]});
        }
    }
    return {m_moments, buckets};
}

} // namespace benchscope

#pragma once

#include <QByteArray>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace benchscope {

/// Buckets are exact below 128 µs, then 64 to each doubling: a bucket's middle is within 0.8% of all its values.
namespace latency_bucket {
inline constexpr std::uint64_t maxLatencyUs = (std::uint64_t{1} << 40) - 1;

/// `latencyUs` must not exceed `maxLatencyUs`.
constexpr std::size_t indexOf(std::uint64_t latencyUs) {
    const auto shift = static_cast<std::size_t>(std::bit_width(latencyUs | 127) - 7);
    return shift * 64 + (latencyUs >> shift);
}
constexpr std::uint64_t lowestUs(std::size_t index) {
    const std::size_t shift = std::max<std::size_t>(index / 64, 1) - 1;
    return std::uint64_t{index - shift * 64} << shift;
}
constexpr double middleUs(std::size_t index) {
    return static_cast<double>(lowestUs(index) + lowestUs(index + 1) - 1) / 2;
}
inline constexpr std::size_t count = indexOf(maxLatencyUs) + 1;
} // namespace latency_bucket

/// The exact part of a latency distribution.
struct LatencyMoments {
    std::uint64_t count = 0;
    double sumUs = 0;
    double sumSquaresUs = 0;
    std::uint64_t minUs = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t maxUs = 0;

    void add(const LatencyMoments& other);
    [[nodiscard]] std::optional<double> meanMs() const;
    [[nodiscard]] std::optional<double> stddevMs() const;
    bool operator==(const LatencyMoments&) const = default;
};

/// A finished distribution, packed to two or three bytes for each bucket in use.
class LatencyHistogram {
public:
    struct Bucket {
        std::size_t index;
        std::uint64_t count;
    };

    LatencyHistogram() = default;
    /// `buckets` rise by index and their counts add up to `moments.count`.
    LatencyHistogram(const LatencyMoments& moments, std::span<const Bucket> buckets);

    [[nodiscard]] const LatencyMoments& moments() const { return m_moments; }
    [[nodiscard]] std::vector<Bucket> buckets() const;
    /// Nearest rank, for `percent` from 0 to 100; nothing for an empty histogram.
    [[nodiscard]] std::optional<double> percentileMs(double percent) const;

    [[nodiscard]] QByteArray toBytes() const;
    /// Nothing if the bytes are damaged.
    [[nodiscard]] static std::optional<LatencyHistogram> fromBytes(const QByteArray& bytes);

    bool operator==(const LatencyHistogram&) const = default;

private:
    LatencyMoments m_moments;
    QByteArray m_packed;
};

/// Collects single latencies and whole histograms; merging is exact.
class LatencyAccumulator {
public:
    void add(std::uint64_t latencyUs);
    void add(const LatencyHistogram& histogram);
    [[nodiscard]] LatencyHistogram histogram() const;

private:
    LatencyMoments m_moments;
    std::vector<std::uint64_t> m_counts = std::vector<std::uint64_t>(latency_bucket::count);
};

} // namespace benchscope

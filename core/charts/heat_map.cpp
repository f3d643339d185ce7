#include "core/charts/heat_map.h"

#include "core/data/text.h"

#include <cmath>

namespace benchscope {
namespace {

constexpr int rows = 48;
constexpr std::size_t mostColumns = 8192;

} // namespace

std::optional<HeatMap> latencyHeatMap(const Timeline& timeline, std::span<const LatencyHistogram> intervals) {
    LatencyMoments all;
    for (const LatencyHistogram& histogram : intervals) {
        all.add(histogram.moments());
    }
    if (all.count == 0) {
        return std::nullopt;
    }

    const std::size_t perColumn = (intervals.size() + mostColumns - 1) / mostColumns;
    const std::size_t columns = (intervals.size() + perColumn - 1) / perColumn;
    const Range ms{std::max(1.0, static_cast<double>(all.minUs)) / 1000 / 1.1,
                   std::max(1.0, static_cast<double>(all.maxUs)) / 1000 * 1.1};
    std::vector<std::size_t> rowOfBucket;
    for (std::size_t bucket = 0; bucket < latency_bucket::count; ++bucket) {
        const double height = std::log(latency_bucket::middleUs(bucket) / 1000 / ms.from) / std::log(ms.to / ms.from);
        rowOfBucket.push_back(static_cast<std::size_t>(std::clamp(height * rows, 0.0, rows - 1.0)));
    }

    HeatMap map{.x = {timeline.offsetS, timeline.secondsAt(columns * perColumn)},
                .y = ms,
                .columns = static_cast<int>(columns),
                .rows = rows,
                .counts = std::vector<float>(columns * rows),
                .unit = Tr::tr("transactions in a cell")};
    for (std::size_t interval = 0; interval < intervals.size(); ++interval) {
        for (const auto& bucket : intervals[interval].buckets()) {
            map.counts[interval / perColumn * rows + rowOfBucket[bucket.index]] += static_cast<float>(bucket.count);
        }
    }
    return map;
}

} // namespace benchscope

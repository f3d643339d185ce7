#pragma once

#include <optional>
#include <vector>

namespace benchscope {

/// One value for each interval of a timeline; nothing where it is not known.
using Track = std::vector<std::optional<double>>;

struct Timeline {
    /// Unix time at which the first interval begins.
    std::optional<double> startEpoch;
    /// How far into the run the first interval begins, where a paste left out the start.
    double offsetS = 0;
    double intervalS = 1;
    /// Successful transactions per second; 0 where nothing finished.
    Track tps;
    /// Empty, or as long as `tps`.
    Track latencyAvgMs;
    /// The run covers only a part of its first or last interval.
    bool partialFirst = false;
    bool partialLast = false;
    /// How many intervals from the start, a partial one included, are warm-up.
    std::size_t warmupIntervals = 0;

    /// The intervals from `steadyBegin` up to `steadyEnd` are whole and past the warm-up.
    [[nodiscard]] std::size_t steadyBegin() const;
    [[nodiscard]] std::size_t steadyEnd() const;
    /// The known rates of those intervals.
    [[nodiscard]] std::vector<double> steadyTps() const;
    /// Seconds from the start of the run to the start of an interval.
    [[nodiscard]] double secondsAt(std::size_t interval) const;

    bool operator==(const Timeline&) const = default;
};

} // namespace benchscope

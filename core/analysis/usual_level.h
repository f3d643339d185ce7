#pragma once

#include "core/data/timeline.h"

#include <span>

namespace benchscope {

/// The intervals of a timeline from `begin` up to `end`.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t length() const { return end - begin; }
    [[nodiscard]] bool overlaps(Stretch other) const { return begin < other.end && other.begin < end; }
};

/// A median, and a standard deviation that a few wild values do not change.
struct Scatter {
    double median = 0;
    double deviation = 0;
};

/// From the median absolute deviation. `values` must not be empty.
[[nodiscard]] Scatter scatterOf(std::vector<double> values);

/// Of the known values in the stretch.
[[nodiscard]] std::optional<double> meanIn(const Track& track, Stretch stretch);

/// How a track stood during a stretch, against the rest of its run.
struct Departure {
    double value = 0;
    double usual = 0;
    /// How many times further it went than the track does by itself.
    double score = 0;

    /// Whether it went far enough that chance seldom takes even one of 50 tracks there.
    [[nodiscard]] bool isClear() const { return score >= clearScore; }
    static constexpr double clearScore = 3;
};

/// What a track does while nothing is the matter.
class UsualLevel {
public:
    /// `isCalm` has an item for each interval. A change of `grain` is never more than noise; by default that is 1 for
    /// a track of whole numbers. The track must outlive this object.
    UsualLevel(const Track& track, const std::vector<bool>& isCalm, std::optional<double> grain = {});

    /// Sets the stretch's mean against those of calm stretches of its length, since neighbouring values are alike.
    /// Nothing if too few values are known.
    [[nodiscard]] std::optional<Departure> departureIn(Stretch stretch) const;

private:
    const Track& m_track;
    /// Running totals of the calm values, from 0.
    std::vector<double> m_totals{0};
    double m_grain = 0;
};

} // namespace benchscope

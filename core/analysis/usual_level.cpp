#include "core/analysis/usual_level.h"

#include "core/data/tps_summary.h"

#include <algorithm>
#include <cmath>

namespace benchscope {

Scatter scatterOf(std::vector<double> values) {
    // Half of a normal distribution lies within its standard deviation divided by this.
    constexpr double normalFactor = 1.4826;
    const double median = medianRate(values);
    for (double& value : values) {
        value = std::abs(value - median);
    }
    return {median, normalFactor * medianRate(std::move(values))};
}

std::optional<double> meanIn(const Track& track, Stretch stretch) {
    double sum = 0;
    double count = 0;
    for (std::size_t interval = stretch.begin; interval < std::min(stretch.end, track.size()); ++interval) {
        sum += track[interval].value_or(0);
        count += track[interval] ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

UsualLevel::UsualLevel(const Track& track, const std::vector<bool>& isCalm, std::optional<double> grain)
    : m_track(track) {
    bool isWhole = true;
    for (std::size_t interval = 0; interval < std::min(track.size(), isCalm.size()); ++interval) {
        if (const auto& value = track[interval]) {
            isWhole = isWhole && *value == std::round(*value);
            if (isCalm[interval]) {
                m_totals.push_back(m_totals.back() + *value);
            }
        }
    }
    m_grain = grain.value_or(isWhole ? 1 : 0);
}

std::optional<Departure> UsualLevel::departureIn(Stretch stretch) const {
    constexpr std::size_t fewestCalm = 8;
    constexpr std::size_t mostWindows = 2000;
    constexpr double leastChange = 0.2;
    const std::size_t calm = m_totals.size() - 1;
    const auto value = meanIn(m_track, stretch);
    if (!value || calm < fewestCalm) {
        return {};
    }

    // A few long windows would be too much alike to show how far the track strays.
    const std::size_t width = std::min(stretch.length(), calm / fewestCalm);
    std::vector<double> means;
    for (std::size_t first = 0; first + width <= calm; first += 1 + calm / mostWindows) {
        means.push_back((m_totals[first + width] - m_totals[first]) / static_cast<double>(width));
    }
    std::ranges::sort(means);

    const Scatter scatter = scatterOf(means);
    const double change = std::abs(*value - scatter.median);
    if (change <= leastChange * std::max(std::abs(*value), std::abs(scatter.median))) {
        return Departure{*value, scatter.median, 0};
    }

    // Disks have spikes, which the deviation does not see but a far quantile does.
    const double reach = std::abs(quantile(means, *value > scatter.median ? 0.98 : 0.02) - scatter.median);
    const double noise = std::max({reach, 2 * scatter.deviation, m_grain});
    // A track that stood still has no scale, so its change counts but does not rank high.
    const bool stoodStill = noise < 1e-9 * change;
    return Departure{*value, scatter.median, stoodStill ? Departure::clearScore : change / noise};
}

} // namespace benchscope

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <vector>

namespace benchscope {

/// The values of a long trace. Copies share them, and their extremes are found once, since a figure is copied for
/// every export and scaled for every frame.
class SampleValues {
public:
    SampleValues() = default;
    explicit SampleValues(std::vector<double> values)
        : m_values(std::make_shared<const std::vector<double>>(std::move(values))) {
        auto& [lowest, lowestPositive, highest] = m_extremes;
        for (const double value : *m_values) {
            if (std::isfinite(value)) {
                lowest = std::min(lowest, value);
                lowestPositive = value > 0 ? std::min(lowestPositive, value) : lowestPositive;
                highest = std::max(highest, value);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return m_values ? m_values->size() : 0; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const double* begin() const { return m_values ? m_values->data() : nullptr; }
    [[nodiscard]] const double* end() const { return begin() + size(); }
    [[nodiscard]] const double& operator[](std::size_t place) const { return (*m_values)[place]; }

    /// The lowest, the lowest above 0, and the highest; each is infinite if there is none.
    [[nodiscard]] const std::array<double, 3>& extremes() const { return m_extremes; }

private:
    static constexpr double none = std::numeric_limits<double>::infinity();

    std::shared_ptr<const std::vector<double>> m_values;
    std::array<double, 3> m_extremes{none, none, -none};
};

} // namespace benchscope

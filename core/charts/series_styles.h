#pragma once

#include "core/design/series.h"

namespace benchscope {

/// Gives a series the same place among the colours and markers in every chart.
class SeriesStyles {
public:
    SeriesStyles() = default;
    explicit SeriesStyles(std::span<const Run> runs);

    /// One place for each series, all different.
    [[nodiscard]] std::vector<int> of(std::span<const Series> series) const;

private:
    std::map<Params, int> m_places;
};

} // namespace benchscope

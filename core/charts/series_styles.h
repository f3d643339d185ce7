#pragma once

#include "core/design/series.h"

namespace benchscope {

/// Places among a theme's colours and markers.
struct SeriesStyle {
    int colour = 0;
    int marker = 0;
};

/// Gives what a study compares the same hue in every chart.
class SeriesStyles {
public:
    SeriesStyles() = default;
    explicit SeriesStyles(std::span<const Run> runs);

    /// What the experiments of these series compare, or else the first parameter that tells them apart. May be empty.
    [[nodiscard]] QString hueKey(std::span<const Series> series) const;

    /// A colour for each level of `key`, by default the `hueKey`. The series of one colour differ in their markers.
    [[nodiscard]] std::vector<SeriesStyle> of(std::span<const Series> series, QString key = {}) const;

    /// By parameter and level.
    [[nodiscard]] const std::map<std::pair<QString, QString>, int>& colours() const { return m_colours; }
    /// Nothing unless its experiment compares something.
    [[nodiscard]] std::optional<int> colourOf(const Run& run) const;

private:
    /// By the name of the experiment.
    std::map<QString, QString> m_keys;
    std::map<std::pair<QString, QString>, int> m_colours;
};

[[nodiscard]] std::vector<Params> paramsOf(std::span<const Series> series);

} // namespace benchscope

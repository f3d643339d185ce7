#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// Whether it is that of a plain table, in a sweep of partitions.
[[nodiscard]] bool isPlain(const Series& series);

/// By the first key, then by the second, and so on. A baseline comes before the other levels of its factor.
void sortByLevels(std::vector<Series>& series, const QStringList& keys);

struct LineLook {
    SeriesStyle style;
    /// What tells it from the other lines of its chart. May be empty.
    QString name;
    /// Its place among `Channels::multiples`; a line with none is drawn in all.
    std::optional<std::size_t> multiple;
};

/// One factor, one channel: hue for what is compared, small multiples for the second factor, markers for the rest.
struct Channels {
    /// The titles of the small multiples; one empty title if there is a single chart.
    QStringList multiples;
    /// One for each series.
    std::vector<LineLook> looks;
};

enum class Multiples { Allowed, None };

[[nodiscard]] Channels channelsOf(std::span<const Series> series, const ChartOptions& options, Multiples multiples);

} // namespace benchscope

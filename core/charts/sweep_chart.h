#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// The series along `x` that have `metric` at two or more places; failing that, those that have it at all.
[[nodiscard]] std::vector<Series> sweepsAlong(std::span<const Run> runs, const QString& x, const QString& metric);

/// Ticks at the levels that were run, on a log scale if they span a factor of 8 or more.
[[nodiscard]] Axis sweepAxis(const ChartSpec& chart, const Factor& x, std::optional<Scale> chosen);

/// A line for each series, which are not none and have one axis: the mean of the repeats, with their range as a bar.
[[nodiscard]] ChartSpec sweepChart(std::span<const Series> series, const QString& metric, const ChartOptions& options,
                                   Scale usualYScale);

/// Where the data comes from, and what the error bars mean if there are any.
[[nodiscard]] QStringList sweepNotes(std::span<const Series> series, const ChartSpec& chart);

} // namespace benchscope

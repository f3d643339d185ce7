#pragma once

#include "core/charts/chart_options.h"

namespace benchscope {

/// The series along `x` that have `metric` at two or more places; failing that, those that have it at all.
[[nodiscard]] std::vector<Series> sweepsAlong(std::span<const Run> runs, const QString& x, const QString& metric);

/// Ticks at the levels that were run, on a log scale if they span a factor of 8 or more.
[[nodiscard]] Axis sweepAxis(const ChartSpec& chart, const Factor& x, std::optional<Scale> chosen);

struct SweepSpec {
    /// They are not none, have one axis, and all have `metric`.
    std::vector<Series> series;
    QString metric;
    /// Along partitions, each statement gets a column of charts. Beside a lone series they are light lines in any case.
    bool statementColumns = false;
    /// Every line is drawn as a multiple of this one.
    std::optional<Series> divisor;
    /// Their series are shown, however many others there are.
    RunRefs featured;
};

/// Lines through the means of the repeats, with the repeats as dots, in small multiples on one y axis. Of very many
/// series it shows the extremes, and series at a single x get a row each. It has no title.
[[nodiscard]] Panel sweepPanel(SweepSpec sweep, const ChartOptions& options);

/// Just the lines, one for each series and in their order, for a model to be drawn over them.
[[nodiscard]] ChartSpec sweepChart(std::span<const Series> series, const QString& metric, const ChartOptions& options);

} // namespace benchscope

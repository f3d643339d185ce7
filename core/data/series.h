#pragma once

#include "core/data/run.h"

namespace benchscope {

/// Usable runs with equal parameters, apart from x. It points into the list that it was made from.
struct Series {
    /// What all of its runs have in common, without x.
    Params params;
    Origin origin = Origin::Measured;
    /// What tells it from the other series of its list; empty if there is nothing to say.
    QString label;
    std::vector<const Run*> runs;
};

/// One x of a series, with the value of each repeat.
struct SeriesPoint {
    double x = 0;
    std::vector<double> values;
    std::vector<const Run*> runs;

    [[nodiscard]] double mean() const;
};

/// The run's place on the axis `x`. On `partitions`, a table with none stands at its `scale`, as the baseline.
[[nodiscard]] std::optional<double> sweepPosition(const Run& run, const QString& x);

/// The series along the numeric parameter `x`, in order of first appearance. A parameter that merely follows x,
/// as threads follow clients, does not split a series. Runs of different origins never share one.
[[nodiscard]] std::vector<Series> seriesAlong(std::span<const Run> runs, const QString& x);

/// The usable runs, with repeats together.
[[nodiscard]] std::vector<Series> repeatGroups(std::span<const Run> runs);

/// Labels each series with what tells it from the others; call it again after dropping some.
void labelSeries(std::span<Series> series);

/// In rising order of x, leaving out runs that lack the metric.
[[nodiscard]] std::vector<SeriesPoint> seriesPoints(const Series& series, const QString& x, const QString& metric);

} // namespace benchscope

#pragma once

#include "core/design/design.h"

namespace benchscope {

/// Usable runs with equal parameters, apart from x. It points into the list that it was made from.
struct Series {
    /// What all of its runs have in common, without x.
    Params params;
    Origin origin = Origin::Measured;
    /// What tells it from the other series of its list; empty if there is nothing to say.
    QString label;
    RunRefs runs;
    /// What it runs along.
    Factor axis;
};

/// One x of a series, with the value of each repeat.
struct SeriesPoint {
    double x = 0;
    std::vector<double> values;
    RunRefs runs;

    [[nodiscard]] double mean() const { return pointMean(values); }
};

/// The series along `axis`, in order of first appearance. A parameter that merely follows it, as threads follow
/// clients, does not split a series.
[[nodiscard]] std::vector<Series> seriesAlong(std::span<const Run> runs, const Factor& axis);
[[nodiscard]] std::vector<Series> seriesAlong(const RunRefs& runs, const Factor& axis);

/// The same along those values of the parameter `x` that have a magnitude.
[[nodiscard]] std::vector<Series> seriesAlong(std::span<const Run> runs, const QString& x);
[[nodiscard]] std::vector<Series> seriesAlong(const RunRefs& runs, const QString& x);

/// Those that have `metric`. Where any experiment sweeps the axis, the lone points of the others are left out.
[[nodiscard]] std::vector<Series> sweepsAmong(std::vector<Series> series, const QString& metric);

/// A series for each point.
[[nodiscard]] std::vector<Series> repeatGroups(std::span<const Run> runs);
[[nodiscard]] std::vector<Series> repeatGroups(const RunRefs& runs);

/// Labels each series with what tells it from the others; call it again after dropping some.
void labelSeries(std::span<Series> series);

/// In rising order of x, leaving out runs that lack the metric.
[[nodiscard]] std::vector<SeriesPoint> seriesPoints(const Series& series, const QString& metric);

} // namespace benchscope

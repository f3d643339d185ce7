#pragma once

#include "core/design/factor.h"

namespace benchscope {

/// The runs of one origin with equal parameters. After `nameFactors` they are repeats of each other.
struct DesignPoint {
    Params params;
    Origin origin = Origin::Measured;
    /// Those with a result. There are none if all failed.
    RunRefs repeats;
    RunRefs failed;
    /// How many more runs have the very figures of one of `repeats`, and so are that run again.
    std::size_t copies = 0;

    /// The `pointMean` of the repeats that have the metric.
    [[nodiscard]] std::optional<double> mean(const QString& metric) const;
    [[nodiscard]] RunRefs allRuns() const;
};

/// Of the runs that are neither excluded nor profiled, in the order of their first runs.
[[nodiscard]] std::vector<DesignPoint> designPoints(const RunRefs& runs);

/// Copies of the runs, in which a profiled one belongs to its point, with nothing but its profile.
[[nodiscard]] Runs withProfiledAsRepeats(std::span<const Run> runs);

/// The geometric mean, so that the ratio of two points is the one that a comparison gives. Values that are not all
/// above 0 have none, and get their arithmetic mean.
[[nodiscard]] double pointMean(std::span<const double> values);

/// What one experiment compares. It points into the runs that it was made from.
struct Design {
    /// Empty if its runs name no experiment.
    QString experiment;
    RunRefs runs;
    /// These are there only for their profiles, and are not among `runs`.
    RunRefs profiled;
    std::vector<DesignPoint> points;
    /// The parameters that vary.
    std::vector<Factor> factors;
    /// Those that it takes to tell the points apart, with what is compared first.
    QStringList keys;
    Roles declared;
    /// The factors whose levels are set against each other.
    QStringList compared;
    /// The factor along the x axis; empty if none is swept.
    QString x;
};

/// The runs of each experiment, in order. Those of different origins or authors are never of one.
[[nodiscard]] std::vector<RunRefs> byExperiment(const RunRefs& runs);

/// What the runs of one experiment go by: their author, their experiment, their file or their folder. May be empty.
[[nodiscard]] QString experimentTitle(const RunRefs& runs);

/// Takes `all`, which are not none, for one experiment.
[[nodiscard]] Design designOf(const RunRefs& all);

/// One for each experiment that has more than profiled runs.
[[nodiscard]] std::vector<Design> designsOf(std::span<const Run> runs);

/// The parameters that it takes to tell `all` apart, tried in the order of `first` and then in reading order. One that
/// merely follows those before it, as threads follow clients, is not among them.
[[nodiscard]] QStringList tellingKeys(std::span<const Params> all, const QStringList& first = {});

/// What later runs declare outranks what earlier ones do.
[[nodiscard]] Roles declaredRoles(const RunRefs& runs);

/// The level of `by` that the runs declare as their baseline, or else one that sounds like it.
[[nodiscard]] std::optional<QString> knownBaseline(const RunRefs& runs, const Factor& by);

/// The run's parameters without its sizes and loads: what stays the same along a sweep.
[[nodiscard]] Params setupOf(const Run& run);

} // namespace benchscope

#pragma once

#include "core/analysis/growth.h"
#include "core/analysis/scalability.h"

namespace benchscope {

/// The law of one series along one parameter. It points into the runs that it was made from.
struct SweepFit {
    Series series;
    QString x;
    QString metric;
    /// As measured; never empty.
    std::vector<SeriesPoint> points;
    std::variant<Growth, Scalability> law;
    /// No growth law describes a rate that falls with size, so its inverse was fitted: milliseconds per transaction.
    bool inverted = false;

    /// The parameter that x stands for in this series: `scale` for an unpartitioned baseline.
    [[nodiscard]] QString sizeParam() const;
};

/// The scalability law for a rate along `clients`, and growth laws otherwise. Nothing if no run has the metric.
[[nodiscard]] std::optional<SweepFit> fitSeries(const Series& series, const QString& x, const QString& metric);

/// Whether the points can carry the law that was fitted: enough of them, long enough, close to it and to no rival.
[[nodiscard]] bool carriesLaw(const SweepFit& fit);

/// How far along x the latency stays within the budget. Nothing for a scalability law, or too few points.
[[nodiscard]] std::optional<BudgetLimit> budgetLimit(const SweepFit& fit, double budgetMs);

/// Every series along `x`. The error names the parameters or metrics that the runs do have.
[[nodiscard]] Result<std::vector<SweepFit>> fitSweeps(std::span<const Run> runs, const QString& x,
                                                      const QString& metric);

} // namespace benchscope

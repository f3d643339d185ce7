#pragma once

#include "core/analysis/statistics.h"
#include "core/design/series.h"

namespace benchscope {

/// Gunther's Universal Scalability Law: lambda * n / (1 + sigma * (n - 1) + kappa * n * (n - 1)).
struct Usl {
    /// The rate of one client.
    double lambda = 0;
    /// Contention: the share of the work that is done one at a time.
    double sigma = 0;
    /// Crosstalk, which makes the rate fall again.
    double kappa = 0;

    [[nodiscard]] double at(double clients) const;
    /// Nothing if the rate never falls.
    [[nodiscard]] std::optional<double> peakClients() const;
};

/// 95% intervals, from the curvature of the fit.
struct UslIntervals {
    Interval lambda;
    Interval sigma;
    Interval kappa;
    /// Nothing if kappa may be 0, which would leave no peak.
    std::optional<Interval> peakClients;
};

struct UslFit {
    Usl law;
    /// The client counts that it was fitted to.
    std::size_t points = 0;
    /// The root mean square and the largest of the relative errors, at the means of the repeats.
    double error = 0;
    double worstError = 0;
    /// Where there are repeats.
    std::optional<UslIntervals> intervals;

    [[nodiscard]] bool fitsBadly() const { return worstError > 0.2; }
};

struct Scalability {
    /// Nothing with fewer than three client counts.
    std::optional<UslFit> usl;
    /// The fewest measured clients within 90% of the best rate.
    double kneeClients = 0;
    double bestClients = 0;
    double bestRate = 0;
    /// The rate falls past the knee, or the sweep goes on far enough to show that it no longer rises.
    bool stopsScaling = false;
};

/// Least squares on the relative error of each run, with no coefficient below 0. `points` rise in x and are not empty.
[[nodiscard]] Scalability fitScalability(std::span<const SeriesPoint> points);

} // namespace benchscope

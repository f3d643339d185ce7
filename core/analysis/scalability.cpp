#include "core/analysis/scalability.h"

#include "core/models/measurable.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <limits>

namespace benchscope {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector3d;

constexpr double kneeShare = 0.9;
/// A rate that scales perfectly is also within 90% of its best over the last tenth of the clients.
constexpr double leastReachPastKnee = 1.25;

// The time per transaction is linear in p = (1, sigma, kappa) / lambda. So each run is one row, scaled by its rate,
// and the law's rate over the measured one is 1 / (row · p).
using Rows = std::vector<Vector3d>;

double squaredErrors(const Rows& rows, const Vector3d& p) {
    double sum = 0;
    for (const Vector3d& row : rows) {
        const double scaled = row.dot(p);
        if (!(scaled > 0)) {
            return std::numeric_limits<double>::infinity();
        }
        sum += std::pow(1 / scaled - 1, 2);
    }
    return sum;
}

struct NormalEquations {
    Matrix3d curvature = Matrix3d::Zero();
    Vector3d descent = Vector3d::Zero();
};

NormalEquations linearised(const Rows& rows, const Vector3d& p) {
    NormalEquations equations;
    for (const Vector3d& row : rows) {
        const double ratio = 1 / row.dot(p);
        const Vector3d slope = row * (ratio * ratio);
        equations.curvature += slope * slope.transpose();
        equations.descent += slope * (ratio - 1);
    }
    return equations;
}

/// Gauss-Newton with step halving, moving only the coefficients for which `free` is 1.
Vector3d minimise(const Rows& rows, const Vector3d& free) {
    // At the start each free term alone would explain the average run.
    Vector3d p = Vector3d::Zero();
    for (const Vector3d& row : rows) {
        p += row;
    }

    p = free.cwiseQuotient(p) * static_cast<double>(rows.size());
    double squares = squaredErrors(rows, p);
    for (int iteration = 0; iteration < 200; ++iteration) {
        const NormalEquations equations = linearised(rows, p);
        // LDLT leaves at 0 the coefficients whose rows and columns are all 0.
        const Matrix3d curvature = equations.curvature.cwiseProduct(free * free.transpose());
        Vector3d step = curvature.ldlt().solve(equations.descent.cwiseProduct(free));
        for (int halving = 0; halving < 30 && !(squaredErrors(rows, p + step) < squares); ++halving) {
            step /= 2;
        }

        const double improved = squaredErrors(rows, p + step);
        if (!(improved < squares)) {
            break;
        }

        p += step;
        if (squares - improved < improved * 1e-12) {
            break;
        }
        squares = improved;
    }
    return p;
}

/// The least lies either inside the allowed region or on one of its faces, so all four are tried.
Vector3d minimiseNonNegative(const Rows& rows) {
    Vector3d best = minimise(rows, {1, 0, 0});
    for (const Vector3d& free : {Vector3d(1, 1, 0), Vector3d(1, 0, 1), Vector3d(1, 1, 1)}) {
        const Vector3d p = minimise(rows, free);
        // The margin keeps rounding from adding a coefficient to an exact fit.
        if (p[0] > 0 && p.minCoeff() >= 0 && squaredErrors(rows, p) < squaredErrors(rows, best) - 1e-14) {
            best = p;
        }
    }
    return best;
}

UslIntervals intervalsOf(const Rows& rows, const Vector3d& p, const Usl& law) {
    const auto freedom = static_cast<double>(rows.size() - 3);
    const double variance = squaredErrors(rows, p) / freedom;
    const auto curvature = linearised(rows, p).curvature.ldlt();
    // The delta method: `gradient` is that of the value with respect to p.
    const auto around = [&](double value, const Vector3d& gradient) {
        return Estimate{value, std::sqrt(variance * gradient.dot(curvature.solve(gradient))), freedom}.interval95();
    };

    const auto notNegative = [](Interval interval) { return Interval{std::max(0.0, interval.low), interval.high}; };
    UslIntervals intervals{.lambda = notNegative(around(law.lambda, Vector3d(-law.lambda, 0, 0) * law.lambda)),
                           .sigma = notNegative(around(law.sigma, Vector3d(-law.sigma, 1, 0) * law.lambda)),
                           .kappa = notNegative(around(law.kappa, Vector3d(-law.kappa, 0, 1) * law.lambda))};
    if (const auto peak = law.peakClients(); peak > 1 && intervals.kappa.low > 0) {
        const double parallel = p[0] - p[1];
        const Interval logPeak = around(std::log(*peak), Vector3d(1 / parallel, -1 / parallel, -1 / p[2]) / 2);
        intervals.peakClients = Interval{std::exp(logPeak.low), std::exp(logPeak.high)};
    }
    return intervals;
}

std::optional<UslFit> fitUsl(std::span<const SeriesPoint> points) {
    Rows rows;
    std::vector<const SeriesPoint*> used;
    for (const SeriesPoint& point : points) {
        const std::size_t before = rows.size();
        for (const double rate : point.values) {
            if (point.x >= 1 && isMeasurable(point.x) && isMeasurable(rate)) {
                rows.emplace_back(Vector3d(1 / point.x, 1 - 1 / point.x, point.x - 1) * rate);
            }
        }
        if (rows.size() > before) {
            used.push_back(&point);
        }
    }

    if (used.size() < 3) {
        return {};
    }

    const Vector3d p = minimiseNonNegative(rows);
    UslFit fit{.law = {1 / p[0], p[1] / p[0], p[2] / p[0]}, .points = used.size()};
    double squares = 0;
    for (const SeriesPoint* point : used) {
        const double error = std::abs(fit.law.at(point->x) / point->mean() - 1);
        squares += error * error;
        fit.worstError = std::max(fit.worstError, error);
    }

    fit.error = std::sqrt(squares / static_cast<double>(used.size()));
    if (rows.size() > used.size()) {
        fit.intervals = intervalsOf(rows, p, fit.law);
    }
    return fit;
}

} // namespace

double Usl::at(double clients) const {
    return lambda * clients / (1 + sigma * (clients - 1) + kappa * clients * (clients - 1));
}

std::optional<double> Usl::peakClients() const {
    if (sigma >= 1) {
        return 1;
    }
    return kappa > 0 ? std::optional(std::max(1.0, std::sqrt((1 - sigma) / kappa))) : std::nullopt;
}

Scalability fitScalability(std::span<const SeriesPoint> points) {
    const auto best = std::ranges::max_element(points, {}, &SeriesPoint::mean);
    const double bestRate = best->mean();
    const auto knee = std::find_if(points.begin(), best,
                                   [&](const SeriesPoint& point) { return point.mean() >= kneeShare * bestRate; });
    const SeriesPoint& last = points.back();
    const bool falls = last.mean() < kneeShare * bestRate;
    return {.usl = fitUsl(points),
            .kneeClients = knee->x,
            .bestClients = best->x,
            .bestRate = bestRate,
            .stopsScaling = bestRate > 0 && knee->x < last.x && (falls || last.x >= leastReachPastKnee * knee->x)};
}

} // namespace benchscope

#include "core/models/latency_model.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace benchscope {
namespace {

constexpr std::size_t leastPointsBelowBreak = 3;
constexpr std::size_t leastPointsAboveBreak = 2;
/// A break must explain more than noise would: the curve without it misses by this much, and it cuts the error by a
/// third.
constexpr double errorWorthABreak = 0.1;
constexpr double gainWorthABreak = 1.5;

struct Solution {
    Eigen::VectorXd constants;
    /// The root of the squared errors over the degrees of freedom that are left.
    double error = std::numeric_limits<double>::infinity();
};

/// Minimises |terms * constants - 1| with no negative constant. There are at most five, so every subset is tried.
Solution solveNonNegative(const Eigen::MatrixXd& terms) {
    const Eigen::Index count = terms.cols();
    const Eigen::VectorXd scale = terms.colwise().norm().cwiseInverse();
    const Eigen::MatrixXd scaled = terms * scale.asDiagonal();
    const Eigen::MatrixXd products = scaled.transpose() * scaled;
    const Eigen::VectorXd sums = scaled.colwise().sum();

    Solution best;
    for (unsigned subset = 1; subset < (1U << count); ++subset) {
        Eigen::MatrixXd left = products;
        Eigen::VectorXd right = sums;
        for (Eigen::Index i = 0; i < count; ++i) {
            if ((subset >> i & 1U) == 0) {
                left.row(i).setZero();
                left.col(i).setZero();
                left(i, i) = 1;
                right(i) = 0;
            }
        }

        const Eigen::VectorXd constants = left.llt().solve(right);
        const double error = ((scaled * constants).array() - 1).matrix().norm();
        if (constants.minCoeff() >= 0 && error < best.error) {
            best = {constants.cwiseProduct(scale), error};
        }
    }

    best.error /= std::sqrt(static_cast<double>(std::max<Eigen::Index>(terms.rows() - best.constants.count(), 1)));
    return best;
}

struct Candidate {
    LatencyModel model;
    double error = 0;
};

/// The first `below` points are one piece, and any others a second.
Candidate fitPieces(std::span<const LatencyPoint> points, std::size_t below, int powers) {
    const int pieces = below < points.size() ? 2 : 1;
    Eigen::MatrixXd terms = Eigen::MatrixXd::Zero(std::ssize(points), 1 + pieces * powers);
    for (Eigen::Index row = 0; const LatencyPoint& point : points) {
        terms(row, 0) = 1 / point.ms;
        for (int power = 1; power <= powers; ++power) {
            terms(row, (std::cmp_less(row, below) ? 0 : powers) + power) = std::pow(point.partitions, power) / point.ms;
        }
        ++row;
    }

    const Solution solution = solveNonNegative(terms);
    LatencyModel model{.baseMs = solution.constants(0)};
    for (int piece = 0; piece < pieces; ++piece) {
        const auto covered = piece == 0 ? points.first(below) : points.subspan(below);
        const auto constant = [&](int power) {
            return power <= powers ? solution.constants(piece * powers + power) : 0;
        };
        model.pieces.push_back({covered.front().partitions, covered.back().partitions, constant(1), constant(2)});
    }

    for (const LatencyPoint& point : points) {
        model.worstError = std::max(model.worstError, std::abs(model.at(point.partitions) / point.ms - 1));
    }
    return {model, solution.error};
}

bool slowsDown(const LatencyModel& model) {
    const double first = model.pieces.back().from;
    return model.at(first, model.pieces.back()) > model.at(first, model.pieces.front());
}

} // namespace

double LatencyModel::at(double partitions) const {
    const double breakAt = std::sqrt(pieces.front().to * pieces.back().from);
    return at(partitions, partitions < breakAt ? pieces.front() : pieces.back());
}

double LatencyModel::at(double partitions, const LatencyPiece& piece) const {
    return baseMs + partitions * (piece.perPartitionMs + partitions * piece.perPairMs);
}

std::optional<LatencyModel> fitLatencyModel(std::span<const LatencyPoint> points, PartitionWork work) {
    const int powers = static_cast<int>(work);
    if (std::ssize(points) < 1 + powers) {
        return {};
    }

    Candidate best = fitPieces(points, points.size(), powers);
    if (powers == 0 || best.model.worstError < errorWorthABreak || std::ssize(points) <= 1 + 2 * powers) {
        return best.model;
    }

    best.error /= gainWorthABreak;
    for (std::size_t below = leastPointsBelowBreak; below + leastPointsAboveBreak <= points.size(); ++below) {
        if (Candidate broken = fitPieces(points, below, powers); broken.error < best.error && slowsDown(broken.model)) {
            best = std::move(broken);
        }
    }
    return best.model;
}

} // namespace benchscope

#include "core/models/constants_fit.h"

#include "core/models/writeback.h"

#include <unsupported/Eigen/NonLinearOptimization>

namespace benchscope {
namespace {

constexpr int unknowns = 5;
constexpr int figuresPerCase = 5;
/// Holds an unknown that the data says nothing about near its start, and hardly moves any other.
constexpr double pullToStart = 0.003;
constexpr int mostSteps = 30;

double logistic(double x) {
    return 1 / (1 + std::exp(-x));
}

/// The errors as a function of five unbounded unknowns, in the form that Eigen's minimiser asks for.
struct Errors {
    std::span<const CalibrationTarget> targets;
    WritebackConstants assumed;
    quint64 seed = 0;
    Eigen::VectorXd start;

    [[nodiscard]] int values() const { return figuresPerCase * static_cast<int>(targets.size()) + unknowns; }

    [[nodiscard]] WritebackConstants constantsAt(const Eigen::VectorXd& x) const {
        WritebackConstants constants = assumed;
        constants.idleTps = std::exp(x(0));
        constants.writeShare = logistic(x(1));
        constants.noise = logistic(x(2));
        constants.nearSeekMs = std::exp(x(3));
        constants.farSeekMs = constants.nearSeekMs * (1 + std::exp(x(4))); // no disk seeks faster to another file
        constants.transferMs = std::min({assumed.transferMs, constants.nearSeekMs / 4, 500 / constants.idleTps});
        for (const WritebackConstant& constant : writebackConstants()) {
            constants.*constant.field = std::clamp(constants.*constant.field, constant.least, constant.most);
        }
        return constants;
    }

    int operator()(const Eigen::VectorXd& x, Eigen::VectorXd& errors) const {
        const WritebackConstants constants = constantsAt(x);
        Eigen::Index next = 0;
        for (const CalibrationTarget& target : targets) {
            const CommitRates rates = steadyRates(target.setup, constants, seed);
            for (const double error : relativeErrors(*summarise(rates.tps, {}), target.measured)) {
                errors(next++) = error;
            }
        }
        errors.tail(unknowns) = pullToStart * (x - start);
        return 0;
    }

    /// With a wide step: quartiles of a finite series are rough at a small scale.
    int df(const Eigen::VectorXd& x, Eigen::MatrixXd& slopes) const {
        constexpr double step = 0.02;
        Eigen::VectorXd here(values());
        Eigen::VectorXd there(values());
        (*this)(x, here);
        for (int i = 0; i < unknowns; ++i) {
            (*this)(x + step * Eigen::VectorXd::Unit(unknowns, i), there);
            slopes.col(i) = (there - here) / step;
        }
        return 0;
    }
};

/// Takes the first quartile as the rate while pages are written, and works out the seek that would cause it.
Eigen::VectorXd startFor(const TpsSummary& measured, const WritebackConstants& assumed, double writeShare) {
    const double idleTps = std::min(measured.max, measured.mean + 2 * measured.stddev);
    const double busyS = std::max(1 - measured.q1 / idleTps, 0.05) * writeShare * assumed.intervalS;
    const double chance = -std::expm1(-measured.mean * assumed.intervalS / assumed.dataPages);
    const double seekMs = 1000 * busyS / (assumed.dataPages * chance * (1.1 - chance));
    Eigen::VectorXd start(unknowns);
    start << std::log(idleTps), std::log(writeShare / (1 - writeShare)), -1.5, std::log(seekMs), -1;
    return start;
}

} // namespace

std::array<double, 5> relativeErrors(const TpsSummary& modelled, const TpsSummary& measured) {
    // A quartile of 0, or a rate with no spread, is measured against a twentieth of the mean instead.
    const auto error = [&](double TpsSummary::* figure) {
        return (modelled.*figure - measured.*figure) / std::max(measured.*figure, measured.mean / 20);
    };
    return {error(&TpsSummary::mean), error(&TpsSummary::stddev), error(&TpsSummary::q1), error(&TpsSummary::median),
            error(&TpsSummary::q3)};
}

WritebackConstants fitConstants(std::span<const CalibrationTarget> targets, const WritebackConstants& assumed,
                                quint64 seed) {
    WritebackConstants best = assumed;
    double leastError = std::numeric_limits<double>::infinity();
    // One start for each number of quartiles that can fall inside the write phase.
    for (const double writeShare : {0.85, 0.6, 0.35}) {
        Errors errors{targets, assumed, seed, startFor(targets.front().measured, assumed, writeShare)};
        Eigen::VectorXd x = errors.start;
        Eigen::LevenbergMarquardt<Errors> minimiser(errors);
        minimiser.parameters.maxfev = mostSteps;
        minimiser.parameters.ftol = 1e-4;
        minimiser.parameters.factor = 0.1;
        minimiser.minimize(x);
        if (minimiser.fnorm < leastError) {
            leastError = minimiser.fnorm;
            best = errors.constantsAt(x);
        }
    }
    return best;
}

} // namespace benchscope

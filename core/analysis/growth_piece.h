#pragma once

#include <QString>

#include <array>
#include <vector>

namespace benchscope {

enum class Law { Constant, Log, Linear, NLogN, Quadratic };

/// "constant", "log", "linear", "nlogn" or "quadratic", as JSON and CSV spell it.
[[nodiscard]] QString lawKey(Law law);

/// The mean of the repeats at one size. Both are above 0.
struct SizePoint {
    double x = 0;
    double y = 0;
};

/// `a + b * f(x)` over a stretch of sizes, where f is the law. Logarithms are natural.
struct Piece {
    double from = 0;
    double to = 0;
    std::size_t points = 0;
    Law law = Law::Constant;
    double a = 0;
    double b = 0;
    /// The root mean square of the relative errors.
    double error = 0;
    /// Laws that fit about as well.
    std::vector<Law> rivals;

    [[nodiscard]] double at(double x) const;
    /// The average rise for each unit of x; for the linear law, `b`.
    [[nodiscard]] double costEach() const;
    [[nodiscard]] bool fitsBadly() const { return error > 0.15; }
    /// It rises or falls too little, for how far its points scatter, to show any law.
    [[nodiscard]] bool isLostInNoise() const;
};

/// Least squares on the relative error, for every law at once. It takes one point at a time, so that trying all
/// places for a break costs no more than one pass from each.
class LawFitter {
public:
    /// In rising order of x.
    void add(SizePoint point);
    /// The least sum of squared relative errors that any law reaches.
    [[nodiscard]] double leastSquares() const;
    /// Names the law of three or more points, whose relative noise is at least `noise`.
    [[nodiscard]] Piece piece(double noise) const;

private:
    /// Weighted by 1/y², and centred as they go (West, 1979), because raw sums of x⁴ would cancel.
    struct Moments {
        double meanF = 0;
        double spreadF = 0;
        double covariance = 0;
    };

    [[nodiscard]] Law closestLaw() const;
    [[nodiscard]] Piece fitted(Law law) const;
    [[nodiscard]] double squares(Law law) const;

    std::size_t m_count = 0;
    double m_from = 0;
    double m_to = 0;
    double m_weight = 0;
    double m_meanY = 0;
    double m_spreadY = 0;
    std::array<Moments, 5> m_byLaw;
};

} // namespace benchscope

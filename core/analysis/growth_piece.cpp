#include "core/analysis/growth_piece.h"

#include <algorithm>
#include <cmath>

namespace benchscope {
namespace {

/// The plainest explanation first.
constexpr std::array growingLaws{Law::Linear, Law::Quadratic, Law::Log, Law::NLogN};

/// A change over a piece that is smaller than this counts as none.
constexpr double constantChange = 0.10;
/// Over a narrower range of sizes, log n changes too little to set a law apart.
constexpr double tellingRange = 16;

double term(Law law, double x) {
    switch (law) {
    case Law::Constant:
        return 0;
    case Law::Log:
        return std::log(x);
    case Law::Linear:
        return x;
    case Law::NLogN:
        return x * std::log(x);
    case Law::Quadratic:
        return x * x;
    }
    Q_UNREACHABLE();
}

} // namespace

QString lawKey(Law law) {
    constexpr std::array keys{"constant", "log", "linear", "nlogn", "quadratic"};
    return keys.at(static_cast<std::size_t>(law));
}

double Piece::at(double x) const {
    return a + b * term(law, x);
}

bool Piece::isLostInNoise() const {
    constexpr double errorsNeeded = 8;
    return law != Law::Constant && !(std::abs(std::log(at(to) / at(from))) >= errorsNeeded * error);
}

double Piece::costEach() const {
    return (at(to) - at(from)) / (to - from);
}

void LawFitter::add(SizePoint point) {
    if (m_count == 0) {
        m_from = point.x;
    }
    m_to = point.x;
    ++m_count;

    const double weight = 1 / (point.y * point.y);
    const double share = weight / (m_weight + weight);
    const double pull = m_weight * share;
    const double stepY = point.y - m_meanY;
    for (const Law law : growingLaws) {
        Moments& moments = m_byLaw[static_cast<std::size_t>(law)];
        const double stepF = term(law, point.x) - moments.meanF;
        moments.meanF += share * stepF;
        moments.spreadF += pull * stepF * stepF;
        moments.covariance += pull * stepF * stepY;
    }

    m_meanY += share * stepY;
    m_spreadY += pull * stepY * stepY;
    m_weight += weight;
}

double LawFitter::squares(Law law) const {
    const Moments& moments = m_byLaw[static_cast<std::size_t>(law)];
    const double explained = moments.spreadF > 0 ? moments.covariance * moments.covariance / moments.spreadF : 0;
    return std::max(0.0, m_spreadY - explained);
}

Law LawFitter::closestLaw() const {
    return std::ranges::min(growingLaws, {}, [this](Law law) { return squares(law); });
}

double LawFitter::leastSquares() const {
    return squares(closestLaw());
}

Piece LawFitter::fitted(Law law) const {
    const Moments& moments = m_byLaw[static_cast<std::size_t>(law)];
    const double b = moments.spreadF > 0 ? moments.covariance / moments.spreadF : 0;
    return {.from = m_from,
            .to = m_to,
            .points = m_count,
            .law = law,
            .a = m_meanY - b * moments.meanF,
            .b = b,
            .error = std::sqrt(squares(law) / static_cast<double>(m_count))};
}

Piece LawFitter::piece(double noise) const {
    const Piece best = fitted(closestLaw());
    const double variance = std::max(noise * noise, squares(best.law) / static_cast<double>(m_count - 2));
    // Within two standard deviations of the best.
    const auto fitsAsWell = [&](Law law) { return squares(law) - squares(best.law) < 4 * variance; };

    const auto [lowest, highest] = std::minmax({best.at(m_from), best.at(m_to)});
    const Piece constant = fitted(Law::Constant);
    if (highest < lowest * (1 + constantChange) || (fitsAsWell(Law::Constant) && !constant.fitsBadly())) {
        return constant;
    }

    std::vector<Law> close;
    std::ranges::copy_if(growingLaws, std::back_inserter(close), fitsAsWell);
    Piece named = best;
    if (m_to < m_from * tellingRange && !close.empty()) {
        // A law that fits ten times as closely is no accident, however few the points.
        if (const Piece plainest = fitted(close.front()); plainest.error < 10 * best.error) {
            named = plainest;
        }
    }
    std::erase(close, named.law);
    named.rivals = close;
    return named;
}

} // namespace benchscope

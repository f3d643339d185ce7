#include "core/analysis/growth.h"

#include "core/analysis/statistics.h"
#include "core/models/measurable.h"

#include <cmath>
#include <limits>

namespace benchscope {
namespace {

constexpr std::size_t fewestPoints = 3;
constexpr std::size_t mostPieces = 5;
/// With more sizes than this, a break is tried only at every so many.
constexpr std::size_t mostBreakPlaces = 400;
/// Benchmarks seldom repeat more closely, whatever a few lucky points suggest.
constexpr double usualNoise = 0.03;
/// With seven sizes, a second piece must cut the squared error to a sixth.
constexpr double priceOfPiece = 18;
constexpr double smallestCliff = 1.3;

/// The relative standard error of a point's mean, pooled over the points that have repeats.
double repeatNoise(std::span<const SeriesPoint> points) {
    std::vector<double> variances;
    for (const SeriesPoint& point : points) {
        if (const Sample sample = sampleOf(point.values); sample.count > 1 && isMeasurable(sample.mean)) {
            variances.push_back(sample.variance / sample.count / (sample.mean * sample.mean));
        }
    }
    return variances.empty() ? 0 : std::sqrt(sampleOf(variances).mean);
}

/// The best way to cover the points before some place with a given number of pieces.
struct Cover {
    double squares = std::numeric_limits<double>::infinity();
    std::size_t lastStart = 0;
};

/// Indexed by the number of pieces, then by the place.
std::vector<std::vector<Cover>> bestCovers(std::span<const SizePoint> points) {
    std::vector covers(mostPieces + 1, std::vector<Cover>(points.size() + 1));
    covers[0][0].squares = 0;
    const std::size_t stride = 1 + points.size() / mostBreakPlaces;
    for (std::size_t start = 0; start + fewestPoints <= points.size(); start += stride) {
        LawFitter fitter;
        for (std::size_t end = start + 1; end <= points.size(); ++end) {
            fitter.add(points[end - 1]);
            if (end - start < fewestPoints || (end % stride != 0 && end != points.size())) {
                continue;
            }

            const double squares = fitter.leastSquares();
            for (std::size_t pieces = 1; pieces <= mostPieces; ++pieces) {
                const double total = covers[pieces - 1][start].squares + squares;
                if (total < covers[pieces][end].squares) {
                    covers[pieces][end] = {total, start};
                }
            }
        }
    }
    return covers;
}

std::vector<Piece> fitPieces(std::span<const SizePoint> points, double noise) {
    const auto covers = bestCovers(points);
    const auto count = static_cast<double>(points.size());
    // An information criterion, in which error below the noise is not worth a piece.
    const auto score = [&](std::size_t pieces) {
        return (count + 3) * std::log(covers[pieces].back().squares / count + noise * noise / 2) +
               priceOfPiece * static_cast<double>(pieces);
    };

    std::size_t bestCount = 1;
    for (std::size_t more = 2; more <= mostPieces; ++more) {
        if (score(more) < score(bestCount)) {
            bestCount = more;
        }
    }

    std::vector<Piece> pieces(bestCount);
    std::size_t end = points.size();
    for (std::size_t remaining = bestCount; remaining > 0; --remaining) {
        const std::size_t start = covers[remaining][end].lastStart;
        LawFitter fitter;
        for (const SizePoint& point : points.subspan(start, end - start)) {
            fitter.add(point);
        }
        pieces[remaining - 1] = fitter.piece(noise);
        end = start;
    }
    return pieces;
}

/// Laws that cross between the two sizes make a bend. A cliff is where they stay apart at both.
std::optional<Cliff> cliffBetween(const Piece& before, const Piece& after) {
    if (before.at(after.from) <= 0 || before.at(before.to) <= 0 || after.at(after.from) <= 0) {
        return {};
    }

    const double forward = after.at(after.from) / before.at(after.from);
    const double backward = after.at(before.to) / before.at(before.to);
    if (std::min(forward, backward) < smallestCliff && std::max(forward, backward) > 1 / smallestCliff) {
        return {};
    }
    return Cliff{before.to, after.from, forward};
}

/// Between two pieces, the more cautious of their laws.
double predicted(std::span<const Piece> pieces, double x) {
    const auto next = std::ranges::lower_bound(pieces, x, {}, &Piece::to);
    if (next == pieces.end()) {
        return pieces.back().at(x);
    }
    if (next == pieces.begin() || x >= next->from) {
        return next->at(x);
    }
    return std::max(next->at(x), std::prev(next)->at(x));
}

BudgetLimit limitByLaws(const Growth& growth, double budget) {
    constexpr double furthestExtrapolation = 100;
    const auto fits = [&](double x) { return predicted(growth.pieces, x) <= budget; };
    std::vector<double> edges;
    for (const Piece& piece : growth.pieces) {
        edges.insert(edges.end(), {piece.from, piece.to});
    }
    edges.push_back(growth.pieces.back().to * furthestExtrapolation);

    const auto over = std::ranges::find_if_not(edges, fits);
    if (over == edges.end()) {
        return BudgetLimit{.size = growth.pieces.back().to, .neverReached = true};
    }

    double within = over == edges.begin() ? 0 : *std::prev(over);
    double beyond = *over;
    for (int halving = 0; halving < 64; ++halving) {
        const double middle = (within + beyond) / 2;
        if (fits(middle)) {
            within = middle;
        } else {
            beyond = middle;
        }
    }

    const double size = std::floor(within + 1e-6);
    return {.size = size, .extrapolated = size < growth.pieces.front().from || size > growth.pieces.back().to};
}

BudgetLimit limitByPoints(std::span<const SizePoint> means, double budget) {
    const auto over = std::ranges::find_if(means, [&](const SizePoint& point) { return point.y > budget; });
    return {.size = over == means.begin() ? 0 : std::prev(over)->x,
            .fromPoints = true,
            .firstOver = over == means.end() ? std::nullopt : std::optional(over->x)};
}

/// No law holds between two pieces, nor from the first that fits badly on.
bool lawHoldsAt(std::span<const Piece> pieces, double size) {
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        if (piece.fitsBadly() || (index > 0 && size < piece.from)) {
            return false;
        }
        if (size < piece.to) {
            return true;
        }
    }
    return true;
}

} // namespace

Growth fitGrowth(std::span<const SeriesPoint> points) {
    std::vector<SizePoint> means;
    for (const SeriesPoint& point : points) {
        if (isMeasurable(point.x) && isMeasurable(point.mean())) {
            means.push_back({point.x, point.mean()});
        }
    }

    Growth growth{.means = means, .pointsLeftOut = points.size() - means.size()};
    if (means.size() < fewestPoints) {
        return growth;
    }

    growth.pieces = fitPieces(means, std::max(usualNoise, repeatNoise(points)));
    for (std::size_t next = 1; next < growth.pieces.size(); ++next) {
        if (const auto cliff = cliffBetween(growth.pieces[next - 1], growth.pieces[next])) {
            growth.cliffs.push_back(*cliff);
        }
    }
    return growth;
}

std::optional<BudgetLimit> largestWithin(const Growth& growth, double budget) {
    if (growth.means.size() < 2) {
        return {};
    }
    const BudgetLimit measured = limitByPoints(growth.means, budget);
    if (growth.pieces.empty()) {
        return measured;
    }

    const BudgetLimit fitted = limitByLaws(growth, budget);
    const bool agrees = fitted.size >= measured.size && fitted.size < measured.firstOver.value_or(HUGE_VAL);
    return agrees && lawHoldsAt(growth.pieces, fitted.size) ? fitted : measured;
}

} // namespace benchscope

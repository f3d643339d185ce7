#include "core/analysis/sweep_fit.h"

#include "core/analysis/run_facts.h"
#include "core/analysis/validity.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/design/factor.h"
#include "core/models/measurable.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// Also under another name: the runs then reach about the tps that x asks for.
bool isRateSweep(const SweepFit& fit) {
    const auto reachesX = [](const SeriesPoint& point) {
        const auto tps = point.runs.front()->tps;
        return tps && std::abs(*tps / point.x - 1) < 0.1;
    };
    static const QRegularExpression name("(?:^|_)(?:rate|tps|qps|load)$");
    return fit.x.contains(name) || std::ranges::count_if(fit.points, reachesX) >= 2;
}

/// Its latency is that of a queue, and grows with the length of the run.
bool isOverloaded(const SeriesPoint& point) {
    return std::ranges::any_of(point.runs, [](const Run* run) { return hasWarning(allWarnings(*run), "overloaded"); });
}

bool fallsAsRate(std::span<const SeriesPoint> points, const QString& metric) {
    return metric == "tps" && points.back().mean() < 0.9 * points.front().mean();
}

std::vector<SeriesPoint> millisecondsEach(std::vector<SeriesPoint> points) {
    for (SeriesPoint& point : points) {
        // A repeat that finished nothing has no time per transaction, and a mean without it would flatter the point.
        const bool allFinished = std::ranges::min(point.values) > 0;
        for (double& value : point.values) {
            value = allFinished ? 1000 / value : 0;
        }
    }
    return points;
}

/// Where the length of the runs is not known, it is taken to be enough.
bool isBrief(const SeriesPoint& point) {
    constexpr double fewestSeconds = 9.5;
    double seconds = 0;
    for (const Run* run : point.runs) {
        seconds += measuredSeconds(*run).value_or(fewestSeconds);
    }
    return seconds < fewestSeconds;
}

bool isClear(const Growth& growth) {
    if (growth.pieces.empty() || std::ranges::any_of(growth.pieces, &Piece::fitsBadly) ||
        std::ranges::all_of(growth.pieces, &Piece::isLostInNoise)) {
        return false;
    }

    // Under a small rise, one high point at the end is enough to make a curve look steeper than a line.
    const Piece& piece = growth.pieces.front();
    const bool isOverstated = piece.law > Law::Linear && growth.means.back().y < 3 * growth.means.front().y;
    const bool hasRivals = piece.rivals.size() >= (piece.error >= 0.07 ? 1U : 2U);
    return growth.pieces.size() > 1 || (!isOverstated && !hasRivals);
}

} // namespace

QString SweepFit::sizeParam() const {
    return series.runs.front()->params.contains(x) ? x : standInFor(x);
}

std::optional<SweepFit> fitSeries(const Series& series, const QString& x, const QString& metric) {
    SweepFit fit{.series = series, .x = x, .metric = metric, .points = seriesPoints(series, metric)};
    // No run has fewer clients than one, so such a point is a slip in the input.
    if (x == param::clients) {
        std::erase_if(fit.points, [](const SeriesPoint& point) { return point.x < 1 || !isMeasurable(point.x); });
    }
    if (fit.points.empty()) {
        return {};
    }

    if (x == param::clients && metricOf(metric, declaredRoles(series.runs)).better == Better::Higher) {
        fit.law = fitScalability(fit.points);
    } else {
        fit.inverted = fallsAsRate(fit.points, metric);
        std::vector<SeriesPoint> fitted = fit.inverted ? millisecondsEach(fit.points) : fit.points;
        if (isRateSweep(fit)) {
            std::erase_if(fitted, isOverloaded);
        }
        fit.law = fitGrowth(fitted);
    }
    return fit;
}

bool carriesLaw(const SweepFit& fit) {
    constexpr std::size_t fewestPoints = 5;
    if (fit.points.size() < fewestPoints || std::ranges::any_of(fit.points, isBrief)) {
        return false;
    }
    if (const auto* growth = std::get_if<Growth>(&fit.law)) {
        return isClear(*growth);
    }
    const auto& usl = std::get<Scalability>(fit.law).usl;
    return usl && !usl->fitsBadly();
}

std::optional<BudgetLimit> budgetLimit(const SweepFit& fit, double budgetMs) {
    const auto* growth = std::get_if<Growth>(&fit.law);
    if (growth == nullptr) {
        return std::nullopt;
    }
    if (!isRateSweep(fit) && fit.x != param::clients) {
        return largestWithin(*growth, budgetMs);
    }

    // Under more load, latency turns upwards at a knee that no lighter load foretells. So only what was run counts.
    BudgetLimit limit{.fromPoints = true, .isLoad = true};
    for (const SeriesPoint& point : fit.points) {
        if (point.mean() > budgetMs || isOverloaded(point)) {
            return limit;
        }
        limit.size = point.x;
    }
    limit.neverReached = true;
    return limit;
}

Result<std::vector<SweepFit>> fitSweeps(std::span<const Run> runs, const QString& x, const QString& metric) {
    TRY(checkChoice(refsOf(runs), x, metric));

    std::vector<SweepFit> fits;
    for (const Series& series : seriesAlong(runs, x)) {
        if (auto fit = fitSeries(series, x, metric)) {
            fits.push_back(std::move(*fit));
        }
    }
    if (fits.empty()) {
        return badInput(fill(Tr::tr("no run has both a number for \"%1\" and the metric \"%2\""), x, metric));
    }
    return fits;
}

} // namespace benchscope

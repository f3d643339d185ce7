#include "core/analysis/run_facts.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/findings/finder.h"
#include "core/wording/fit_text.h"

#include <cmath>

namespace benchscope {
namespace {

/// The statements that do the work, or else the whole transaction.
QStringList metricsOf(const Series& series) {
    const Run& run = *series.runs.front();
    const QStringList metrics = workingStatementMetrics(run);
    return metrics.isEmpty() ? QStringList{run.latencyAvgMs ? "latency_avg_ms" : "tps"} : metrics;
}

/// `growth` has pieces, here and below.
bool isSound(const Growth& growth) {
    // Three points show a law only if they lie close to it.
    const bool enoughPoints = growth.means.size() > 3 || growth.pieces.front().error < 0.08;
    return enoughPoints && std::ranges::none_of(growth.pieces, &Piece::fitsBadly) &&
           !std::ranges::all_of(growth.pieces, &Piece::isLostInNoise);
}

double riseOf(const Growth& growth) {
    return growth.means.back().y / growth.means.front().y;
}

/// Fivefold or more, with no real dip on the way: plain to see even where no law fits.
bool risesPlainly(const Growth& growth) {
    const auto dips = [](const SizePoint& before, const SizePoint& after) { return after.y < 0.7 * before.y; };
    return growth.means.size() > 3 && riseOf(growth) >= 5 &&
           std::ranges::adjacent_find(growth.means, dips) == growth.means.end();
}

/// Where noisy points fit several laws or none, the size of the rise is all that can be said.
QString sentenceOf(const SweepFit& fit, const Growth& growth) {
    const Piece& piece = growth.pieces.front();
    // Under a small rise, one high point at the end is enough to make a curve look steeper than a line.
    const bool overstated = piece.law > Law::Linear && riseOf(growth) < 3;
    const bool hasRivals = piece.rivals.size() >= (piece.error >= 0.07 ? 1U : 2U);
    const bool inDoubt = growth.pieces.size() == 1 && piece.law != Law::Constant && (overstated || hasRivals);
    if (isSound(growth) && !inDoubt) {
        return fitSentence(fit);
    }

    const double from = growth.means.front().x;
    const double to = growth.means.back().x;
    return fill(riseOf(growth) > 2 * to / from
                    ? Tr::tr("%1 grows faster than linearly, by a factor of %2 between the sizes %3 and %4.")
                    : Tr::tr("%1 changes by a factor of %2 between the sizes %3 and %4; the points are too noisy to "
                             "name the law."),
                fitSubject(fit), roundedNumber(riseOf(growth), 2), fit.series.axis.levelAt(from),
                fit.series.axis.levelAt(to));
}

Finding growthFinding(const SweepFit& fit, const Growth& growth) {
    Finding finding{.kind = "growth",
                    .sentence = about(fit.series.label, sentenceOf(fit, growth)),
                    .evidence = (QStringList(fitEvidence(fit)) + fitCaveats(fit)).join(u' '),
                    .runIds = idsOf(fit.series.runs)};

    // The size that has a plain baseline also has a chart of its name.
    if (!standInFor(fit.x).isEmpty()) {
        finding.chart = fit.x;
        const auto& pieces = growth.pieces;
        finding.marked =
            pieces.size() > 1 ? std::pair(pieces[0].to, pieces[1].from) : std::pair(pieces[0].from, pieces[0].to);
    }
    return finding;
}

std::vector<Weighed> findingsOf(const Series& series, const QString& x) {
    std::vector<Weighed> found;
    for (const QString& metric : metricsOf(series)) {
        const auto fit = fitSeries(series, x, metric);
        if (const auto* growth = fit ? std::get_if<Growth>(&fit->law) : nullptr;
            growth && !growth->pieces.empty() && (isSound(*growth) || risesPlainly(*growth))) {
            const Piece& first = growth->pieces.front();
            const Piece& last = growth->pieces.back();
            // From 0 to 1, rising with the growth over the whole sweep.
            const double end = std::abs(last.at(last.to));
            found.push_back({end / (end + std::abs(first.at(first.from))), growthFinding(*fit, *growth)});
        }
    }

    std::ranges::stable_sort(found, std::greater(), &Weighed::weight);
    // Every series gets its steepest finding in before any gets a second.
    for (std::size_t index = 0; index < found.size(); ++index) {
        found[index].weight -= static_cast<double>(index);
    }
    return found;
}

/// Those along the x that a design declares, and else along the first size that is swept.
std::vector<Series> growingSweeps(std::span<const Run> runs) {
    QStringList axes;
    for (const Run& run : runs) {
        axes << run.roles.x;
    }
    axes.removeDuplicates();
    axes.removeIf([](const QString& x) { return x.isEmpty() || knownParam(x); });

    std::vector<Series> sweeps;
    for (const KnownParam& known : knownParams()) {
        if (known.kind == KnownParam::Kind::Size && sweeps.empty()) {
            sweeps = sweepsOfThree(runs, known.key);
        }
    }
    for (const QString& x : axes) {
        std::ranges::move(sweepsOfThree(runs, x), std::back_inserter(sweeps));
    }
    return sweeps;
}

} // namespace

std::vector<Finding> growthFindings(const FinderInput& input) {
    std::vector<Weighed> ranked;
    for (const Series& series : growingSweeps(input.runs)) {
        // Where the scale was raised along with the clients, it is not the cause.
        const auto clientsOf = [](const Run* run) { return numberParam(run->params, param::clients); };
        if (clientsOf(series.runs.front()) == clientsOf(series.runs.back())) {
            std::ranges::move(findingsOf(series, series.axis.key), std::back_inserter(ranked));
        }
    }
    return heaviestFirst(std::move(ranked));
}

} // namespace benchscope

#include "core/analysis/fit_text.h"

#include "core/analysis/run_facts.h"
#include "core/analysis/wording.h"
#include "core/data/metrics.h"
#include "core/data/text.h"

#include <cmath>

namespace benchscope {
namespace {

QString subjectOf(const SweepFit& fit) {
    return fit.inverted ? Tr::tr("time per transaction (1/tps)") : metricName(fit.metric);
}

QString unitOf(const SweepFit& fit) {
    return fit.inverted ? "ms" : metricUnit(fit.metric);
}

QString lawName(Law law) {
    const std::array names{Tr::tr("constant"), Tr::tr("logarithmic"), Tr::tr("linear"), Tr::tr("n log n"),
                           Tr::tr("quadratic")};
    return names.at(static_cast<std::size_t>(law));
}

QString manner(Law law) {
    const std::array manners{QString(), Tr::tr("logarithmically"), Tr::tr("linearly"), Tr::tr("as n log n"),
                             Tr::tr("quadratically")};
    return manners.at(static_cast<std::size_t>(law));
}

QString trend(const Piece& piece) {
    if (piece.fitsBadly()) {
        return Tr::tr("follows none of the laws");
    }
    if (piece.law == Law::Constant) {
        return Tr::tr("stays constant");
    }
    return fill(piece.b > 0 ? Tr::tr("grows %1") : Tr::tr("falls %1"), manner(piece.law));
}

/// `clause`, with the one figure that describes a constant or linear piece.
QString withFigure(const QString& clause, const Piece& piece, const SweepFit& fit) {
    if (piece.fitsBadly() || (piece.law != Law::Constant && piece.law != Law::Linear)) {
        return clause;
    }
    if (piece.law == Law::Constant) {
        return fill("%1 (%2)", clause, quantityText(piece.a, unitOf(fit)));
    }
    const QString cost = quantityText(std::abs(piece.b), unitOf(fit));
    return fit.sizeParam() == param::partitions ? fill(Tr::tr("%1 (%2 each)"), clause, cost)
                                                : fill(Tr::tr("%1 (%2 per unit)"), clause, cost);
}

QString laterClause(const SweepFit& fit, const Growth& growth, std::size_t place) {
    const Piece& piece = growth.pieces[place];
    const Piece& before = growth.pieces[place - 1];
    const auto cliff = std::ranges::find(growth.cliffs, piece.from, &Cliff::to);
    const bool keepsGrowing =
        cliff == growth.cliffs.end() && before.b > 0 && piece.b > 0 && !before.fitsBadly() && !piece.fitsBadly();
    QString clause = keepsGrowing ? manner(piece.law) : trend(piece);
    if (place + 1 < growth.pieces.size()) {
        clause = fill(Tr::tr("%1 to %2"), clause, exactNumber(piece.to));
    }
    clause = fill(Tr::tr("then %1"), withFigure(clause, piece, fit));
    if (cliff == growth.cliffs.end()) {
        return clause;
    }
    return fill(cliff->factor > 1 ? Tr::tr("jumps %1 times at a cliff before %2, %3")
                                  : Tr::tr("drops %1 times at a cliff before %2, %3"),
                roundedNumber(std::max(cliff->factor, 1 / cliff->factor), 2), exactNumber(cliff->to), clause);
}

QString sentence(const SweepFit& fit, const Growth& growth) {
    if (growth.pieces.empty()) {
        return fill(Tr::tr("There are too few points to tell how %1 grows: a law needs three sizes."), subjectOf(fit));
    }
    const Piece& first = growth.pieces.front();
    QStringList clauses{withFigure(
        fill(Tr::tr("%1 %2 to %3"), subjectOf(fit), trend(first), sizeText(fit.sizeParam(), first.to)), first, fit)};
    for (std::size_t place = 1; place < growth.pieces.size(); ++place) {
        clauses << laterClause(fit, growth, place);
    }
    return clauses.join(", ") + u'.';
}

QString evidence(const SweepFit& fit, const Growth& growth) {
    QStringList parts;
    for (const Piece& piece : growth.pieces) {
        parts << fill(Tr::tr("From %1 to %2 (%3 to %4): %5, with an error of %6 over %7 sizes."),
                      exactNumber(piece.from), exactNumber(piece.to), quantityText(piece.at(piece.from), unitOf(fit)),
                      quantityText(piece.at(piece.to), unitOf(fit)), lawName(piece.law), percentText(piece.error),
                      piece.points);
    }
    return parts.join(u' ');
}

QStringList caveats(const SweepFit& /*fit*/, const Growth& growth) {
    QStringList notes;
    for (const Piece& piece : growth.pieces) {
        const QString from = exactNumber(piece.from);
        const QString to = exactNumber(piece.to);
        QStringList rivals;
        std::ranges::transform(piece.rivals, std::back_inserter(rivals), lawName);
        if (piece.fitsBadly()) {
            notes << fill(Tr::tr("From %1 to %2 even the best law is off by %3; measure more sizes, with repeats."),
                          from, to, percentText(piece.error, 0));
        } else if (!rivals.isEmpty()) {
            notes << fill(Tr::tr("From %1 to %2, %3 growth cannot be told apart from %4."), from, to,
                          lawName(piece.law), rivals.join(Tr::tr(" or ")));
        }
    }
    if (growth.pieces.size() == 1 && growth.pieces.front().points < 4) {
        notes << Tr::tr("Three sizes are too few points to check a law or to find a break.");
    }
    if (growth.pointsLeftOut > 0) {
        notes << fill(Tr::tr("Points left out because their size or value is not above 0: %1."), growth.pointsLeftOut);
    }
    return notes;
}

QString sentence(const SweepFit& fit, const Scalability& scalability) {
    const SeriesPoint& last = fit.points.back();
    const QString name = metricName(fit.metric);
    const QString knee = sizeText(fit.x, scalability.kneeClients);
    const QString best = quantityText(scalability.bestRate, metricUnit(fit.metric));
    if (fit.points.size() == 1) {
        return fill(Tr::tr("There are too few points to tell how %1 scales: only %2 ran."), name, knee);
    }
    if (scalability.kneeClients == last.x) {
        return fill(Tr::tr("%1 is still rising at %2 (%3), the most that were run."), name, knee, best);
    }
    if (last.mean() < 0.9 * scalability.bestRate) {
        const QString lost = percentText(1 - last.mean() / scalability.bestRate, 0);
        return scalability.kneeClients == scalability.bestClients
                   ? fill(Tr::tr("%1 stops scaling at %2 (%3), and has lost %4 by %5."), name, knee, best, lost,
                          exactNumber(last.x))
                   : fill(Tr::tr("%1 stops scaling at %2, peaks at %3 (%4), and has lost %5 by %6."), name, knee,
                          exactNumber(scalability.bestClients), best, lost, exactNumber(last.x));
    }
    return fill(Tr::tr("%1 stops scaling at %2, within 90% of its best (%3), and holds that level to %4."), name, knee,
                best, exactNumber(last.x));
}

QString withInterval(double value, const std::optional<Interval>& interval) {
    return interval ? fill(Tr::tr("%1 (%2 to %3)"), value, interval->low, interval->high) : roundedNumber(value);
}

QString evidence(const SweepFit& /*fit*/, const Scalability& scalability) {
    if (!scalability.usl) {
        return {};
    }
    const auto& [law, error, worstError, intervals] = *scalability.usl;
    const auto of = [bounds = intervals](auto member) -> std::optional<Interval> {
        return bounds ? std::optional<Interval>(*bounds.*member) : std::nullopt;
    };
    const auto peak = law.peakClients();
    return fill(
        Tr::tr("Universal Scalability Law: lambda %1, sigma %2, kappa %3, %4; worst error %5."),
        withInterval(law.lambda, of(&UslIntervals::lambda)), withInterval(law.sigma, of(&UslIntervals::sigma)),
        withInterval(law.kappa, of(&UslIntervals::kappa)),
        peak ? fill(Tr::tr("peak at %1 clients"), withInterval(std::round(*peak), of(&UslIntervals::peakClients)))
             : Tr::tr("no peak"),
        percentText(worstError, 0));
}

QStringList caveats(const SweepFit& fit, const Scalability& scalability) {
    if (!scalability.usl) {
        return {Tr::tr("There are too few points for the scalability law, which needs three client counts.")};
    }
    QStringList notes;
    if (scalability.usl->fitsBadly()) {
        notes << fill(Tr::tr("The law fits badly (up to %1 off); go by the measured points, not by its peak."),
                      percentText(scalability.usl->worstError, 0));
    }
    if (fit.points.size() < 5) {
        notes << fill(Tr::tr("%1 client counts are too few points to check a law with three coefficients."),
                      fit.points.size());
    }
    if (scalability.usl->law.peakClients() > fit.points.back().x) {
        notes << Tr::tr("The peak lies beyond the clients that were run, so it is an extrapolation.");
    }
    if (hasFixedRate(*fit.series.runs.front())) {
        notes << Tr::tr("These runs had a fixed rate, so their tps does not show what the server could do.");
    }
    return notes;
}

} // namespace

QString fitSentence(const SweepFit& fit) {
    return std::visit([&](const auto& law) { return sentence(fit, law); }, fit.law);
}

QString fitEvidence(const SweepFit& fit) {
    return std::visit([&](const auto& law) { return evidence(fit, law); }, fit.law);
}

QStringList fitCaveats(const SweepFit& fit) {
    return std::visit([&](const auto& law) { return caveats(fit, law); }, fit.law);
}

QString budgetSentence(const SweepFit& fit, double budgetMs, const BudgetLimit& limit) {
    const QString budget = durationText(budgetMs);
    const QString size = sizeText(fit.sizeParam(), limit.size);
    if (limit.neverReached) {
        return fill(Tr::tr("A budget of %1 holds up to %2, the most that was run, with no limit in sight."), budget,
                    size);
    }
    if (limit.size == 0) {
        return fill(Tr::tr("No size fits a budget of %1."), budget);
    }
    return fill(limit.extrapolated ? Tr::tr("A budget of %1 holds up to about %2; this is an extrapolation.")
                                   : Tr::tr("A budget of %1 holds up to about %2."),
                budget, size);
}

} // namespace benchscope

#include "core/wording/fit_text.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

#include <cmath>

namespace benchscope {
namespace {

QString unitOf(const SweepFit& fit) {
    return fit.inverted ? "ms" : metricOf(fit.metric).unit;
}

QString lawName(Law law) {
    const std::array names{Tr::tr("constant"), Tr::tr("logarithmic"), Tr::tr("linear"), Tr::tr("n log n"),
                           Tr::tr("quadratic")};
    return names.at(static_cast<std::size_t>(law));
}

/// A piece's trend as the opening sentence (%1 the metric, %2 the last size) and as a later one (%1 and %2 the first
/// and last size). Where there is a %3, it is the level or the slope.
struct Trend {
    QString opening;
    QString later;
};

Trend risingTrend(Law law, bool isCount) {
    switch (law) {
    case Law::Log:
        return {Tr::tr("%1 grows logarithmically to %2."), Tr::tr("From %1 to %2 it grows logarithmically.")};
    case Law::NLogN:
        return {Tr::tr("%1 grows as n log n to %2."), Tr::tr("From %1 to %2 it grows as n log n.")};
    case Law::Quadratic:
        return {Tr::tr("%1 grows quadratically to %2."), Tr::tr("From %1 to %2 it grows quadratically.")};
    default:
        return isCount ? Trend{Tr::tr("%1 grows linearly to %2 (%3 each)."),
                               Tr::tr("From %1 to %2 it grows linearly (%3 each).")}
                       : Trend{Tr::tr("%1 grows linearly to %2 (%3 per unit)."),
                               Tr::tr("From %1 to %2 it grows linearly (%3 per unit).")};
    }
}

Trend fallingTrend(Law law) {
    switch (law) {
    case Law::Log:
        return {Tr::tr("%1 falls logarithmically to %2."), Tr::tr("From %1 to %2 it falls logarithmically.")};
    case Law::NLogN:
        return {Tr::tr("%1 falls as n log n to %2."), Tr::tr("From %1 to %2 it falls as n log n.")};
    case Law::Quadratic:
        return {Tr::tr("%1 falls quadratically to %2."), Tr::tr("From %1 to %2 it falls quadratically.")};
    default:
        return {Tr::tr("%1 falls linearly to %2 (%3 per unit)."),
                Tr::tr("From %1 to %2 it falls linearly (%3 per unit).")};
    }
}

Trend trendOf(const Piece& piece, const SweepFit& fit) {
    if (piece.fitsBadly()) {
        return {Tr::tr("%1 follows none of the laws up to %2."), Tr::tr("From %1 to %2 it follows none of the laws.")};
    }
    if (piece.law == Law::Constant) {
        return {Tr::tr("%1 stays constant to %2 (%3)."), Tr::tr("From %1 to %2 it stays constant (%3).")};
    }

    const KnownParam* size = knownParam(fit.sizeParam());
    const bool isCount = size != nullptr && size->kind == KnownParam::Kind::Size && !size->singular.isEmpty();
    return piece.b > 0 ? risingTrend(piece.law, isCount) : fallingTrend(piece.law);
}

QString pieceSentence(const SweepFit& fit, const Piece& piece, bool isOpening) {
    const Trend trend = trendOf(piece, fit);
    const QString& pattern = isOpening ? trend.opening : trend.later;
    const Factor& axis = fit.series.axis;
    const QString first = isOpening ? fitSubject(fit) : axis.levelAt(piece.from);
    const bool namesSize = isOpening && axis.kind == Factor::Kind::Number;
    const QString last = namesSize ? sizeText(fit.sizeParam(), piece.to) : axis.levelAt(piece.to);
    const double figure = piece.law == Law::Constant ? piece.a : std::abs(piece.b);
    return pattern.contains("%3") ? fill(pattern, first, last, quantityText(figure, unitOf(fit)))
                                  : fill(pattern, first, last);
}

QString cliffSentence(const Cliff& cliff, const Factor& axis) {
    return fill(cliff.factor > 1 ? Tr::tr("It jumps %1 times at a cliff before %2.")
                                 : Tr::tr("It drops %1 times at a cliff before %2."),
                roundedNumber(std::max(cliff.factor, 1 / cliff.factor), 2), axis.levelAt(cliff.to));
}

QString sentence(const SweepFit& fit, const Growth& growth) {
    if (growth.pieces.empty()) {
        return fill(Tr::tr("There are too few points to tell how %1 grows: a law needs three sizes."), fitSubject(fit));
    }

    QStringList sentences;
    for (const Piece& piece : growth.pieces) {
        if (const auto cliff = std::ranges::find(growth.cliffs, piece.from, &Cliff::to); cliff != growth.cliffs.end()) {
            sentences << cliffSentence(*cliff, fit.series.axis);
        }
        sentences << pieceSentence(fit, piece, sentences.isEmpty());
    }
    return sentences.join(u' ');
}

QString evidence(const SweepFit& fit, const Growth& growth) {
    const auto measuredAt = [&](double size) {
        return quantityText(std::ranges::find(growth.means, size, &SizePoint::x)->y, unitOf(fit));
    };
    QStringList parts;
    for (const Piece& piece : growth.pieces) {
        parts << fill(Tr::tr("From %1 (%2) to %3 (%4) the closest law is %5, with an error of %6 over %7 sizes."),
                      fit.series.axis.levelAt(piece.from), measuredAt(piece.from), fit.series.axis.levelAt(piece.to),
                      measuredAt(piece.to), lawName(piece.law), percentText(piece.error), piece.points);
    }
    return parts.join(u' ');
}

QString leftOutSentence(std::size_t points) {
    return fill(Tr::tr("Points left out because their size or value is extreme or not above 0: %1."), points);
}

QStringList caveats(const SweepFit& fit, const Growth& growth) {
    QStringList notes;
    for (const Piece& piece : growth.pieces) {
        const QString from = fit.series.axis.levelAt(piece.from);
        const QString to = fit.series.axis.levelAt(piece.to);
        QStringList laws{lawName(piece.law)};
        std::ranges::transform(piece.rivals, std::back_inserter(laws), lawName);
        if (piece.fitsBadly()) {
            notes << fill(Tr::tr("From %1 to %2 even the best law is off by %3; measure more sizes, with repeats."),
                          from, to, percentText(piece.error, 0));
        } else if (!piece.rivals.empty()) {
            notes << fill(Tr::tr("From %1 to %2 these laws cannot be told apart: %3."), from, to, listText(laws));
        }
    }

    if (growth.pieces.size() == 1 && growth.pieces.front().points < 4) {
        notes << Tr::tr("Three sizes are too few points to check a law or to find a break.");
    }
    if (growth.pointsLeftOut > 0) {
        notes << leftOutSentence(growth.pointsLeftOut);
    }
    return notes;
}

QString sentence(const SweepFit& fit, const Scalability& scalability) {
    const SeriesPoint& last = fit.points.back();
    const QString name = metricName(fit.metric);
    const QString knee = sizeText(fit.x, scalability.kneeClients);
    const QString best = quantityText(scalability.bestRate, metricOf(fit.metric).unit);
    if (fit.points.size() == 1) {
        return fill(Tr::tr("There are too few points to tell how %1 scales: only %2 ran."), name, knee);
    }
    if (!(scalability.bestRate > 0)) {
        return fill(Tr::tr("%1 is not above 0 with any number of clients."), name);
    }

    if (scalability.kneeClients == last.x) {
        return fill(Tr::tr("%1 is still rising at %2 (%3), the most that were run."), name, knee, best);
    }
    if (!scalability.stopsScaling) {
        return fill(Tr::tr("%1 is within 90% of its best (%2) from %3 on, but the sweep ends at %4, too soon to tell "
                           "whether it stops scaling."),
                    name, best, knee, exactNumber(last.x));
    }
    if (last.mean() < 0.9 * scalability.bestRate) {
        const QString lost = percentText(1 - last.mean() / scalability.bestRate, 0);
        return scalability.kneeClients == scalability.bestClients
                   ? fill(Tr::tr("%1 stops scaling at %2 (%3), and has lost %4 by %5."), name, knee, best, lost,
                          exactNumber(last.x))
                   : fill(Tr::tr("%1 stops scaling at %2, peaks at %3 (%4), and has lost %5 by %6."), name, knee,
                          exactNumber(scalability.bestClients), best, lost, exactNumber(last.x));
    }

    const auto lowest =
        std::ranges::min_element(std::ranges::find(fit.points, scalability.kneeClients, &SeriesPoint::x),
                                 fit.points.end(), {}, &SeriesPoint::mean);
    if (lowest->mean() < 0.8 * scalability.bestRate) {
        return fill(Tr::tr("%1 stops scaling at %2, within 90% of its best (%3), and dips to %4 at %5."), name, knee,
                    best, quantityText(lowest->mean(), metricOf(fit.metric).unit), exactNumber(lowest->x));
    }
    return fill(Tr::tr("%1 stops scaling at %2, within 90% of its best (%3), and holds that level to %4."), name, knee,
                best, exactNumber(last.x));
}

QString withInterval(double value, const std::optional<Interval>& interval) {
    return interval ? fill(Tr::tr("%1 (%2 to %3)"), value, interval->low, interval->high) : roundedNumber(value);
}

QString peakSentence(const UslFit& usl) {
    const auto peak = usl.law.peakClients();
    if (!peak) {
        return Tr::tr("It has no peak.");
    }
    const QString clients = sizeText(param::clients, std::round(*peak));
    const auto interval = usl.intervals ? usl.intervals->peakClients : std::nullopt;
    return interval ? fill(Tr::tr("Its peak is at %1 (%2 to %3)."), clients, interval->low, interval->high)
                    : fill(Tr::tr("Its peak is at %1."), clients);
}

QString evidence(const SweepFit& /*fit*/, const Scalability& scalability) {
    const auto& usl = scalability.usl;
    if (!usl) {
        return {};
    }

    const auto coefficient = [&](double Usl::* value, Interval UslIntervals::* interval) {
        return withInterval(usl->law.*value, usl->intervals ? std::optional(*usl->intervals.*interval) : std::nullopt);
    };

    return fill(Tr::tr("Universal Scalability Law: lambda %1, sigma %2, kappa %3; worst error %4."),
                coefficient(&Usl::lambda, &UslIntervals::lambda), coefficient(&Usl::sigma, &UslIntervals::sigma),
                coefficient(&Usl::kappa, &UslIntervals::kappa), percentText(usl->worstError, 0)) +
           u' ' + peakSentence(*usl);
}

QStringList lawCaveats(const UslFit& usl, double mostClients) {
    QStringList notes;
    if (usl.fitsBadly()) {
        notes << fill(Tr::tr("The law fits badly (up to %1 off); go by the measured points, not by its peak."),
                      percentText(usl.worstError, 0));
    }
    if (usl.points < 5) {
        notes << fill(Tr::tr("%1 client counts are too few points to check a law with three coefficients."),
                      usl.points);
    }
    if (usl.law.peakClients() > mostClients) {
        notes << Tr::tr("The peak lies beyond the clients that were run, so it is an extrapolation.");
    }
    return notes;
}

QStringList caveats(const SweepFit& fit, const Scalability& scalability) {
    const auto& usl = scalability.usl;
    QStringList notes;
    if (!(scalability.bestRate > 0)) {
        return notes;
    }
    if (scalability.stopsScaling && scalability.kneeClients == fit.points.front().x && scalability.kneeClients > 1) {
        notes << Tr::tr("No run had fewer clients, so it may stop scaling earlier.");
    }
    if (!usl) {
        notes << Tr::tr(
            "There are too few points for the scalability law, which needs three client counts with a rate above 0.");
    } else {
        notes << lawCaveats(*usl, fit.points.back().x);
    }

    if (usl && usl->points < fit.points.size()) {
        notes << leftOutSentence(fit.points.size() - usl->points);
    }
    if (hasFixedRate(*fit.series.runs.front())) {
        notes << Tr::tr("These runs had a fixed rate, so their tps does not show what the server could do.");
    }
    return notes;
}

} // namespace

QString fitSubject(const SweepFit& fit) {
    return fit.inverted ? Tr::tr("time per transaction (1/tps)") : metricName(fit.metric);
}

QString fitSentence(const SweepFit& fit) {
    return std::visit([&](const auto& law) { return sentence(fit, law); }, fit.law);
}

QString fitEvidence(const SweepFit& fit) {
    return std::visit([&](const auto& law) { return evidence(fit, law); }, fit.law);
}

QStringList fitCaveats(const SweepFit& fit) {
    return std::visit([&](const auto& law) { return caveats(fit, law); }, fit.law);
}

QString budgetClause(const SweepFit& fit, double budgetMs, const BudgetLimit& limit) {
    const QString budget = durationText(budgetMs);
    const auto partitions = [](double count) { return sizeText(param::partitions, count); };
    if (limit.size < fit.points.front().x) {
        return fill(Tr::tr("At %1, the fewest that were run, latency is already over %2"),
                    partitions(fit.points.front().x), budget);
    }
    if (limit.size >= fit.points.back().x) {
        return fill(Tr::tr("Up to %1, the most that were run, stay within %2"), partitions(fit.points.back().x),
                    budget);
    }
    if (limit.firstOver) {
        return fill(Tr::tr("A budget of %1 runs out between %2 and %3"), budget, limit.size,
                    partitions(*limit.firstOver));
    }
    return fill(Tr::tr("Up to about %1 stay within %2"), partitions(limit.size), budget);
}

QString budgetSentence(const SweepFit& fit, double budgetMs, const BudgetLimit& limit) {
    const QString budget = durationText(budgetMs);
    const QString size = sizeText(fit.sizeParam(), limit.size);
    if (limit.isLoad && limit.size > 0) {
        return fill(
            limit.neverReached
                ? Tr::tr("A budget of %1 holds up to %2, the most that was run; only more load can show where it ends.")
                : Tr::tr("A budget of %1 holds up to %2, and not at the next load that was run."),
            budget, size);
    }
    if (limit.neverReached) {
        return fill(Tr::tr("A budget of %1 holds up to %2, the most that was run, with no limit in sight."), budget,
                    size);
    }

    if (limit.size == 0) {
        return fill(Tr::tr("Even the smallest size is over a budget of %1."), budget);
    }
    if (limit.firstOver) {
        return fill(Tr::tr("A budget of %1 runs out between %2 and %3; nothing was run in between."), budget,
                    exactNumber(limit.size), sizeText(fit.sizeParam(), *limit.firstOver));
    }
    if (limit.fromPoints) {
        return fill(Tr::tr("A budget of %1 holds up to %2, the most that was run."), budget, size);
    }

    if (!limit.extrapolated) {
        return fill(Tr::tr("A budget of %1 holds up to about %2."), budget, size);
    }

    // Beyond the sizes that were run, a third digit would be a pretence.
    const double step = std::pow(10, std::max(std::floor(std::log10(limit.size)) - 1, 0.0));
    const QString roughSize = sizeText(fit.sizeParam(), std::floor(limit.size / step) * step);
    return fill(Tr::tr("A budget of %1 holds up to about %2; this is an extrapolation."), budget, roughSize);
}

} // namespace benchscope

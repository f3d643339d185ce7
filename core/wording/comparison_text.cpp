#include "core/wording/comparison_text.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/change_text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

using Points = std::vector<const Comparison*>;

Points pointsWhere(const Candidate& candidate, const std::function<bool(const Comparison&)>& isWanted) {
    Points points;
    for (const Comparison& comparison : candidate.comparisons) {
        if (isWanted(comparison)) {
            points.push_back(&comparison);
        }
    }
    return points;
}

/// A change of a few percent needs a fourth digit.
QString ratioNumber(double ratio) {
    return roundedNumber(ratio, ratio >= 1 && ratio < 1.2 ? 4 : 3);
}

/// "9 client counts", or else "9 points".
QString countedPoints(std::size_t count, const QStringList& keys) {
    if (keys == QStringList{param::clients}) {
        return fill(Tr::tr("%1 client counts"), count);
    }
    return fill(keys == QStringList{param::partitions} ? Tr::tr("%1 partition counts") : Tr::tr("%1 points"), count);
}

/// Adds ", at 16 clients", ", at all 9 points" or ", at 3 of 9 points", unless the candidate has only one point.
QString located(const QString& clause, const Points& points, const Comparisons& all, const Candidate& candidate) {
    const std::size_t total = candidate.comparisons.size();
    const QStringList keys = total == 1 ? QStringList() : pointKeys(all);
    if (keys.isEmpty()) {
        return clause;
    }

    if (points.size() == 1) {
        return fill(Tr::tr("%1, at %2"), clause, pointText(*points.front(), keys));
    }
    if (points.size() < total) {
        return fill(Tr::tr("%1, at %2 of %3"), clause, points.size(), countedPoints(total, keys));
    }
    return total == 2 ? fill(Tr::tr("%1, at both points"), clause)
                      : fill(Tr::tr("%1, at all %2"), clause, countedPoints(total, keys));
}

/// The lowest and the highest of the sides' means: "0.5 to 2%".
QString sharesText(const Points& points, double ShareGap::* side) {
    std::vector<double> shares;
    for (const Comparison* point : points) {
        shares.push_back(*point->gap.*side);
    }
    const auto [lowest, highest] = std::ranges::minmax(shares);
    const QString from = shareText(lowest);
    const QString to = shareText(highest);
    return from == to ? from : fill(Tr::tr("%1 to %2"), from, to);
}

/// The only point that was compared also gets both figures and its interval.
QString measuredClause(const Points& points, const Comparisons& all, const Subject& side, const QString& baseline) {
    if (all.metric == metric::stallShare) {
        return fill(Tr::tr("%1 of the time is stalled with %2, against %3 with %4"),
                    sharesText(points, &ShareGap::candidateMean), side.name,
                    sharesText(points, &ShareGap::baselineMean), baseline);
    }

    const auto [lowest, highest] =
        std::ranges::minmax(points, {}, [](const Comparison* point) { return point->ratio->value; });
    const Ratio& ratio = *lowest->ratio;
    const QString clause = changeClause(side, {ratio.value, highest->ratio->value}, all.metric, baseline);
    if (all.candidates.size() > 1 || all.candidates.front().comparisons.size() > 1) {
        return clause;
    }

    const QString before =
        all.metric == "tps" ? figureText(ratio.baselineMean) : metricText(ratio.baselineMean, all.metric);
    const QString after = metricText(ratio.candidateMean, all.metric);
    const auto interval = ratio.interval95();
    return interval ? fill(Tr::tr("%1 (%2 → %3; 95%: %4)"), clause, before, after, intervalText(*interval))
                    : fill(Tr::tr("%1 (%2 → %3)"), clause, before, after);
}

bool isMeasured(const Comparison& point) {
    return (point.ratio || point.gap) &&
           point.fault.value_or(Fault::MoreTransactionsFail) == Fault::MoreTransactionsFail;
}

bool rises(const Comparison& point) {
    return point.ratio ? point.ratio->value > 1 : point.gap->value > 0;
}

/// The points that got worse come first, then those that got better. Only if there are neither are the others told.
QStringList effectClauses(const Comparisons& all, const Candidate& candidate) {
    const Subject side = subjectOf({{all.by, candidate.value}});
    const QString baseline = sideText(all.by, all.baseline);
    const auto clauseOf = [&](const Points& points) {
        return located(measuredClause(points, all, side, baseline), points, all, candidate);
    };

    const Points measured = pointsWhere(candidate, isMeasured);
    if (measured.empty()) {
        return {};
    }

    QStringList clauses;
    for (const bool rising : {all.better == Better::Lower, all.better != Better::Lower}) {
        const auto goesThatWay = [&](const Comparison& point) { return isMeasured(point) && rises(point) == rising; };
        const Points changed =
            pointsWhere(candidate, [&](const Comparison& point) { return goesThatWay(point) && point.showsChange(); });
        // Single runs that all clearly point one way are told whole.
        const bool isWhole = !candidate.hasInterval() && pointsWhere(candidate, goesThatWay) == measured &&
                             std::ranges::min(measured, {}, &Comparison::magnitude)->magnitude() > all.margin;
        if (!changed.empty()) {
            clauses << clauseOf(isWhole ? measured : changed);
        }
    }

    if (clauses.isEmpty() &&
        std::ranges::any_of(measured, [](const Comparison* point) { return point->fault.has_value(); })) {
        return {fill(Tr::tr("No verdict, as one side lost more transactions: %1"), clauseOf(measured))};
    }
    if (!clauses.isEmpty()) {
        return clauses;
    }
    if (!candidate.hasInterval()) {
        const bool isLevel = std::ranges::max(measured, {}, &Comparison::magnitude)->magnitude() <
                             (measured.front()->gap ? 0.01 : all.margin);
        return {isLevel ? fill(Tr::tr("About the same: %1"), clauseOf(measured)) : clauseOf(measured)};
    }

    if (std::ranges::count(measured, Verdict::Same, &Comparison::verdict) < std::ssize(measured)) {
        return {fill(Tr::tr("Too noisy to be sure: %1"), clauseOf(measured))};
    }
    const QString same = sameClause(side, all.metric, baseline);
    const QString within = measured.front()->gap ? same : fill(Tr::tr("%1, within %2"), same, shareText(all.margin));
    return {located(within, measured, all, candidate)};
}

/// %1 is the candidate, and %2 the baseline.
QString faultPattern(Fault fault) {
    switch (fault) {
    case Fault::CandidateFailed:
        return Tr::tr("%1 failed or gave 0 tps, which counts as slower than %2");
    case Fault::CandidateMissing:
        return Tr::tr("%1 has no result to set against that of %2");
    default:
        return Tr::tr("%2 failed or gave 0 tps, so %1 gets no verdict");
    }
}

/// Never empty.
QStringList clausesOf(const Comparisons& all, const Candidate& candidate) {
    const QString side = sideText(all.by, candidate.value);
    const QString baseline = sideText(all.by, all.baseline);
    QStringList clauses;
    for (const Fault fault : {Fault::CandidateFailed, Fault::CandidateMissing, Fault::BaselineFailed}) {
        const Points points = pointsWhere(candidate, [&](const Comparison& point) { return point.fault == fault; });
        if (!points.empty()) {
            clauses << located(fill(faultPattern(fault), side, baseline), points, all, candidate);
        }
    }

    clauses << effectClauses(all, candidate);
    if (clauses.isEmpty()) {
        clauses << fill(Tr::tr("%1 has no ratio to %2, because a run's %3 is extreme or not above 0"), side, baseline,
                        metricName(all.metric));
    }
    return clauses;
}

} // namespace

QString verdictName(Verdict verdict) {
    const std::array names{Tr::tr("faster"), Tr::tr("slower"), Tr::tr("same"), Tr::tr("unknown")};
    return names.at(static_cast<std::size_t>(verdict));
}

QString verdictText(const Comparison& comparison) {
    if (comparison.fault == Fault::MoreTransactionsFail && comparison.candidateLost < comparison.baselineLost) {
        return Tr::tr("fewer failures");
    }
    if (comparison.fault) {
        const std::array texts{Tr::tr("failed"), Tr::tr("missing"), Tr::tr("baseline failed"), Tr::tr("more failures")};
        return texts.at(static_cast<std::size_t>(*comparison.fault));
    }
    if (comparison.verdict != Verdict::Unknown) {
        return verdictName(comparison.verdict);
    }
    if (!comparison.ratio && !comparison.gap) {
        return Tr::tr("no ratio");
    }
    if (!comparison.adjustedP) {
        return Tr::tr("not repeated");
    }
    return comparison.showsChange() ? Tr::tr("differs") : Tr::tr("too noisy");
}

QString qualified(const QString& clause, const Comparison& contrast) {
    if (!contrast.adjustedP) {
        return contrast.magnitude() >= std::log(2) ? clause : fill(Tr::tr("%1; not repeated"), clause);
    }
    if (contrast.showsChange()) {
        return clause;
    }

    const bool isSame = contrast.verdict == Verdict::Same;
    return fill(isSame ? Tr::tr("No real difference: %1") : Tr::tr("Too noisy to be sure: %1"), clause);
}

QString ratioText(const Ratio& ratio) {
    const auto interval = ratio.interval95();
    return interval ? fill(Tr::tr("%1 (%2 to %3)"), ratioNumber(ratio.value), ratioNumber(interval->low),
                           ratioNumber(interval->high))
                    : ratioNumber(ratio.value);
}

bool follows(const Comparisons& all, const QString& key, const QString& leader) {
    std::map<std::optional<QString>, std::optional<QString>> valueAt;
    return std::ranges::all_of(all.candidates, [&](const Candidate& candidate) {
        return std::ranges::all_of(candidate.comparisons, [&](const Comparison& point) {
            const auto value = textParam(point.at, key);
            return valueAt.try_emplace(textParam(point.at, leader), value).first->second == value;
        });
    });
}

QStringList pointKeys(const Comparisons& all) {
    const Params& first = all.candidates.front().comparisons.front().at;
    Params varying;
    for (const Candidate& candidate : all.candidates) {
        for (const Comparison& comparison : candidate.comparisons) {
            std::ranges::set_symmetric_difference(first, comparison.at, std::inserter(varying, varying.end()));
        }
    }

    std::erase_if(varying, [&](const auto& entry) {
        const QString leader = leaderOf(entry.first);
        return !leader.isEmpty() && follows(all, entry.first, leader);
    });
    return orderedKeys(varying);
}

QString pointText(const Comparison& comparison, const QStringList& keys) {
    Params telling = comparison.at;
    std::erase_if(telling, [&](const auto& entry) { return !keys.contains(entry.first); });
    return describe(telling);
}

QString comparisonHeadline(const Comparisons& all, const Candidate& candidate) {
    return comparisonHeadline(all, {&candidate});
}

QString comparisonHeadline(const Comparisons& all, const std::vector<const Candidate*>& candidates) {
    QStringList clauses = clausesOf(all, *candidates.front());
    for (const Candidate* other : candidates | std::views::drop(1)) {
        clauses << clausesOf(all, *other).first();
    }

    // A factor of two speaks for itself.
    const auto mayBeChance = [](const Candidate* candidate) {
        return !candidate->hasInterval() && std::ranges::any_of(candidate->comparisons, [](const Comparison& point) {
            return isMeasured(point) && point.magnitude() < std::log(2);
        });
    };
    const QString stated = joinedClauses(clauses);
    return std::ranges::any_of(candidates, mayBeChance) ? fill(Tr::tr("%1; not repeated"), stated) : stated;
}

QString comparisonEvidence(const Comparisons& all, const Candidate& candidate) {
    bool anyPaired = false;
    bool anyIndependent = false;
    bool anySequential = false;
    for (const Comparison& comparison : candidate.comparisons) {
        if (comparison.adjustedP) {
            const bool isPaired = comparison.ratio->pairs.has_value();
            anyPaired = anyPaired || isPaired;
            anyIndependent = anyIndependent || !isPaired;
            anySequential = anySequential || comparison.ratio->logEstimate->isSequential;
        }
    }
    if (!anyPaired && !anyIndependent) {
        return Tr::tr("No ratio has repeats on both sides, so there are no intervals.");
    }

    QStringList parts;
    if (anyPaired) {
        parts << Tr::tr("Interleaved runs have 95% t intervals on their paired log-ratios.");
    }
    if (anyIndependent) {
        parts << Tr::tr("Runs that are not known to be interleaved have Welch's 95% intervals, which cannot tell a "
                        "change from a drift of the machine.");
    }
    if (anySequential) {
        parts << Tr::tr("Where repeats were added as the results came, the interval is wider, and holds however often "
                        "one looks.");
    }

    parts << fill(Tr::tr("Verdicts are corrected for the number of points (Holm); \"same\" means within %1%."),
                  all.margin * 100);
    return parts.join(u' ');
}

QStringList comparisonNotes(std::span<const Comparisons> together) {
    QStringList notes;
    for (const Comparisons& all : together) {
        const QString baseline = sideText(all.by, all.baseline);
        if (!all.otherExperiments.isEmpty()) {
            notes << fill(
                Tr::tr("Left out the experiments in which %1 did not run: %2. --where experiment=NAME chooses one."),
                baseline, listText(all.otherExperiments));
        }
        for (const auto& [candidate, points] : all.unmatched) {
            notes << fill(Tr::tr("Left out %n point(s) at which %2 ran and %1 did not (first: %3).", nullptr,
                                 pluralCount(points.size())),
                          baseline, sideText(all.by, candidate), describe(points.front()));
        }
    }
    notes.removeDuplicates();
    return notes;
}

} // namespace benchscope

#include "core/wording/comparison_text.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/phrases.h"

namespace benchscope {
namespace {

using Points = std::vector<const Comparison*>;

Points pointsWith(const Candidate& candidate, Verdict verdict) {
    Points points;
    for (const Comparison& comparison : candidate.comparisons) {
        if (comparison.verdict == verdict && comparison.ratio && !comparison.fault) {
            points.push_back(&comparison);
        }
    }
    return points;
}

/// A change of a few percent needs a fourth digit.
QString ratioNumber(double ratio) {
    return roundedNumber(ratio, ratio >= 1 && ratio < 1.2 ? 4 : 3);
}

QString rangeText(const QString& low, const QString& high) {
    return low == high ? low : fill(Tr::tr("%1 to %2"), low, high);
}

/// "16 clients", "all 9 points", "3 of 9 points"; empty for the only point.
QString pointsText(const Points& points, const Comparisons& all, const Candidate& candidate) {
    const std::size_t total = candidate.comparisons.size();
    if (points.size() > 2) {
        return points.size() == total ? fill(Tr::tr("all %1 points"), total)
                                      : fill(Tr::tr("%1 of %2 points"), points.size(), total);
    }
    const QStringList keys = pointKeys(all);
    const QString first = pointText(*points.front(), keys);
    return points.size() == 2 ? fill(Tr::tr("%1 and %2"), first, pointText(*points.back(), keys)) : first;
}

QString ratiosText(const Points& points) {
    if (points.size() == 1) {
        return ratioText(*points.front()->ratio);
    }
    const auto [lowest, highest] =
        std::ranges::minmax(points, {}, [](const Comparison* point) { return point->ratio->value; });
    return rangeText(ratioNumber(lowest->ratio->value), ratioNumber(highest->ratio->value));
}

QString adviceFor(const Points& undecided) {
    std::vector<double> more;
    for (const Comparison* point : undecided) {
        if (point->moreRepeats) {
            more.push_back(*point->moreRepeats);
        }
    }
    if (more.empty()) {
        return Tr::tr("Single runs say nothing about noise: repeat both sides.");
    }
    const auto [fewest, most] = std::ranges::minmax(more);
    return fill(Tr::tr("More repeats would decide: about %1."), rangeText(roundedNumber(fewest), roundedNumber(most)));
}

QString faultSentence(const Comparison& point, const QString& side, const QString& baseline) {
    switch (*point.fault) {
    case Fault::CandidateFailed:
        return fill(Tr::tr("%1 failed or gave 0 tps, which counts as slower than %2."), side, baseline);
    case Fault::CandidateMissing:
        return fill(Tr::tr("%1 has no result to set against that of %2."), side, baseline);
    case Fault::BaselineFailed:
        return fill(Tr::tr("%2 failed or gave 0 tps, so %1 gets no verdict."), side, baseline);
    case Fault::MoreTransactionsFail:
        return fill(Tr::tr("%1 lost %3 of its transactions and %2 lost %4, so there is no verdict: the figures cover "
                           "only those that succeeded."),
                    side, baseline, percentText(point.candidateLost), percentText(point.baselineLost));
    }
    Q_UNREACHABLE();
}

QStringList faultSentences(const Comparisons& all, const Candidate& candidate) {
    std::map<Fault, Points> pointsByFault;
    for (const Comparison& point : candidate.comparisons) {
        if (point.fault) {
            pointsByFault[*point.fault].push_back(&point);
        }
    }

    QStringList sentences;
    for (const Points& points : std::views::values(pointsByFault)) {
        const QString where = pointsText(points, all, candidate);
        const QString sentence =
            faultSentence(*points.back(), sideText(all.by, candidate.value), sideText(all.by, all.baseline));
        sentences << (where.isEmpty() ? sentence : fill(Tr::tr("At %1: %2"), where, sentence));
    }
    return sentences;
}

/// %1 is the candidate, %2 the baseline, %3 the ratio, %4 the metric and %5 the points, if they are named.
QString verdictPattern(Verdict verdict, bool namesPoints) {
    switch (verdict) {
    case Verdict::Faster:
        return namesPoints ? Tr::tr("%1 is faster than %2 at %5, with %3 times the %4.")
                           : Tr::tr("%1 is faster than %2, with %3 times the %4.");
    case Verdict::Slower:
        return namesPoints ? Tr::tr("%1 is slower than %2 at %5, with %3 times the %4.")
                           : Tr::tr("%1 is slower than %2, with %3 times the %4.");
    case Verdict::Same:
        return namesPoints ? Tr::tr("%1 is the same as %2 at %5, with %3 times the %4.")
                           : Tr::tr("%1 is the same as %2, with %3 times the %4.");
    case Verdict::Unknown:
        return namesPoints ? Tr::tr("%1 had %3 times the %4 of %2 at %5, but the verdict is unknown.")
                           : Tr::tr("%1 had %3 times the %4 of %2, but the verdict is unknown.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString verdictName(Verdict verdict) {
    const std::array names{Tr::tr("faster"), Tr::tr("slower"), Tr::tr("same"), Tr::tr("unknown")};
    return names.at(static_cast<std::size_t>(verdict));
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

QString comparisonSentence(const Comparisons& all, const Candidate& candidate) {
    const QString metric =
        all.metric.endsWith("_latency") ? fill(Tr::tr("%1 latency"), metricName(all.metric)) : metricName(all.metric);
    const QString side = sideText(all.by, candidate.value);
    const QString baseline = sideText(all.by, all.baseline);
    QStringList sentences;
    for (const Verdict verdict : {Verdict::Slower, Verdict::Faster, Verdict::Same, Verdict::Unknown}) {
        const Points points = pointsWith(candidate, verdict);
        if (points.empty()) {
            continue;
        }
        const QString where = pointsText(points, all, candidate);
        const QString ratios = ratiosText(points);
        if (!sentences.isEmpty()) {
            sentences << fill(Tr::tr("The verdict is \"%1\" at %2, with a ratio of %3."), verdictName(verdict), where,
                              ratios);
        } else if (where.isEmpty()) {
            sentences << fill(verdictPattern(verdict, false), side, baseline, ratios, metric);
        } else {
            sentences << fill(verdictPattern(verdict, true), side, baseline, ratios, metric, where);
        }
        if (verdict == Verdict::Unknown && all.better) {
            sentences << adviceFor(points);
        }
    }

    if (const auto zeros =
            std::ranges::count_if(candidate.comparisons, [](const auto& one) { return !one.ratio && !one.fault; })) {
        sentences << fill(Tr::tr("Points with no ratio, because a run's %1 is extreme or not above 0: %2."), metric,
                          zeros);
    }
    return (faultSentences(all, candidate) + sentences).join(u' ');
}

QString comparisonEvidence(const Comparisons& all, const Candidate& candidate) {
    bool anyPaired = false;
    bool anyIndependent = false;
    for (const Comparison& comparison : candidate.comparisons) {
        if (comparison.adjustedP) {
            (comparison.ratio->pairs ? anyPaired : anyIndependent) = true;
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

    parts << fill(Tr::tr("Verdicts are corrected for the number of points (Holm); \"same\" means within %1%."),
                  all.margin * 100);
    return parts.join(u' ');
}

QStringList comparisonNotes(const Comparisons& all) {
    QStringList notes;
    if (all.failedRuns > 0) {
        notes << Tr::tr("%n run(s) failed.", nullptr, pluralCount(all.failedRuns));
    }
    if (all.isRateFixed) {
        notes << Tr::tr("Runs at a fixed rate have the same tps by design; compare their latency.");
    }
    if (!all.better) {
        notes << fill(Tr::tr("Whether more %1 is better is not known, so it gets no verdict; --better %1=higher or "
                             "--better %1=lower says which."),
                      all.metric);
    }

    if (all.copies > 0) {
        notes << Tr::tr("Left out %n run(s) that copy others.", nullptr, pluralCount(all.copies));
    }
    if (!all.otherExperiments.isEmpty()) {
        notes << fill(
            Tr::tr("Left out the experiments in which %1 did not run: %2. --where experiment=NAME chooses one."),
            sideText(all.by, all.baseline), listText(all.otherExperiments));
    }
    for (const auto& [candidate, points] : all.unmatched) {
        notes << fill(Tr::tr("Left out %n point(s) at which %2 ran and %1 did not (first: %3).", nullptr,
                             pluralCount(points.size())),
                      sideText(all.by, all.baseline), sideText(all.by, candidate), describe(points.front()));
    }
    return notes;
}

} // namespace benchscope

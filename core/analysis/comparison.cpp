#include "core/analysis/comparison.h"

#include "core/analysis/choices.h"
#include "core/analysis/run_facts.h"
#include "core/analysis/wording.h"
#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/data/warnings.h"
#include "core/models/measurable.h"

#include <set>

namespace benchscope {
namespace {

constexpr double falseVerdictRate = 0.05;

std::vector<Observation> observations(const RunRefs& side, const QString& metric) {
    std::vector<Observation> all;
    for (const Run* run : side) {
        all.push_back({*metricValue(*run, metric), run->pair});
    }
    return all;
}

bool brokeDown(const Run* run) {
    return run->failure || run->tps == 0 || hasWarning(run->warnings, code::aborted);
}

/// A failed run has no figures, and a part of the settings only.
Match withResults(Match match) {
    for (RunRefs* side : {&match.baseline, &match.candidate}) {
        std::erase_if(*side, [](const Run* run) { return run->failure.has_value(); });
    }
    return match;
}

double meanLostShare(const RunRefs& side) {
    double sum = 0;
    for (const Run* run : side) {
        sum += lostShare(*run);
    }
    return side.empty() ? 0 : sum / static_cast<double>(side.size());
}

Comparison measure(const Match& match, const QString& metric) {
    const Match measured = withResults(match);
    Comparison comparison{.at = match.at,
                          .origin = match.baseline.front()->origin,
                          .baselineIds = idsOf(measured.baseline),
                          .candidateIds = idsOf(measured.candidate),
                          .baselineLost = meanLostShare(measured.baseline),
                          .candidateLost = meanLostShare(measured.candidate)};
    for (const RunRefs* side : {&match.baseline, &match.candidate}) {
        for (const Run* run : *side) {
            if (run->failure) {
                comparison.failedIds.push_back(run->id);
            }
        }
    }

    if (std::ranges::any_of(match.candidate, brokeDown)) {
        comparison.fault = Fault::CandidateFailed;
        comparison.verdict = Verdict::Slower;
    } else if (match.candidate.empty()) {
        comparison.fault = Fault::CandidateMissing;
    } else if (measured.baseline.empty() || std::ranges::any_of(measured.baseline, brokeDown)) {
        comparison.fault = Fault::BaselineFailed;
    }

    // Leaving out a run of 0 tps would flatter its side.
    const auto baseline = observations(measured.baseline, metric);
    const auto candidate = observations(measured.candidate, metric);
    const auto hasRatio = [](const std::vector<Observation>& side) {
        return !side.empty() && std::ranges::all_of(side, isMeasurable, &Observation::value);
    };
    if (hasRatio(baseline) && hasRatio(candidate)) {
        const bool isCount = metric == metric::relationLocks || metric == metric::fastpathLocks;
        comparison.ratio = estimateRatio(baseline, candidate, isCount ? Precision::Exact : Precision::Rounded);
    }
    return comparison;
}

Verdict verdictOf(const Ratio& ratio, double adjustedP, const Comparisons& all) {
    if (const Interval interval = *ratio.interval95();
        interval.low >= 1 - all.margin && interval.high <= 1 + all.margin) {
        return Verdict::Same;
    }
    if (adjustedP >= falseVerdictRate || !all.better) {
        return Verdict::Unknown;
    }
    return (ratio.value > 1) == (all.better == Better::Higher) ? Verdict::Faster : Verdict::Slower;
}

/// The figures cover only the transactions that succeeded, so failing the hard ones flatters a side.
bool isFlattered(const Comparison& point, Verdict verdict) {
    const auto failsMore = [](double share, double other) { return share - other > std::max(0.001, 0.05 * other); };
    return (verdict != Verdict::Slower && failsMore(point.candidateLost, point.baselineLost)) ||
           (verdict != Verdict::Faster && failsMore(point.baselineLost, point.candidateLost));
}

void judge(Comparisons& all) {
    std::vector<Comparison*> tested;
    std::vector<double> pValues;
    for (Candidate& candidate : all.candidates) {
        for (Comparison& comparison : candidate.comparisons) {
            if (comparison.ratio && comparison.ratio->logEstimate) {
                tested.push_back(&comparison);
                pValues.push_back(comparison.ratio->logEstimate->pValue());
            } else if (!comparison.fault && isFlattered(comparison, Verdict::Unknown)) {
                comparison.fault = Fault::MoreTransactionsFail;
            }
        }
    }

    const std::vector<double> adjusted = holmAdjusted(pValues);
    for (std::size_t index = 0; index < tested.size(); ++index) {
        Comparison& comparison = *tested[index];
        comparison.adjustedP = adjusted[index];
        if (comparison.fault) {
            continue;
        }

        const Verdict verdict = verdictOf(*comparison.ratio, adjusted[index], all);
        if (isFlattered(comparison, verdict)) {
            comparison.fault = Fault::MoreTransactionsFail;
        } else if (verdict != Verdict::Unknown) {
            comparison.verdict = verdict;
        } else if (all.better) {
            comparison.moreRepeats = moreRepeatsNeeded(*comparison.ratio, all.margin, tested.size());
        }
    }
}

void addCandidate(Comparisons& all, const QString& value, Matching matching, const CompareOptions& options) {
    if (!options.listsMissingPoints) {
        std::erase_if(matching.matches, [](const Match& match) { return match.candidate.empty(); });
    }
    if (!matching.unmatched.empty()) {
        all.notes << fill(Tr::tr("Points left out because %2 has a run there and %1 has none: %3 (first: %4)."),
                          sideText(all.by, all.baseline), sideText(all.by, value), matching.unmatched.size(),
                          describe(matching.unmatched.front()));
    }
    if (matching.matches.empty()) {
        return;
    }

    Candidate candidate{.value = value};
    for (Match& match : matching.matches) {
        candidate.comparisons.push_back(measure(match, all.metric));
        match = withResults(std::move(match));
    }
    candidate.differences = differences(matching.matches);
    std::erase_if(candidate.differences, [&](const Difference& difference) { return difference.name == all.by; });
    all.candidates.push_back(std::move(candidate));
}

QStringList assumptions(std::span<const Run> runs, const Comparisons& all) {
    QStringList notes;
    if (const auto failed = std::ranges::count_if(runs, [](const Run& run) { return run.failure && !run.excluded; })) {
        notes << fill(Tr::tr("Runs that failed: %1."), failed);
    }
    if (all.metric == "tps" &&
        std::ranges::any_of(runs, [](const Run& run) { return isUsable(run) && hasFixedRate(run); })) {
        notes << Tr::tr("Runs at a fixed rate have the same tps by design; compare their latency.");
    }
    if (!all.better) {
        notes << fill(Tr::tr("Whether more %1 is better is not known, so it gets no verdict; --better %1=higher or "
                             "--better %1=lower says which."),
                      all.metric);
    }
    return notes;
}

/// With those whose runs all failed.
QStringList comparedValues(std::span<const Run> runs, const QString& by) {
    QStringList values = valuesOf(runs, by);
    for (const Run& run : runs) {
        if (const auto value = run.failure && !run.excluded ? textParam(run.params, by) : std::nullopt) {
            values << *value;
        }
    }
    values.removeDuplicates();
    return values;
}

/// Two runs never agree in eight digits by chance. A file that is read beside the study that holds it would pass for
/// a repeat with no noise. Returns how many were removed.
std::size_t removeCopies(RunRefs& side) {
    const auto isLong = [](std::optional<double> figure) {
        return figure && std::ranges::count_if(QString::number(*figure, 'g', 15),
                                               [](QChar letter) { return letter.isDigit(); }) >= 8;
    };
    std::set<std::tuple<Params, std::optional<double>, std::optional<double>, QString>> seen;
    return std::erase_if(side, [&](const Run* run) {
        return (isLong(run->tps) || isLong(run->latencyAvgMs)) &&
               !seen.emplace(run->params, run->tps, run->latencyAvgMs, run->pair).second;
    });
}

Result<QString> chooseBaseline(const QStringList& values, const CompareOptions& options) {
    if (values.size() < 2) {
        return badInput(fill(Tr::tr("there is nothing to compare: \"%1\" is \"%2\" in every run that has it"),
                             options.by, values.first()));
    }
    const QString baseline = options.baseline.value_or(defaultBaseline(values));
    if (!values.contains(baseline)) {
        return badInput(fill(Tr::tr("no run has the baseline \"%1\"; the values of \"%2\" are: %3"), baseline,
                             options.by, values.join(", ")));
    }
    return baseline;
}

tl::unexpected<Error> nothingInCommon(std::span<const Run> runs, const QString& by, const QString& baseline) {
    QStringList others = varyingParams(runs);
    others.removeOne(by);
    if (others.isEmpty()) {
        return badInput(fill(Tr::tr("no run was made under the same conditions as the baseline \"%1\"; measured runs "
                                    "are never compared with published ones"),
                             baseline));
    }
    return badInput(
        fill(Tr::tr("no run was made under the same conditions as the baseline \"%1\"; they also differ in: %2"),
             baseline, listText(others)));
}

} // namespace

QString verdictKey(Verdict verdict) {
    constexpr std::array keys{"faster", "slower", "same", "unknown"};
    return keys.at(static_cast<std::size_t>(verdict));
}

QString faultKey(Fault fault) {
    constexpr std::array keys{"candidate_failed", "candidate_missing", "baseline_failed", "more_transactions_fail"};
    return keys.at(static_cast<std::size_t>(fault));
}

std::vector<qint64> Comparison::runIds() const {
    std::vector<qint64> ids = failedIds;
    ids.insert(ids.end(), baselineIds.begin(), baselineIds.end());
    ids.insert(ids.end(), candidateIds.begin(), candidateIds.end());
    return ids;
}

bool Candidate::hasInterval() const {
    return std::ranges::any_of(comparisons, [](const Comparison& point) { return point.adjustedP.has_value(); });
}

std::size_t Comparisons::count(Verdict verdict) const {
    std::size_t found = 0;
    for (const Candidate& candidate : candidates) {
        found += static_cast<std::size_t>(std::ranges::count(candidate.comparisons, verdict, &Comparison::verdict));
    }
    return found;
}

std::size_t Comparisons::count(Fault fault) const {
    std::size_t found = 0;
    for (const Candidate& candidate : candidates) {
        found += static_cast<std::size_t>(std::ranges::count(candidate.comparisons, fault, &Comparison::fault));
    }
    return found;
}

Result<Comparisons> compareRuns(std::span<const Run> runs, const CompareOptions& options) {
    const QString metric = options.metric ? *options.metric : availableMetrics(runs).value(0, "tps");
    TRY(checkChoice(runs, options.by, metric));
    const QStringList values = comparedValues(runs, options.by);
    const QString baseline = TRY(chooseBaseline(values, options));

    std::map<QString, RunRefs> sides;
    for (const Run& run : runs) {
        const auto value = textParam(run.params, options.by);
        if (value && !run.excluded && (run.failure || metricValue(run, metric))) {
            sides[*value].push_back(&run);
        }
    }
    if (!sides.contains(baseline) || sides.size() < 2) {
        return badInput(fill(Tr::tr("the metric \"%1\" is not known for both the baseline \"%2\" and a candidate"),
                             metric, baseline));
    }

    Comparisons all{.by = options.by,
                    .baseline = baseline,
                    .metric = metric,
                    .margin = options.margin,
                    .better = options.better ? options.better : directionOf(metric),
                    .baselineIsByOrder = !options.baseline && !namedBaseline(values)};
    all.notes = assumptions(runs, all);

    std::size_t copies = 0;
    for (RunRefs& side : std::views::values(sides)) {
        copies += removeCopies(side);
    }
    if (copies > 0) {
        all.notes << fill(Tr::tr("Runs left out because they are copies of others: %1."), copies);
    }

    bool sidesMeet = false;
    for (const QString& value : values) {
        if (value != baseline) {
            const Matching matching = matchRuns(sides[baseline], sides[value], options.by);
            sidesMeet = sidesMeet || matching.sidesMeet();
            addCandidate(all, value, matching, options);
        }
    }
    if (!sidesMeet) {
        return nothingInCommon(runs, options.by, baseline);
    }

    judge(all);
    return all;
}

} // namespace benchscope

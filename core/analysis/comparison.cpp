#include "core/analysis/comparison.h"

#include "core/analysis/run_facts.h"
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
        all.push_back({*metricValue(*run, metric), run->pair, run->sequential});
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

/// The ratio of e to the power of two shares has their difference for its logarithm, so the same intervals serve.
ShareGap shareGap(std::vector<Observation> baseline, std::vector<Observation> candidate) {
    for (auto* side : {&baseline, &candidate}) {
        for (Observation& run : *side) {
            run.value = std::exp(run.value);
        }
    }
    const Ratio powers = estimateRatio(baseline, candidate, Precision::Exact);
    return {std::log(powers.value), std::log(powers.baselineMean), std::log(powers.candidateMean), powers.logEstimate};
}

Comparison measure(const Match& match, const QString& metric) {
    const Match measured = withResults(match);
    Comparison comparison{.at = match.at,
                          .origin = match.baseline.front()->origin,
                          .baseline = measured.baseline,
                          .candidate = measured.candidate,
                          .baselineLost = meanLostShare(measured.baseline),
                          .candidateLost = meanLostShare(measured.candidate)};
    for (const RunRefs* side : {&match.baseline, &match.candidate}) {
        for (const Run* run : *side) {
            if (run->failure) {
                comparison.failed.push_back(run);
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
    if (metric == metric::stallShare && !baseline.empty() && !candidate.empty()) {
        comparison.gap = shareGap(baseline, candidate);
    } else if (hasRatio(baseline) && hasRatio(candidate)) {
        const bool isCount = metric == metric::relationLocks || metric == metric::fastpathLocks;
        comparison.ratio = estimateRatio(baseline, candidate, isCount ? Precision::Exact : Precision::Rounded);
    }
    return comparison;
}

/// A comparison, with what its verdict goes by.
struct Test {
    Comparison* comparison;
    std::optional<Better> better;
    double margin;
};

std::optional<Estimate> estimateOf(const Comparison& point) {
    if (point.gap) {
        return point.gap->estimate;
    }
    return point.ratio ? point.ratio->logEstimate : std::nullopt;
}

Verdict verdictOf(const Test& test) {
    constexpr double sameShare = 0.01;
    const Comparison& point = *test.comparison;
    const Estimate estimate = *estimateOf(point);
    const Interval same =
        point.gap ? Interval{-sameShare, sameShare} : Interval{std::log1p(-test.margin), std::log1p(test.margin)};
    if (const Interval interval = estimate.interval95(); interval.low >= same.low && interval.high <= same.high) {
        return Verdict::Same;
    }
    if (*point.adjustedP >= falseVerdictRate || !test.better) {
        return Verdict::Unknown;
    }
    return (estimate.value > 0) == (test.better == Better::Higher) ? Verdict::Faster : Verdict::Slower;
}

/// The figures cover only the transactions that succeeded, so failing the hard ones flatters a side.
bool isFlattered(const Comparison& point, Verdict verdict) {
    const auto failsMore = [](double share, double other) { return share - other > std::max(0.001, 0.05 * other); };
    return (verdict != Verdict::Slower && failsMore(point.candidateLost, point.baselineLost)) ||
           (verdict != Verdict::Faster && failsMore(point.baselineLost, point.candidateLost));
}

void judge(const std::vector<Test>& family) {
    std::vector<Test> tested;
    std::vector<double> pValues;
    for (const Test& test : family) {
        Comparison& comparison = *test.comparison;
        if (const auto estimate = estimateOf(comparison)) {
            tested.push_back(test);
            pValues.push_back(estimate->pValue());
        } else if (!comparison.fault && isFlattered(comparison, Verdict::Unknown)) {
            comparison.fault = Fault::MoreTransactionsFail;
        }
    }

    const std::vector<double> adjusted = holmAdjusted(pValues);
    for (std::size_t index = 0; index < tested.size(); ++index) {
        const Test& test = tested[index];
        Comparison& comparison = *test.comparison;
        comparison.adjustedP = adjusted[index];
        if (comparison.fault) {
            continue;
        }

        const Verdict verdict = verdictOf(test);
        if (isFlattered(comparison, verdict)) {
            comparison.fault = Fault::MoreTransactionsFail;
        } else if (verdict != Verdict::Unknown) {
            comparison.verdict = verdict;
        } else if (test.better && comparison.ratio) {
            comparison.moreRepeats = moreRepeatsNeeded(*comparison.ratio, test.margin, tested.size());
        }
    }
}

void addCandidate(Comparisons& all, const QString& value, Matching matching, const CompareOptions& options) {
    if (!options.listsMissingPoints) {
        std::erase_if(matching.matches, [](const Match& match) { return match.candidate.empty(); });
    }
    if (!matching.unmatched.empty()) {
        all.unmatched.push_back({value, matching.unmatched});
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

Result<void> checkBaseline(const Factor& by, const QString& baseline) {
    if (by.levels.size() < 2) {
        return badInput(fill(Tr::tr("there is nothing to compare: \"%1\" is \"%2\" in every run that has it"), by.key,
                             by.levels.first()));
    }
    if (!by.levels.contains(baseline)) {
        return badInput(fill(Tr::tr("no run has the baseline \"%1\"; the values of \"%2\" are: %3"), baseline, by.key,
                             fewNames(by.levels)));
    }
    return {};
}

/// Where the baseline has rivals in its own experiments, the levels of other experiments are none of them.
RunRefs withoutOtherExperiments(const RunRefs& runs, Comparisons& all) {
    const auto experimentOf = [](const Run* run) { return textParam(run->params, param::experiment); };
    std::set<std::optional<QString>> ofBaseline;
    for (const Run* run : runs) {
        if (textParam(run->params, all.by) == all.baseline) {
            ofBaseline.insert(experimentOf(run));
        }
    }

    RunRefs own;
    QStringList others;
    for (const Run* run : runs) {
        if (ofBaseline.contains(experimentOf(run))) {
            own.push_back(run);
        } else if (run->params.contains(all.by)) {
            others << experimentOf(run).value_or("");
        }
    }
    if (others.isEmpty() || factorOf(own, all.by).levels.size() < 2) {
        return runs;
    }

    others.removeDuplicates();
    all.otherExperiments = others;
    return own;
}

tl::unexpected<Error> nothingInCommon(const RunRefs& runs, const QString& by, const QString& baseline) {
    QStringList others = varyingParams(runs);
    others.removeOne(by);
    if (others.isEmpty()) {
        return badInput(fill(Tr::tr("no run was made under the same conditions as the baseline \"%1\"; measured runs "
                                    "are never compared with published ones"),
                             baseline));
    }
    return badInput(
        fill(Tr::tr("no run was made under the same conditions as the baseline \"%1\"; they also differ in: %2"),
             baseline, fewNames(others)));
}

Result<Comparisons> measureSides(const RunRefs& runs, const CompareOptions& options) {
    const QString metric = options.metric ? *options.metric : availableMetrics(runs).value(0, "tps");
    TRY(checkChoice(runs, options.by, metric));

    const Factor by = factorOf(runs, options.by);
    const auto named = options.baseline ? options.baseline : knownBaseline(runs, by);
    Comparisons all{.by = options.by,
                    .baseline = named.value_or(by.levels.first()),
                    .metric = metric,
                    .margin = options.margin,
                    .better = metricOf(metric, declaredRoles(runs)).better,
                    .baselineIsByOrder = !named};
    TRY(checkBaseline(by, all.baseline));

    const RunRefs rivals = withoutOtherExperiments(runs, all);
    RunRefs measured = rivals;
    std::erase_if(measured, [&](const Run* run) { return !run->failure && !metricValue(*run, metric); });
    const std::vector<DesignPoint> points = designPoints(measured);

    std::map<QString, Side> sides;
    for (const DesignPoint& point : points) {
        if (const auto level = textParam(point.params, options.by)) {
            sides[*level].push_back(&point);
        }
        all.isRateFixed |= metric == "tps" && !point.repeats.empty() && hasFixedRate(*point.repeats.front());
    }
    if (!sides.contains(all.baseline) || sides.size() < 2) {
        return badInput(fill(Tr::tr("the metric \"%1\" is not known for both the baseline \"%2\" and a candidate"),
                             metric, all.baseline));
    }

    bool sidesMeet = false;
    for (const QString& level : factorOf(rivals, options.by).levels) {
        if (level != all.baseline) {
            const Matching matching = matchSides(sides[all.baseline], sides[level], options.by);
            sidesMeet = sidesMeet || matching.sidesMeet();
            addCandidate(all, level, matching, options);
        }
    }
    if (!sidesMeet) {
        return nothingInCommon(runs, options.by, all.baseline);
    }
    return all;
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
    std::vector<qint64> ids;
    for (const RunRefs* runs : {&failed, &baseline, &candidate}) {
        std::ranges::copy(idsOf(*runs), std::back_inserter(ids));
    }
    return ids;
}

bool Comparison::showsChange() const {
    if (fault || verdict == Verdict::Same) {
        return false;
    }
    return adjustedP ? *adjustedP < falseVerdictRate : magnitude() > std::log(ordinaryNoise);
}

double Comparison::magnitude() const {
    return std::abs(ratio ? std::log(ratio->value) : gap.value_or(ShareGap()).value);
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

Result<Comparisons> compareRuns(const RunRefs& runs, const CompareOptions& options) {
    std::vector<Comparisons> alone = TRY(compareTogether(runs, {&options, 1}));
    return std::move(alone.front());
}

Result<std::vector<Comparisons>> compareTogether(const RunRefs& runs, std::span<const CompareOptions> each) {
    std::vector<Comparisons> together;
    for (const CompareOptions& options : each) {
        Comparisons all = TRY(measureSides(runs, options));
        together.push_back(std::move(all));
    }

    std::vector<Test> family;
    for (Comparisons& all : together) {
        for (Candidate& candidate : all.candidates) {
            for (Comparison& comparison : candidate.comparisons) {
                family.push_back({&comparison, all.better, all.margin});
            }
        }
    }
    judge(family);
    return together;
}

std::vector<Comparison> compareMatches(std::span<const Match> matches, const Metric& metric) {
    std::vector<Comparison> comparisons;
    for (const Match& match : matches) {
        comparisons.push_back(measure(match, metric.key));
    }

    std::vector<Test> family;
    for (Comparison& comparison : comparisons) {
        family.push_back({&comparison, metric.better, CompareOptions().margin});
    }
    judge(family);
    return comparisons;
}

std::vector<ExperimentComparisons> surveyComparisons(std::span<const Run> runs, const std::optional<QString>& metric) {
    std::vector<ExperimentComparisons> found;
    for (const Design& design : designsOf(runs)) {
        if (design.runs.front()->origin == Origin::Modelled) {
            continue;
        }
        for (const QString& by : design.compared) {
            if (auto all = compareRuns(design.runs, {.by = by, .metric = metric, .listsMissingPoints = false})) {
                found.push_back({design.experiment, std::move(*all)});
            }
        }
    }
    return found;
}

} // namespace benchscope

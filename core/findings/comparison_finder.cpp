#include "core/analysis/comparison.h"
#include "core/findings/finder.h"
#include "core/wording/comparison_text.h"

namespace benchscope {
namespace {

bool leadsFindings(const ExperimentComparisons& survey, const Candidate& candidate) {
    return survey.isDeclared || candidate.hasInterval() ||
           std::ranges::count(candidate.comparisons, Fault::CandidateFailed, &Comparison::fault) > 0;
}

/// Single runs are worth a mention only if they all lie further apart than ordinary noise.
bool isWideGap(const ExperimentComparisons& survey, const Candidate& candidate) {
    return !leadsFindings(survey, candidate) && std::ranges::all_of(candidate.comparisons, [](const Comparison& point) {
        return point.ratio && std::max(point.ratio->value, 1 / point.ratio->value) > 1.25;
    });
}

Finding comparisonFinding(const ExperimentComparisons& survey, const Candidate& candidate) {
    const Comparisons& all = survey.comparisons;
    Finding finding{.kind = "comparison",
                    .sentence = about(survey.experiment, comparisonSentence(all, candidate)),
                    .evidence = comparisonEvidence(all, candidate),
                    .chart = "compare"};
    for (const Comparison& point : candidate.comparisons) {
        std::ranges::copy(point.runIds(), std::back_inserter(finding.runIds));
    }
    return finding;
}

std::vector<Finding> findingsWhere(const FinderInput& input,
                                   bool (*isWorthSaying)(const ExperimentComparisons&, const Candidate&)) {
    std::vector<Finding> found;
    for (const ExperimentComparisons& survey : surveyComparisons(input.runs)) {
        for (const Candidate& candidate : survey.comparisons.candidates) {
            if (isWorthSaying(survey, candidate)) {
                found.push_back(comparisonFinding(survey, candidate));
            }
        }
    }
    return found;
}

} // namespace

std::vector<Finding> comparisonFindings(const FinderInput& input) {
    return findingsWhere(input, leadsFindings);
}

std::vector<Finding> singleRunFindings(const FinderInput& input) {
    return findingsWhere(input, isWideGap);
}

} // namespace benchscope

#include "core/analysis/comparison_survey.h"
#include "core/analysis/comparison_text.h"
#include "core/analysis/finders/finder.h"

namespace benchscope {
namespace {

/// Single runs are worth a mention only if they all lie further apart than ordinary noise.
bool isWorthSaying(const Candidate& candidate) {
    const auto& points = candidate.comparisons;
    const auto far = [](const Comparison& point) {
        return point.ratio && std::max(point.ratio->value, 1 / point.ratio->value) > 1.25;
    };
    return std::ranges::any_of(points, [](const Comparison& point) { return point.adjustedP.has_value(); }) ||
           std::ranges::all_of(points, far);
}

Finding toFinding(const ExperimentComparisons& survey, const Candidate& candidate) {
    const Comparisons& all = survey.comparisons;
    Finding finding{.kind = "comparison",
                    .sentence = aboutSeries({.label = survey.experiment}, comparisonSentence(all, candidate)),
                    .evidence = comparisonEvidence(all, candidate),
                    .chart = "compare"};
    for (const Comparison& point : candidate.comparisons) {
        std::ranges::copy(point.baselineIds, std::back_inserter(finding.runIds));
        std::ranges::copy(point.candidateIds, std::back_inserter(finding.runIds));
    }
    return finding;
}

} // namespace

std::vector<Finding> comparisonFindings(const FinderInput& input) {
    std::vector<Finding> found;
    for (const ExperimentComparisons& survey : surveyComparisons(input.runs)) {
        for (const Candidate& candidate : survey.comparisons.candidates) {
            if (isWorthSaying(candidate)) {
                found.push_back(toFinding(survey, candidate));
            }
        }
    }
    return found;
}

} // namespace benchscope

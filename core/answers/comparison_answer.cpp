#include "core/answers/questions.h"

namespace benchscope {
namespace {

/// A failure outweighs any ratio, and a ratio that may be noise counts for little.
double weightOf(const Comparison& point) {
    if (point.fault == Fault::CandidateFailed) {
        return HUGE_VAL;
    }
    return point.magnitude() * (point.showsChange() ? 1 : 0.01);
}

const Comparison& widestPoint(const Candidate& candidate) {
    return *std::ranges::max_element(candidate.comparisons, {}, weightOf);
}

} // namespace

const Comparison* Answer::widestContrast() const {
    return comparisons ? &widestPoint(comparisons->candidates.front()) : nullptr;
}

Answer comparisonAnswer(Answer answer, Comparisons comparisons) {
    std::ranges::stable_sort(comparisons.candidates, std::greater(),
                             [](const Candidate& candidate) { return weightOf(widestPoint(candidate)); });
    for (const Candidate& candidate : comparisons.candidates) {
        std::ranges::copy(candidate.comparisons, std::back_inserter(answer.contrasts));
    }

    const Comparison& widest = widestPoint(comparisons.candidates.front());
    answer.question = question::comparison;
    answer.x = answer.design->x == comparisons.by ? QString() : answer.design->x;
    answer.weight = weightOf(widest);
    answer.causes = causesOfChange(widest, answer.better, answer.design->profiled);
    answer.comparisons = std::move(comparisons);
    return answer;
}

std::vector<Answer> comparisonAnswers(const Answer& blank, const QStringList& factors) {
    std::vector<Answer> answers;
    for (const QString& by : factors) {
        if (auto all =
                compareRuns(blank.design->runs, {.by = by, .metric = blank.metric, .listsMissingPoints = false})) {
            answers.push_back(comparisonAnswer(blank, std::move(*all)));
        }
    }
    return answers;
}

} // namespace benchscope

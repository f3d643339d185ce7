#include "core/answers/questions.h"

namespace benchscope {
namespace {

Answer slowestQueryAnswer(Answer answer) {
    const std::vector<DesignPoint>& points = answer.design->points;
    const DesignPoint& slowest =
        *std::ranges::max_element(points, {}, [&](const DesignPoint& point) { return point.mean(answer.metric); });
    answer.x = answer.design->x;
    answer.causes = causesOf(slowest.repeats, {});
    return answer;
}

} // namespace

std::vector<Answer> queriesAnswers(const Answer& blank) {
    const Design& design = *blank.design;
    const auto isOther = [](const Run* run) { return isUsable(*run) && !isTimedQuery(*run); };
    if (std::ranges::any_of(design.runs, isOther) || metricValues(blank.runs, blank.metric).empty()) {
        return {};
    }

    // Queries are nothing to choose between.
    std::vector<Answer> answers;
    for (const QString& by : design.compared) {
        const auto all = compareRuns(design.runs, {.by = by, .metric = blank.metric, .listsMissingPoints = false});
        if (all && (by != param::query || by == design.declared.by)) {
            answers.push_back(comparisonAnswer(blank, *all));
        }
    }
    std::ranges::stable_sort(answers, std::greater(), &Answer::weight);

    if (answers.empty()) {
        answers.push_back(slowestQueryAnswer(blank));
    }
    for (Answer& answer : answers) {
        answer.question = question::queries;
    }
    return answers;
}

} // namespace benchscope

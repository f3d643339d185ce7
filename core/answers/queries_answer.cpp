#include "core/answers/questions.h"

namespace benchscope {

const DesignPoint& Answer::slowestPoint() const {
    return *std::ranges::max_element(design->points, {}, [&](const DesignPoint& point) { return point.mean(metric); });
}

std::vector<Answer> queriesAnswers(const Answer& blank) {
    const Design& design = *blank.design;
    const auto isOther = [](const Run* run) { return isUsable(*run) && !isTimedQuery(*run); };
    if (std::ranges::any_of(design.runs, isOther) || metricValues(blank.runs, blank.metric).empty()) {
        return {};
    }

    // Queries are nothing to choose between.
    QStringList compared = design.compared;
    if (design.declared.by != param::query) {
        compared.removeAll(param::query);
    }
    std::vector<Answer> answers = comparisonAnswers(blank, compared);
    std::ranges::stable_sort(answers, std::greater(), &Answer::weight);

    if (answers.empty()) {
        Answer& slowest = answers.emplace_back(blank);
        slowest.x = design.x;
        slowest.causes = causesOf(slowest.slowestPoint().repeats, {});
    }
    for (Answer& answer : answers) {
        answer.question = question::queries;
    }
    return answers;
}

} // namespace benchscope

#include "core/answers/questions.h"

namespace benchscope {

std::optional<Answer> historyAnswer(Answer answer, const QString& along) {
    const Design& design = *answer.design;
    answer.question = question::history;
    answer.histories =
        historiesOf(design.runs, along.isEmpty() ? usualAlong(design.runs) : along, {answer.metric, {}, answer.better});
    if (answer.histories.empty()) {
        return {};
    }

    const Step* change = answer.histories.front().largestChange();
    answer.weight = change ? change->magnitude() : 0;
    return answer;
}

void addHistory(std::vector<Answer>& answers, const Answer& blank) {
    const auto isLong = [](const History& history) {
        const std::vector<Night>& nights = history.line.nights;
        return history.line.isDated && nights.size() >= 2 * shortestLevel && nights.front().at != nights.back().at;
    };
    auto history = historyAnswer(blank, {});
    if (!history || std::ranges::none_of(history->histories, isLong)) {
        return;
    }

    // Nightly builds are no rivals to be ranked, and the nights of two levels have no common mean. What was compared on
    // every night still has its verdict.
    const auto joinsPoints = [](const History& one) { return designPoints(one.line.series.runs).size() > 1; };
    const bool standsIn =
        blank.design->points.size() == 1 || history->weight > 0 || std::ranges::any_of(history->histories, joinsPoints);
    const auto comparesLines = [&](const Answer& other) {
        return other.comparisons && history->histories.front().line.series.params.contains(other.comparisons->by);
    };
    if (standsIn) {
        std::erase_if(answers, std::not_fn(comparesLines));
    }
    answers.insert(standsIn ? answers.begin() : answers.end(), std::move(*history));
}

} // namespace benchscope

#include "core/answers/questions.h"
#include "core/data/keys.h"

namespace benchscope {
namespace {

/// The user's budget, or else what the newest search held its runs to.
std::optional<LatencyLimit> limitFor(const RunRefs& runs, const Asked& asked) {
    std::optional<LatencyLimit> limit;
    for (const Run* run : runs) {
        if (const auto searched = LatencyLimit::fromText(factOf(*run, fact::rateSearch))) {
            limit = searched;
        }
    }
    if (!asked.budgetMs || factorOf(runs, param::rate).levels.size() < 2) {
        return limit;
    }

    const QString usual = limit ? limit->metric : tailMetric(runs);
    return LatencyLimit{LatencyLimit::takes(asked.metric) ? asked.metric : usual, *asked.budgetMs};
}

} // namespace

std::optional<Answer> rateAnswer(Answer answer, const Asked& asked) {
    const auto limit = limitFor(answer.runs, asked);
    if (!limit || metricValues(answer.runs, limit->metric).empty()) {
        return {};
    }

    std::vector<RateCurve> curves = rateCurves(answer.runs, *limit);
    std::ranges::stable_sort(curves, std::greater(),
                             [](const RateCurve& curve) { return curve.highest() ? curve.highest()->rate : 0; });
    answer.question = question::rate;
    answer.metric = limit->metric;
    answer.better = Better::Lower;
    answer.x = param::rate;
    answer.rates = {*limit, std::move(curves)};
    return answer;
}

} // namespace benchscope

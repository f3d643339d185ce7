#include "core/answers/questions.h"

namespace benchscope {
namespace {

/// Of several points, the one that loses most, if it has spells enough to tell. Null if none has.
const DesignPoint* costliestPoint(const Design& design, Logged kind) {
    if (design.points.size() == 1) {
        return &design.points.front();
    }

    const DesignPoint* costliest = nullptr;
    std::pair<bool, double> worst{false, -HUGE_VAL};
    for (const DesignPoint& point : design.points) {
        const SpellEffect effect = effectOnTps(point.repeats, kind);
        if (effect.change && std::pair(effect.isCost, -effect.change->value) > worst) {
            costliest = &point;
            worst = {effect.isCost, -effect.change->value};
        }
    }
    return costliest;
}

std::optional<Answer> costAnswer(Answer answer, Logged kind, const StallThresholds& thresholds) {
    // The detail of each has to be read.
    constexpr std::size_t mostRuns = 20;
    constexpr std::size_t fewestIntervals = 10;
    const DesignPoint* point = costliestPoint(*answer.design, kind);
    if (point == nullptr) {
        return {};
    }

    RunRefs runs;
    for (const Run* run : point->repeats) {
        if (runs.size() < mostRuns && std::ranges::count(spellMask(*run, kind), true) > 0) {
            runs.push_back(run);
        }
    }

    std::optional<SpellCost> cost = costOf(runs, kind);
    if (!cost || cost->inside.rates.size() + cost->outside.rates.size() < fewestIntervals) {
        return {};
    }

    answer.question = kind == Logged::Checkpoint ? question::checkpoints : question::vacuums;
    answer.runs = cost->runs;
    answer.stallTps = thresholds.of(*cost->runs.front());
    if (cost->onTps.isCost) {
        answer.weight = -std::log(std::max(1 + cost->onTps.change->value, 0.01));
    } else if (cost->onLatency.isCost) {
        answer.weight = cost->onLatency.change->value;
    }
    answer.isIncidental = answer.design->points.size() > 1 && !cost->isCost();
    answer.cost = std::move(cost);
    return answer;
}

} // namespace

std::optional<Answer> checkpointsAnswer(Answer answer, const StallThresholds& thresholds) {
    return costAnswer(std::move(answer), Logged::Checkpoint, thresholds);
}

std::optional<Answer> vacuumsAnswer(Answer answer, const StallThresholds& thresholds) {
    return costAnswer(std::move(answer), Logged::Vacuum, thresholds);
}

} // namespace benchscope

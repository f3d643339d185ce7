#include "core/analysis/history.h"

#include "core/models/measurable.h"

#include <cmath>

namespace benchscope {
namespace {

/// The geometric mean of its runs. Nothing if one of them has failed, since the others would flatter it.
std::optional<double> valueOfNight(const Night& night, const QString& metric) {
    const std::vector<double> values = metricValues(night.runs, metric);
    const bool isSound = std::ranges::all_of(night.runs, [](const Run* run) { return isUsable(*run); }) &&
                         std::ranges::all_of(values, isMeasurable);
    return isSound && !values.empty() ? std::optional(pointMean(values)) : std::nullopt;
}

Verdict verdictOfStep(double before, double after, std::optional<Better> better) {
    if (!better) {
        return Verdict::Unknown;
    }
    return (after > before) == (better == Better::Higher) ? Verdict::Faster : Verdict::Slower;
}

void findChanges(History& history, const Metric& metric) {
    const std::vector<Night>& nights = history.line.nights;
    const double margin = CompareOptions().margin;
    const Levels found = levelsOf(history.values, margin);
    history.levels = found.stretches;
    for (const Level* previous = nullptr; const Level& level : history.levels) {
        if (previous != nullptr) {
            history.changes.push_back({nights[level.begin], nights[level.begin - 1].commit, previous->value,
                                       level.value, verdictOfStep(previous->value, level.value, metric.better)});
        }
        previous = &level;

        for (std::size_t place = level.begin; place < level.end; ++place) {
            const double distance = std::abs(std::log(history.values[place] / level.value));
            if (distance > std::max(strayDistance * found.noise, margin)) {
                ++history.strays;
            }
        }
    }
}

/// The newest has no part in the level or the noise by which it is judged.
void judgeNewest(History& history, const Night& night, const Metric& metric) {
    const auto value = valueOfNight(night, metric.key);
    const std::size_t earlier = history.values.size() - (value ? 1 : 0);
    const bool hasFailed = night.runs.empty() || std::ranges::any_of(night.runs, [](const Run* run) {
                               return run->failure || run->tps == 0;
                           });
    if (earlier < (hasFailed ? 1 : fewestEarlierNights) || (!value && !hasFailed)) {
        return;
    }

    const double margin = CompareOptions().margin;
    const Levels before = levelsOf(std::span(history.values).first(earlier), margin);
    const Level& level = before.stretches.back();
    Step step{night, history.line.nights[earlier - 1].commit, level.value, value.value_or(0)};
    const double error = before.noise * std::sqrt(1 + 1 / static_cast<double>(level.end - level.begin));

    history.newestStandsOut = step.magnitude() > std::max(strayDistance * error, std::log1p(margin));
    if (history.newestStandsOut) {
        step.verdict = value ? verdictOfStep(step.before, step.after, metric.better) : Verdict::Slower;
    } else if (step.magnitude() <= std::log1p(margin)) {
        step.verdict = Verdict::Same;
    }
    history.newest = step;
}

History historyOf(const HistoryLine& line, const Metric& metric) {
    History history{.line = line};
    history.line.nights.clear();
    for (const Night& night : line.nights) {
        if (const auto value = valueOfNight(night, metric.key)) {
            history.line.nights.push_back(night);
            history.values.push_back(*value);
        }
    }

    if (!history.values.empty()) {
        findChanges(history, metric);
    }
    if (!line.hasEnded) {
        judgeNewest(history, line.nights.back(), metric);
    }
    return history;
}

} // namespace

double Step::magnitude() const {
    return std::abs(std::log(ratio()));
}

const Step* History::largestChange() const {
    return changes.empty() ? nullptr : &*std::ranges::max_element(changes, {}, &Step::magnitude);
}

std::vector<History> historiesOf(const RunRefs& runs, const QString& along, const Metric& metric) {
    std::vector<History> histories;
    for (const HistoryLine& line : historyLines(runs, along)) {
        if (History history = historyOf(line, metric); !history.values.empty()) {
            histories.push_back(std::move(history));
        }
    }

    std::ranges::stable_sort(histories, std::greater(), [](const History& history) {
        const Step* change = history.largestChange();
        return std::tuple(change ? change->magnitude() : 0, history.newestStandsOut ? history.newest->magnitude() : 0,
                          !history.line.hasEnded);
    });
    return histories;
}

} // namespace benchscope

#include "core/answers/questions.h"
#include "core/data/grouping.h"

namespace benchscope {
namespace {

struct RankedPoint {
    const DesignPoint* point;
    RunRefs runs;
    /// The logarithm of its mean, turned so that more is better.
    double merit;
};

std::vector<RankedPoint> bestFirst(const Answer& answer) {
    std::vector<RankedPoint> ranked;
    for (const DesignPoint& point : answer.design->points) {
        if (const auto mean = point.mean(answer.metric); mean > 0) {
            RunRefs runs = point.repeats;
            std::erase_if(runs, [&](const Run* run) { return !metricValue(*run, answer.metric); });
            ranked.push_back({&point, runs, answer.better == Better::Lower ? -std::log(*mean) : std::log(*mean)});
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &RankedPoint::merit);
    return ranked;
}

/// Each level's mean distance from the cells that differ from it in nothing else, so that a hole in the grid favours
/// none. Nothing if no two cells differ in `key` alone.
std::optional<Lever> leverOf(const std::vector<RankedPoint>& cells, const QStringList& keys, const QString& key,
                             std::optional<Better> better) {
    const auto otherLevels = [&](const RankedPoint& cell) {
        Params others = onlyKeys(cell.point->params, keys);
        others.erase(key);
        return others;
    };

    const auto lines = groupedBy(cells, otherLevels);
    std::map<QString, std::vector<double>> distances;
    for (const std::vector<RankedPoint>& line : lines) {
        std::vector<double> merits;
        std::ranges::transform(line, std::back_inserter(merits), &RankedPoint::merit);
        const double middle = sampleOf(merits).mean;
        for (const RankedPoint& cell : line) {
            if (const auto level = textParam(cell.point->params, key); level && line.size() > 1) {
                distances[*level].push_back(cell.merit - middle);
            }
        }
    }
    if (distances.size() < 2) {
        return {};
    }

    const auto meanOf = [](const auto& level) { return sampleOf(level.second).mean; };
    const auto [lowest, highest] = std::ranges::minmax_element(distances, {}, meanOf);
    Lever lever{.key = key,
                .best = textParam(cells.front().point->params, key).value_or(highest->first),
                .weight = meanOf(*highest) - meanOf(*lowest)};
    distances.erase(lever.best);
    lever.worst = std::ranges::min_element(distances, {}, meanOf)->first;

    std::vector<double> ratios;
    for (const std::vector<RankedPoint>& line : lines) {
        const auto levelOf = [&](const RankedPoint& cell) { return textParam(cell.point->params, key); };
        const auto best = std::ranges::find(line, lever.best, levelOf);
        const auto worst = std::ranges::find(line, lever.worst, levelOf);
        if (best != line.end() && worst != line.end()) {
            ratios.push_back(
                std::exp(better == Better::Lower ? worst->merit - best->merit : best->merit - worst->merit));
        }
    }
    if (ratios.empty()) {
        return {};
    }
    lever.ratios = {std::ranges::min(ratios), std::ranges::max(ratios)};
    return lever;
}

/// Nothing unless the rate is all that varies, and a lower one was reached and a higher one missed.
std::optional<Saturation> saturationOf(const Answer& answer) {
    if (answer.design->keys != QStringList{param::rate}) {
        return {};
    }

    Saturation found;
    double lowestMissed = HUGE_VAL;
    for (const DesignPoint& point : answer.design->points) {
        const double rate = numberParam(point.params, param::rate).value_or(0);
        const auto tps = point.mean("tps");
        const auto value = point.mean(answer.metric);
        if (!tps || !value || !(rate > 0)) {
            continue;
        }

        found.highestTps = std::max(found.highestTps, *tps);
        if (*tps < 0.95 * rate) {
            lowestMissed = std::min(lowestMissed, rate);
        } else if (rate > found.keptRate) {
            found.keptRate = rate;
            found.keptValue = *value;
        }
    }
    return found.keptRate > 0 && found.keptRate < lowestMissed && lowestMissed < HUGE_VAL ? std::optional(found)
                                                                                          : std::nullopt;
}

std::optional<SweepFit> lawAlong(const Answer& answer) {
    const std::vector<Series> series = seriesAlong(answer.runs, answer.x);
    const auto fit = series.size() == 1 ? fitSeries(series.front(), answer.x, answer.metric) : std::nullopt;
    return fit && carriesLaw(*fit) ? fit : std::nullopt;
}

} // namespace

std::optional<Answer> rankingAnswer(Answer answer) {
    const std::vector<RankedPoint> cells = bestFirst(answer);
    if (cells.size() < 2) {
        return {};
    }

    std::vector<Match> matches;
    for (const RankedPoint& cell : cells | std::views::drop(1)) {
        matches.push_back({cell.point->params, cells.front().runs, cell.runs});
    }
    answer.contrasts = compareMatches(matches, {.key = answer.metric, .better = answer.better});

    for (const QString& key : answer.design->keys) {
        if (const auto lever = leverOf(cells, answer.design->keys, key, answer.better)) {
            answer.levers.push_back(*lever);
        }
    }
    std::ranges::stable_sort(answer.levers, std::greater(), &Lever::weight);

    answer.question = question::ranking;
    answer.x = answer.design->x;
    answer.weight = answer.contrasts.back().magnitude();
    answer.causes = causesOfChange(answer.contrasts.back(), answer.better, answer.design->profiled);
    answer.saturation = saturationOf(answer);
    answer.law = lawAlong(answer);
    return answer;
}

} // namespace benchscope

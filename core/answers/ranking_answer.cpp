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

    std::map<QString, std::vector<double>> distances;
    for (const std::vector<RankedPoint>& line : groupedBy(cells, otherLevels)) {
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
    const auto [worst, best] = std::ranges::minmax_element(distances, {}, meanOf);
    const double span = meanOf(*best) - meanOf(*worst);
    return Lever{key, best->first, worst->first, std::exp(better == Better::Lower ? -span : span)};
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
    std::ranges::stable_sort(answer.levers, std::greater(),
                             [](const Lever& lever) { return std::abs(std::log(lever.ratio)); });

    answer.question = Question::Ranking;
    answer.x = answer.design->x;
    answer.weight = answer.contrasts.back().magnitude();
    answer.causes = causesOfChange(answer.contrasts.back(), answer.better);
    answer.law = lawAlong(answer);
    return answer;
}

} // namespace benchscope

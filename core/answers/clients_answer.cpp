#include "core/answers/questions.h"

namespace benchscope {
namespace {

/// The best client count for a rate. A latency only rises, so for one it is the last.
std::size_t reachOf(const SweepFit& fit) {
    const auto* scalability = std::get_if<Scalability>(&fit.law);
    const auto best = std::ranges::find(fit.points, scalability ? scalability->bestClients : 0, &SeriesPoint::x);
    const bool isInside = best != fit.points.end() && best != fit.points.begin();
    return isInside ? static_cast<std::size_t>(best - fit.points.begin()) : fit.points.size() - 1;
}

/// The slower side loses its rate past its peak, and falls further behind.
std::optional<Cause> collapseOf(const Answer& answer) {
    const std::vector<Comparison>& points = answer.comparisons->candidates.front().comparisons;
    const Comparison& widest = *std::ranges::max_element(points, {}, &Comparison::magnitude);
    if (!widest.showsChange() || !widest.ratio) {
        return {};
    }

    const Run* slow = widest.ratio->value > 1 ? widest.baseline.front() : widest.candidate.front();
    for (const Sweep& sweep : answer.sweeps) {
        const auto* scalability = std::get_if<Scalability>(&sweep.fit.law);
        if (scalability == nullptr || std::ranges::count(sweep.fit.series.runs, slow) == 0) {
            continue;
        }

        const SeriesPoint& last = sweep.fit.points.back();
        const double lost = 1 - last.mean() / scalability->bestRate;
        const bool widens = numberParam(widest.at, param::clients) > scalability->bestClients &&
                            widest.magnitude() > points.front().magnitude() + std::log(ordinaryNoise);
        if (widens && lost >= 0.2) {
            return Cause{sweep.fit.series.params, Collapse{scalability->bestClients, last.x, lost}};
        }
    }
    return {};
}

void addScalingCauses(Answer& answer) {
    constexpr std::size_t mostSweeps = 4;
    const auto collapse = answer.comparisons ? collapseOf(answer) : std::nullopt;
    if (collapse) {
        answer.causes.push_back(*collapse);
    }

    for (const Sweep& sweep : answer.sweeps | std::views::take(mostSweeps)) {
        // Mere suspects are the same for every line.
        const bool isFirst = &sweep == &answer.sweeps.front();
        if (const auto bottleneck = findBottleneck(sweep.fit); bottleneck && (bottleneck->cause || isFirst)) {
            // It says why one line stops rising, which is the question only if the headline is about that line.
            const bool isAside = answer.comparisons || !bottleneck->cause || !isFirst;
            answer.causes.push_back({sweep.fit.series.params, *bottleneck, isAside});
        }
    }
}

} // namespace

std::optional<Answer> clientsAnswer(Answer answer) {
    std::vector<Match> matches;
    std::vector<std::size_t> reaches;
    for (const Series& series : seriesAlong(answer.runs, param::clients)) {
        const auto fit = fitSeries(series, param::clients, answer.metric);
        if (!fit || fit->points.size() < 2) {
            continue;
        }

        reaches.push_back(matches.size() + reachOf(*fit) - 1);
        for (const SeriesPoint& point : fit->points | std::views::drop(1)) {
            matches.push_back({point.runs.front()->params, fit->points.front().runs, point.runs});
        }
        answer.sweeps.push_back({.fit = *fit});
    }

    std::vector<Comparison> steps = compareMatches(matches, {.key = answer.metric, .better = answer.better});
    for (std::size_t index = 0; index < reaches.size(); ++index) {
        answer.sweeps[index].reach = steps[reaches[index]];
    }
    std::erase_if(answer.sweeps, [](const Sweep& sweep) { return !sweep.reach.ratio; });
    if (answer.sweeps.empty() || answer.comparisons.value_or(Comparisons()).by == param::clients) {
        return {};
    }

    std::ranges::stable_sort(answer.sweeps, std::greater(),
                             [](const Sweep& sweep) { return sweep.reach.ratio->candidateMean; });
    answer.question = question::clients;
    answer.x = param::clients;
    if (!answer.comparisons) {
        answer.contrasts = std::move(steps);
        answer.weight = answer.sweeps.front().reach.magnitude();
    }
    addScalingCauses(answer);
    return answer;
}

} // namespace benchscope

#include "core/charts/focus.h"

#include "core/charts/sources.h"
#include "core/data/text.h"

#include <cmath>

namespace benchscope {
namespace {

constexpr std::size_t fewGroups = 4;
constexpr std::size_t mostGroups = 12;

bool isTablespaceRun(const Series& group) {
    return group.params.contains(param::tablespaces);
}

/// Of groups that differ only in `x`, keeps the one with the largest, if the sweep has three points or more.
void keepLastOfSweeps(std::vector<Series>& groups, const QString& x) {
    const auto lineOf = [&](const Series& group) {
        Params line = group.params;
        line.erase(x);
        line.erase(param::threads);
        return line;
    };
    std::map<Params, std::vector<double>> places;
    for (const Series& group : groups) {
        if (const auto place = numberParam(group.params, x)) {
            places[lineOf(group)].push_back(*place);
        }
    }
    std::erase_if(groups, [&](const Series& group) {
        const auto place = numberParam(group.params, x);
        const auto& sweep = places[lineOf(group)];
        return place && sweep.size() > 2 && *place < std::ranges::max(sweep);
    });
}

} // namespace

Focus focusOn(std::span<const Run> runs, const std::function<bool(const Run&)>& hasData) {
    std::vector<Series> groups = repeatGroups(runs);
    for (Series& group : groups) {
        std::erase_if(group.runs, [&](const Run* run) { return !hasData(*run); });
    }
    std::erase_if(groups, [](const Series& group) { return group.runs.empty(); });
    if (groups.size() > fewGroups && std::ranges::any_of(groups, isTablespaceRun)) {
        std::erase_if(groups, std::not_fn(isTablespaceRun));
    }
    // Labelled before sweeps are cut short, so that each label says which point is left.
    labelSeries(groups);
    const std::size_t candidates = groups.size();
    for (const QString& x : {param::clients, param::partitions, param::scale}) {
        if (groups.size() > fewGroups) {
            keepLastOfSweeps(groups, x);
        }
    }
    groups.resize(std::min(groups.size(), mostGroups));
    for (Series& group : groups) {
        if (group.label.isEmpty()) {
            group.label = displayName(*group.runs.front());
        }
    }
    QStringList notes = sourceNotes(groups);
    if (groups.size() < candidates) {
        notes << fill(Tr::tr("Shows %1 of %2 set-ups."), groups.size(), candidates);
    }
    return {std::move(groups), notes};
}

std::pair<std::size_t, std::size_t> countedIntervals(const Timeline& timeline, std::optional<Range> seconds) {
    if (!seconds) {
        return {timeline.steadyBegin(), timeline.steadyEnd()};
    }
    const auto boundaryNear = [&](double time) {
        const double place = std::round((time - timeline.offsetS) / timeline.intervalS);
        const auto end = static_cast<double>(timeline.steadyEnd());
        return static_cast<std::size_t>(std::min(std::max(place, timeline.partialFirst ? 1.0 : 0.0), end));
    };
    return {boundaryNear(seconds->from), boundaryNear(seconds->to)};
}

} // namespace benchscope

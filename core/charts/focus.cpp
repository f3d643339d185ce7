#include "core/charts/focus.h"

#include "core/charts/sources.h"
#include "core/data/text.h"

#include <cmath>

namespace benchscope {
namespace {

constexpr std::size_t fewGroups = 4;
constexpr std::size_t mostGroups = 12;

/// An experiment that compares with no axis to sweep has only its single runs to show.
void preferUnswept(std::vector<Series>& groups, const RunRefs& runs) {
    std::set<const Run*> preferred;
    for (const RunRefs& experiment : byExperiment(runs)) {
        const Design design = designOf(experiment);
        if (design.x.isEmpty() && !design.compared.isEmpty()) {
            preferred.insert(design.runs.begin(), design.runs.end());
        }
    }

    const auto isPreferred = [&](const Series& group) { return preferred.contains(group.runs.front()); };
    if (std::ranges::any_of(groups, isPreferred)) {
        std::erase_if(groups, std::not_fn(isPreferred));
    }
}

/// Of groups that differ only in `x`, keeps the one with the largest, if the sweep has three points or more.
void keepLastOfSweeps(std::vector<Series>& groups, const QString& x) {
    const auto lineOf = [&](const Series& group) {
        Params line = group.params;
        std::erase_if(line, [&](const auto& entry) { return entry.first == x || !leaderOf(entry.first).isEmpty(); });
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

std::vector<Series> groupsHaving(const RunRefs& runs, const std::function<bool(const Run&)>& hasData) {
    std::vector<Series> groups = repeatGroups(runs);
    for (Series& group : groups) {
        std::erase_if(group.runs, [&](const Run* run) { return !hasData(*run); });
    }
    std::erase_if(groups, [](const Series& group) { return group.runs.empty(); });
    return groups;
}

Focus focusOf(std::vector<Series> groups) {
    for (Series& group : groups) {
        if (group.label.isEmpty()) {
            group.label = displayName(*group.runs.front());
        }
    }
    const QStringList notes = sourceNotes(groups);
    return {std::move(groups), notes};
}

} // namespace

Focus focusOn(const RunRefs& runs, const std::function<bool(const Run&)>& hasData) {
    std::vector<Series> groups = groupsHaving(runs, hasData);
    if (groups.size() > fewGroups) {
        preferUnswept(groups, runs);
    }

    // Labelled before sweeps are cut short, so that each label says which point is left.
    labelSeries(groups);
    const std::size_t candidates = groups.size();
    for (const KnownParam& known : knownParams()) {
        if (groups.size() > fewGroups && isSwept(known.key) && known.leader.isEmpty()) {
            keepLastOfSweeps(groups, known.key);
        }
    }

    groups.resize(std::min(groups.size(), mostGroups));
    Focus focus = focusOf(std::move(groups));
    if (focus.groups.size() < candidates) {
        focus.notes << fill(Tr::tr("Shows %1 of %2 set-ups."), focus.groups.size(), candidates);
    }
    return focus;
}

Focus focusOnAll(const RunRefs& runs, const std::function<bool(const Run&)>& hasData) {
    std::vector<Series> groups = groupsHaving(runs, hasData);
    labelSeries(groups);
    return focusOf(std::move(groups));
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

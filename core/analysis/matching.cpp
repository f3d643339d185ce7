#include "core/analysis/matching.h"

#include "core/data/series.h"

#include <set>

namespace benchscope {
namespace {

using Keys = std::set<QString>;

std::set<std::optional<QString>> valuesIn(const RunRefs& side, const QString& key) {
    std::set<std::optional<QString>> values;
    for (const Run* run : side) {
        values.insert(textParam(run->params, key));
    }
    return values;
}

/// The parameters that have one value on one side, and another or none on the other.
Keys companions(const RunRefs& baseline, const RunRefs& candidate, const QString& by) {
    Params all = baseline.front()->params;
    all.insert(candidate.front()->params.begin(), candidate.front()->params.end());
    Keys keys;
    for (const auto& [key, unused] : all) {
        const auto before = valuesIn(baseline, key);
        const auto after = valuesIn(candidate, key);
        if (before.size() > 1 || after.size() > 1 || before == after) {
            continue;
        }
        const bool growsWithBy = key == param::scale && (by == param::partitions || by == param::clients);
        const bool isLoad = key == param::clients || key == param::rate || key == param::scale;
        if (!isLoad || growsWithBy || !*before.begin() || !*after.begin()) {
            keys.insert(key);
        }
    }
    return keys;
}

Matching matchOn(const RunRefs& baseline, const RunRefs& candidate, const std::function<Params(const Run&)>& pointOf) {
    std::map<std::pair<Origin, Params>, Match> points;
    for (const auto& [side, member] : {std::pair{&baseline, &Match::baseline}, {&candidate, &Match::candidate}}) {
        for (const Run* run : *side) {
            (points[{run->origin, pointOf(*run)}].*member).push_back(run);
        }
    }
    Matching matching;
    for (auto& [key, match] : points) {
        match.at = key.second;
        if (match.baseline.empty()) {
            matching.unmatched.push_back(match.at);
        } else {
            matching.matches.push_back(std::move(match));
        }
    }
    std::ranges::stable_sort(matching.matches, [](const Match& left, const Match& right) {
        const Origin leftOrigin = left.baseline.front()->origin;
        const Origin rightOrigin = right.baseline.front()->origin;
        return leftOrigin == rightOrigin ? comesBefore(left.at, right.at) : leftOrigin < rightOrigin;
    });
    return matching;
}

using Described = std::map<QString, QString>;

Described describedBy(const Run& run) {
    Described all = run.provenance.settings;
    all.insert(run.provenance.facts.begin(), run.provenance.facts.end());
    for (const auto& [key, value] : run.params) {
        all[key] = toText(value);
    }
    QStringList scripts;
    for (const Script& script : run.provenance.scripts) {
        scripts << script.text.simplified();
    }
    all["script_text"] = scripts.join(" | ");
    return all;
}

/// Every value that each name has on a side.
std::map<QString, std::set<QString>> describedBy(const RunRefs& side) {
    std::map<QString, std::set<QString>> all;
    for (const Run* run : side) {
        for (const auto& [name, value] : describedBy(*run)) {
            all[name].insert(value);
        }
    }
    return all;
}

QString joined(const std::set<QString>& values) {
    constexpr qsizetype mostShown = 4;
    const QStringList list(values.begin(), values.end());
    return list.mid(0, mostShown).join(", ") + (list.size() > mostShown ? ", ..." : "");
}

} // namespace

bool Matching::sidesMeet() const {
    return std::ranges::any_of(matches, [](const Match& match) { return !match.candidate.empty(); });
}

Matching matchRuns(const RunRefs& baseline, const RunRefs& candidate, const QString& by) {
    const auto without = [](Params params, const Keys& keys) {
        std::erase_if(params, [&](const auto& entry) { return keys.contains(entry.first); });
        return params;
    };
    Matching exact = matchOn(baseline, candidate, [&](const Run& run) { return without(run.params, {by}); });
    if (exact.sidesMeet() || candidate.empty()) {
        return exact;
    }
    Keys passedOver = companions(baseline, candidate, by);
    passedOver.insert(by);
    // An unpartitioned table meets the partitioned one at its scale, as in the charts.
    const bool atScale =
        !passedOver.contains(param::partitions) &&
        baseline.front()->params.contains(param::partitions) != candidate.front()->params.contains(param::partitions);
    return matchOn(baseline, candidate, [&](const Run& run) {
        Params point = without(run.params, passedOver);
        if (const auto size = atScale ? sweepPosition(run, param::partitions) : std::nullopt) {
            point.erase(param::scale);
            point[param::partitions] = *size;
        }
        return point;
    });
}

std::vector<Difference> differences(std::span<const Match> matches) {
    std::map<QString, std::pair<std::set<QString>, std::set<QString>>> differing;
    for (const Match& match : matches) {
        if (match.baseline.empty() || match.candidate.empty()) {
            continue;
        }
        auto before = describedBy(match.baseline);
        auto after = describedBy(match.candidate);
        for (const auto& [name, unused] : after) {
            before.try_emplace(name);
        }
        for (auto& [name, values] : before) {
            if (values != after[name]) {
                differing[name].first.merge(values);
                differing[name].second.merge(after[name]);
            }
        }
    }
    std::vector<Difference> found;
    for (const auto& [name, sides] : differing) {
        found.push_back({name, joined(sides.first), joined(sides.second)});
    }
    return found;
}

} // namespace benchscope

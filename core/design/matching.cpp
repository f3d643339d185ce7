#include "core/design/matching.h"

#include "core/data/keys.h"
#include "core/data/sql_script.h"

#include <set>

namespace benchscope {
namespace {

using Keys = std::set<QString>;
using Levels = std::set<std::optional<QString>>;

/// What has to agree for two points to meet.
using MeetingPlace = std::function<Params(const DesignPoint&)>;

Levels levelsOn(const Side& side, const QString& key) {
    Levels levels;
    for (const DesignPoint* point : side) {
        levels.insert(textParam(point->params, key));
    }
    return levels;
}

/// The parameters that have one value on one side, and another or none on the other.
Keys companions(const Side& baseline, const Side& candidate, const QString& by) {
    Params all = baseline.front()->params;
    all.insert(candidate.front()->params.begin(), candidate.front()->params.end());

    Keys keys;
    for (const QString& key : std::views::keys(all)) {
        const Levels before = levelsOn(baseline, key);
        const Levels after = levelsOn(candidate, key);
        if (before.size() > 1 || after.size() > 1 || before == after) {
            continue;
        }

        const bool growsWithBy = isStandIn(key) && isSwept(by);
        const bool isLoad = isStandIn(key) || (isOfKind(key, KnownParam::Kind::Load) && leaderOf(key).isEmpty());
        if (!isLoad || growsWithBy || !*before.begin() || !*after.begin()) {
            keys.insert(key);
        }
    }
    return keys;
}

/// The derived levels that name a build which both sides ran on. Any other build belongs to its side.
std::map<QString, Levels> sharedBuilds(const Side& baseline, const Side& candidate) {
    std::map<QString, Levels> shared;
    for (const QString& key : {fact::build, fact::serverVersion}) {
        const auto isDerived = [&](const DesignPoint* point) {
            return point->allRuns().front()->derivedKeys.contains(key);
        };
        if (std::ranges::any_of(baseline, isDerived) || std::ranges::any_of(candidate, isDerived)) {
            std::ranges::set_intersection(levelsOn(baseline, key), levelsOn(candidate, key),
                                          std::inserter(shared[key], shared[key].end()));
        }
    }
    return shared;
}

bool wereInterleaved(const DesignPoint* one, const DesignPoint* other) {
    const RunRefs others = other->allRuns();
    return std::ranges::any_of(one->allRuns(), [&](const Run* run) {
        return !run->pair.isEmpty() && std::ranges::count(others, run->pair, &Run::pair) > 0;
    });
}

/// Adds what tells `point` from the others of its side that have come to the same place.
void addOwnParams(Params& at, const DesignPoint& point, const Side& alike, const QString& prefix) {
    for (const auto& [key, value] : point.params) {
        if (alike.size() > 1 && levelsOn(alike, key).size() > 1) {
            at[prefix + key] = value;
        }
    }
}

/// A side with several points at one place, as after a rebuild, is never pooled: each point gets its own match.
void addMatches(Matching& matching, const Params& place, const Side& baseline, const Side& candidate) {
    if (baseline.empty()) {
        matching.unmatched.push_back(place);
        return;
    }
    if (candidate.empty()) {
        matching.matches.push_back({place, baseline.back()->allRuns(), {}});
        return;
    }

    for (const DesignPoint* after : candidate) {
        const auto isPartner = [&](const DesignPoint* before) { return wereInterleaved(before, after); };
        const bool hasPartner = baseline.size() > 1 && std::ranges::any_of(baseline, isPartner);
        for (const DesignPoint* before : baseline) {
            if (hasPartner && !isPartner(before)) {
                continue;
            }
            Match& match = matching.matches.emplace_back(Match{place, before->allRuns(), after->allRuns()});
            addOwnParams(match.at, *after, candidate, {});
            addOwnParams(match.at, *before, baseline, "baseline_");
        }
    }
}

/// Numbers, sizes and versions rise, and words go by their letters.
void sortMatches(std::vector<Match>& matches) {
    Runs places;
    std::ranges::transform(matches, std::back_inserter(places),
                           [](const Match& match) { return Run{.params = match.at}; });
    std::map<QString, Factor> factors;
    const RunRefs refs = refsOf(places);
    for (const QString& key : varyingParams(refs)) {
        factors[key] = factorOf(refs, key);
    }

    const auto rankOf = [&](const Params::value_type& entry) {
        const auto factor = factors.find(entry.first);
        const bool isOrdered = factor != factors.end() && factor->second.kind != Factor::Kind::Word;
        return std::tuple(entry.first, isOrdered ? factor->second.positions[toText(entry.second)] : 0, entry.second);
    };
    std::ranges::stable_sort(matches, [&](const Match& left, const Match& right) {
        const Origin leftOrigin = left.baseline.front()->origin;
        const Origin rightOrigin = right.baseline.front()->origin;
        if (leftOrigin != rightOrigin) {
            return leftOrigin < rightOrigin;
        }
        return std::ranges::lexicographical_compare(left.at, right.at, {}, rankOf, rankOf);
    });
}

Matching matchAt(const Side& baseline, const Side& candidate, const MeetingPlace& placeOf) {
    std::map<std::pair<Origin, Params>, std::pair<Side, Side>> places;
    for (const DesignPoint* point : baseline) {
        places[{point->origin, placeOf(*point)}].first.push_back(point);
    }
    for (const DesignPoint* point : candidate) {
        places[{point->origin, placeOf(*point)}].second.push_back(point);
    }

    Matching matching;
    for (const auto& [place, sides] : places) {
        addMatches(matching, place.second, sides.first, sides.second);
    }
    sortMatches(matching.matches);
    return matching;
}

/// The size that one side has, and the other only a stand-in for; empty if there is none.
QString sizeWithStandIn(const Side& baseline, const Side& candidate, const Keys& passedOver) {
    for (const KnownParam& known : knownParams()) {
        const bool oneSideHasIt =
            baseline.front()->params.contains(known.key) != candidate.front()->params.contains(known.key);
        if (!known.standIn.isEmpty() && oneSideHasIt && !passedOver.contains(known.key)) {
            return known.key;
        }
    }
    return {};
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
        scripts << scriptAsWritten(script.text).simplified();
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

Matching matchSides(const Side& baseline, const Side& candidate, const QString& by) {
    const std::map<QString, Levels> builds = sharedBuilds(baseline, candidate);
    Keys passedOver{by};
    const auto placeOf = [&](const DesignPoint& point) {
        Params place = point.params;
        std::erase_if(place, [&](const auto& entry) {
            const auto shared = builds.find(entry.first);
            const bool isOwnBuild = shared != builds.end() && !shared->second.contains(toText(entry.second));
            return isOwnBuild || passedOver.contains(entry.first);
        });
        return place;
    };

    Matching exact = matchAt(baseline, candidate, placeOf);
    if (exact.sidesMeet() || candidate.empty()) {
        return exact;
    }

    // A plain table meets the other at its stand-in, as in the charts.
    passedOver.merge(companions(baseline, candidate, by));
    const QString size = sizeWithStandIn(baseline, candidate, passedOver);
    return matchAt(baseline, candidate, [&](const DesignPoint& point) {
        Params place = placeOf(point);
        place.erase(standInFor(size));
        if (const auto standIn = numberParam(point.params, standInFor(size))) {
            place.try_emplace(size, *standIn);
        }
        return place;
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

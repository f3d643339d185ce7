#include "core/design/series.h"

#include "core/data/grouping.h"
#include "core/data/metrics.h"

#include <set>

namespace benchscope {
namespace {

/// A point, with the parameters that still decide its series.
struct Member {
    const DesignPoint* point;
    double x;
    Params params;
};

using Group = std::vector<Member*>;

std::vector<Group> groupBy(std::vector<Member>& members, const std::function<Params(const Member&)>& keyOf) {
    Group all;
    std::ranges::transform(members, std::back_inserter(all), [](Member& member) { return &member; });
    return groupedBy(all, [&](const Member* member) { return std::pair(member->point->origin, keyOf(*member)); });
}

struct Dependence {
    std::size_t positions;
    std::size_t values;
};

/// Nothing unless each x of the group has just one value of `key`.
std::optional<Dependence> dependenceOnX(const Group& group, const QString& key) {
    std::map<double, ParamValue> valueAt;
    std::set<ParamValue> values;
    for (const Member* member : group) {
        const auto value = member->params.find(key);
        if (value == member->params.end()) {
            return std::nullopt;
        }

        valueAt.try_emplace(member->x, value->second);
        if (valueAt.at(member->x) != value->second) {
            return std::nullopt;
        }
        values.insert(value->second);
    }
    return Dependence{valueAt.size(), values.size()};
}

void dropParam(const Group& group, const QString& key) {
    for (Member* member : group) {
        member->params.erase(key);
    }
}

/// Drops what takes a value of its own at every x: a remark, or a row count that grows with the partitions.
void dropCompanions(std::vector<Member>& members) {
    const auto lineOf = [](const Member& member) {
        Params line = member.params;
        std::erase_if(line, [](const auto& entry) {
            return entry.first != param::variant && !isOfKind(entry.first, KnownParam::Kind::Name);
        });
        return line;
    };

    for (const Group& group : groupBy(members, lineOf)) {
        for (const QString& key : orderedKeys(group.front()->params)) {
            const auto dependence = dependenceOnX(group, key);
            const std::size_t enough = isStandIn(key) ? 2 : 3;
            // What had to be derived is a true difference, wherever it lies.
            const bool isDerived = group.front()->point->repeats.front()->derivedKeys.contains(key);
            if (!isDerived && dependence && dependence->values == dependence->positions &&
                dependence->values >= enough) {
                dropParam(group, key);
            }
        }
    }
}

/// Threads rise with clients only up to the number of cores, so the values of such a follower may repeat.
void dropFollower(std::vector<Member>& members, const QString& follower) {
    const auto withoutFollower = [&](const Member& member) {
        Params others = member.params;
        others.erase(follower);
        return others;
    };
    for (const Group& group : groupBy(members, withoutFollower)) {
        if (const auto dependence = dependenceOnX(group, follower); dependence && dependence->values > 1) {
            dropParam(group, follower);
        }
    }
}

bool isPlainName(const ParamValue& value) {
    const auto* text = std::get_if<QString>(&value);
    return text != nullptr && !text->isEmpty() && std::ranges::count(knownParams(), *text, &KnownParam::plainName) > 0;
}

/// Takes the axis out of the parameters. A point that lies at its stand-in is named for what it lacks.
Params offAxis(Params params, const QString& x) {
    if (params.erase(x) > 0) {
        return params;
    }

    params.erase(standInFor(x));
    if (std::ranges::none_of(std::views::values(params), isPlainName)) {
        params.try_emplace(param::table, knownParam(x)->plainName);
    }
    return params;
}

/// Of `group`'s parameters, those with several values. With `countAbsence`, a missing value is one of them.
std::set<QString> varyingKeys(std::span<Series* const> group, bool countAbsence) {
    std::map<QString, std::pair<std::set<ParamValue>, std::size_t>> seen;
    for (const Series* series : group) {
        for (const auto& [key, value] : series->params) {
            seen[key].first.insert(value);
            ++seen[key].second;
        }
    }

    std::set<QString> keys;
    for (const auto& [key, found] : seen) {
        if (found.first.size() > 1 || (countAbsence && found.second < group.size())) {
            keys.insert(key);
        }
    }
    return keys;
}

QString labelOf(const Series& series, const std::set<QString>& keys) {
    Params telling = series.params;
    std::erase_if(telling,
                  [&](const auto& entry) { return !keys.contains(entry.first) && !isPlainName(entry.second); });

    // A paste's experiment is named by its mail's subject, which would fill a headline.
    constexpr qsizetype longestName = 28;
    if (const auto name = textParam(telling, param::experiment); name && name->size() > longestName) {
        const QString start = name->first(longestName / 2).trimmed();
        telling[param::experiment] = start + u'…' + name->last(longestName / 2 - 1).trimmed();
    }
    return describe(telling);
}

/// The name that all runs of the series were given, if there is one.
QString sharedName(const Series& series) {
    const QString name = series.runs.empty() ? QString() : series.runs.front()->name;
    return std::ranges::all_of(series.runs, [&](const Run* run) { return run->name == name; }) ? name : QString();
}

/// The name that its runs were given, or else what `keys` say of it, or else whatever it can be known by.
QString chooseLabel(const Series& series, const std::set<QString>& keys, bool hasOthers) {
    if (const QString name = sharedName(series); !name.isEmpty()) {
        return name;
    }
    if (const QString label = labelOf(series, keys); !label.isEmpty()) {
        return label;
    }
    if (series.params.empty() && hasOthers && series.runs.size() == 1) {
        return displayName(*series.runs.front());
    }
    return textParam(series.params, param::variant).value_or("");
}

} // namespace

std::vector<Series> seriesAlong(std::span<const Run> runs, const Factor& axis) {
    return seriesAlong(refsOf(runs), axis);
}

std::vector<Series> seriesAlong(const RunRefs& runs, const Factor& axis) {
    if (axis.levels.isEmpty()) {
        return {};
    }

    const std::vector<DesignPoint> points = designPoints(runs);
    std::vector<Member> members;
    for (const DesignPoint& point : points) {
        if (const auto position = axis.positionOf(point.params); position && !point.repeats.empty()) {
            members.push_back({&point, *position, offAxis(point.params, axis.key)});
        }
    }

    dropCompanions(members);
    for (const KnownParam& known : knownParams()) {
        if (!known.leader.isEmpty()) {
            dropFollower(members, known.key);
        }
    }

    std::vector<Series> all;
    for (const Group& group : groupBy(members, &Member::params)) {
        Series& series = all.emplace_back(
            Series{.params = group.front()->params, .origin = group.front()->point->origin, .axis = axis});
        for (const Member* member : group) {
            std::ranges::copy(member->point->repeats, std::back_inserter(series.runs));
        }
    }
    labelSeries(all);
    return all;
}

std::vector<Series> seriesAlong(std::span<const Run> runs, const QString& x) {
    return seriesAlong(refsOf(runs), x);
}

std::vector<Series> seriesAlong(const RunRefs& runs, const QString& x) {
    return seriesAlong(runs, factorOf(runs, x).magnitudesOnly());
}

std::vector<Series> sweepsAmong(std::vector<Series> series, const QString& metric) {
    const auto experimentOf = [](const Series& one) {
        const Run& run = *one.runs.front();
        return std::pair(run.provenance.credit, textParam(run.params, param::experiment));
    };
    std::erase_if(series, [&](const Series& one) { return seriesPoints(one, metric).empty(); });

    std::set<std::pair<QString, std::optional<QString>>> sweeping;
    for (const Series& one : series) {
        if (seriesPoints(one, metric).size() > 1) {
            sweeping.insert(experimentOf(one));
        }
    }
    std::erase_if(series,
                  [&](const Series& one) { return !sweeping.empty() && !sweeping.contains(experimentOf(one)); });
    labelSeries(series);
    return series;
}

std::vector<Series> repeatGroups(std::span<const Run> runs) {
    return repeatGroups(refsOf(runs));
}

std::vector<Series> repeatGroups(const RunRefs& runs) {
    std::vector<Series> all;
    for (DesignPoint& point : designPoints(runs)) {
        if (!point.repeats.empty()) {
            all.push_back(
                {.params = std::move(point.params), .origin = point.origin, .runs = std::move(point.repeats)});
        }
    }
    labelSeries(all);
    return all;
}

void labelSeries(std::span<Series> series) {
    std::vector<Series*> all;
    std::ranges::transform(series, std::back_inserter(all), [](Series& one) { return &one; });
    const std::set<QString> varying = varyingKeys(all, false);
    std::map<QString, std::vector<Series*>> alike;
    for (Series* one : all) {
        alike[labelOf(*one, varying)].push_back(one);
    }

    for (const auto& [label, group] : alike) {
        std::set<QString> keys = varyingKeys(group, true);
        keys.insert(varying.begin(), varying.end());
        for (Series* one : group) {
            one->label = chooseLabel(*one, keys, all.size() > 1);
        }
    }
}

std::vector<SeriesPoint> seriesPoints(const Series& series, const QString& metric) {
    std::map<double, SeriesPoint> byX;
    for (const Run* run : series.runs) {
        const auto position = series.axis.positionOf(run->params);
        const auto value = metricValue(*run, metric);
        if (position && value) {
            SeriesPoint& point = byX[*position];
            point.x = *position;
            point.values.push_back(*value);
            point.runs.push_back(run);
        }
    }

    std::vector<SeriesPoint> points;
    for (auto& [position, point] : byX) {
        points.push_back(std::move(point));
    }
    return points;
}

} // namespace benchscope

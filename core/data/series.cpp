#include "core/data/series.h"

#include "core/data/metrics.h"

#include <numeric>
#include <set>

namespace benchscope {
namespace {

const QString unpartitioned = QStringLiteral("unpartitioned");

/// A run, with the parameters that still decide its series.
struct Member {
    const Run* run;
    double x;
    Params params;
    QString name;
};

using Group = std::vector<Member*>;

std::vector<Group> groupBy(std::vector<Member>& members, const std::function<Params(const Member&)>& keyOf) {
    std::map<std::tuple<Origin, Params, QString>, std::size_t> places;
    std::vector<Group> groups;
    for (Member& member : members) {
        const auto [place, isNew] = places.try_emplace({member.run->origin, keyOf(member), member.name}, groups.size());
        if (isNew) {
            groups.emplace_back();
        }
        groups[place->second].push_back(&member);
    }
    return groups;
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
        if (value == member->params.end() ||
            valueAt.try_emplace(member->x, value->second).first->second != value->second) {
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
            return entry.first != param::variant && entry.first != param::experiment && entry.first != "table";
        });
        return line;
    };
    for (const Group& group : groupBy(members, lineOf)) {
        for (const QString& key : orderedKeys(group.front()->params)) {
            const auto dependence = dependenceOnX(group, key);
            const std::size_t enough = key == param::scale ? 2 : 3;
            if (dependence && dependence->values == dependence->positions && dependence->values >= enough) {
                dropParam(group, key);
            }
        }
    }
}

/// Threads rise with clients only up to the number of cores, so their values may repeat.
void dropFollowingThreads(std::vector<Member>& members) {
    const auto withoutThreads = [](const Member& member) {
        Params others = member.params;
        others.erase(param::threads);
        return others;
    };
    for (const Group& group : groupBy(members, withoutThreads)) {
        if (const auto dependence = dependenceOnX(group, param::threads); dependence && dependence->values > 1) {
            dropParam(group, param::threads);
        }
    }
}

std::vector<Series> toSeries(std::vector<Member>& members) {
    std::vector<Series> all;
    for (const Group& group : groupBy(members, &Member::params)) {
        Series series{.params = group.front()->params, .origin = group.front()->run->origin};
        for (const Member* member : group) {
            series.runs.push_back(member->run);
        }
        all.push_back(std::move(series));
    }
    labelSeries(all);
    return all;
}

void markAsBaseline(Params& params) {
    params.erase(param::scale);
    if (std::ranges::none_of(params, [](const auto& entry) { return toText(entry.second) == unpartitioned; })) {
        params.try_emplace("table", unpartitioned);
    }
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
    std::erase_if(telling, [&](const auto& entry) {
        return !keys.contains(entry.first) && toText(entry.second) != unpartitioned;
    });
    return describe(telling);
}

/// The name that all runs of the series were given, if there is one.
QString sharedName(const Series& series) {
    const QString name = series.runs.empty() ? QString() : series.runs.front()->name;
    return std::ranges::all_of(series.runs, [&](const Run* run) { return run->name == name; }) ? name : QString();
}

} // namespace

double SeriesPoint::mean() const {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<double> sweepPosition(const Run& run, const QString& x) {
    return numberParam(run.params, x == param::partitions && !run.params.contains(x) ? param::scale : x);
}

std::vector<Series> seriesAlong(std::span<const Run> runs, const QString& x) {
    if (std::ranges::none_of(runs, [&](const Run& run) { return run.params.contains(x); })) {
        return {};
    }
    std::vector<Member> members;
    for (const Run& run : runs) {
        if (const auto position = sweepPosition(run, x); position && isUsable(run)) {
            Params params = run.params;
            if (params.erase(x) == 0) {
                markAsBaseline(params);
            }
            members.push_back({&run, *position, std::move(params)});
        }
    }
    dropCompanions(members);
    dropFollowingThreads(members);
    return toSeries(members);
}

std::vector<Series> repeatGroups(std::span<const Run> runs) {
    std::vector<Member> members;
    for (const Run& run : runs) {
        if (isUsable(run)) {
            // With no parameters at all, nothing says that two files are repeats.
            members.push_back({&run, 0, run.params, run.params.empty() ? displayName(run) : run.name});
        }
    }
    return toSeries(members);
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
            one->label = sharedName(*one);
            if (one->label.isEmpty()) {
                one->label = labelOf(*one, keys);
            }
            if (one->label.isEmpty()) {
                one->label = one->params.empty() && all.size() > 1 && one->runs.size() == 1
                                 ? displayName(*one->runs.front())
                                 : textParam(one->params, param::variant).value_or("");
            }
        }
    }
}

std::vector<SeriesPoint> seriesPoints(const Series& series, const QString& x, const QString& metric) {
    std::map<double, SeriesPoint> byX;
    for (const Run* run : series.runs) {
        const auto position = sweepPosition(*run, x);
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

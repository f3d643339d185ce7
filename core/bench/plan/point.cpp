#include "core/bench/plan/point.h"

#include "core/analysis/rate_search.h"
#include "core/bench/experiment/axes.h"
#include "core/data/params.h"
#include "core/data/text.h"

#include <QThread>

#include <set>

namespace benchscope::bench {
namespace {

/// The first of `axisKeys` changes slowest, so that data is made once and then used up.
std::vector<TextMap> combinations(const Sweep& sweep) {
    QStringList keys = axisKeys();
    std::ranges::copy(std::views::keys(sweep.axes), std::back_inserter(keys));
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return !sweep.axes.contains(key); });
    std::vector<TextMap> all{{}};
    for (const QString& key : keys) {
        std::vector<TextMap> longer;
        for (const TextMap& start : all) {
            for (const QString& value : sweep.axes.at(key).values) {
                longer.emplace_back(start)[key] = value;
            }
        }
        all = std::move(longer);
    }
    return all;
}

Point withDefaults(Point point, Schema schema) {
    point.values.emplace(param::clients, "1");
    point.values.emplace(param::queryMode, "simple");
    const int threads = point.whole(param::threads).value_or(QThread::idealThreadCount());
    point.values[param::threads] = QString::number(std::min(threads, *point.whole(param::clients)));
    if (point.values.contains(param::partitions) && schema != Schema::None) {
        point.values.emplace(param::strategy, "range");
    }
    if (schema == Schema::Pgbench) {
        point.values.emplace(param::scale, "1");
    }

    if (point.text(param::rate) == "0") {
        point.values.erase(param::rate);
    }
    return point;
}

Point baselineOf(Point point) {
    point.baseline = true;
    point.values[param::scale] = point.text(param::partitions);
    point.values.erase(param::partitions);
    point.values.erase(param::strategy);
    return point;
}

QStringList sizeAndLoad(const Point& point) {
    return {point.text(point.baseline ? param::scale : param::partitions),
            point.baseline ? QString() : point.text(param::scale),
            point.text(param::clients),
            point.text(param::threads),
            point.text(param::rate),
            point.text(param::query)};
}

double runCount(const Experiment& experiment) {
    double count = 0;
    for (const Sweep& sweep : experiment.sweeps) {
        double points = sweep.baseline ? 2 : 1;
        for (const auto& [key, choices] : sweep.axes) {
            points *= static_cast<double>(std::max<qsizetype>(choices.values.size(), 1));
        }
        points *= static_cast<double>(std::max<std::size_t>(experiment.queries.size(), 1));
        count += points * (experiment.rateLimit ? runsOfSearch : experiment.maxRepeats.value_or(experiment.repeats));
    }
    return count;
}

} // namespace

QString Point::text(const QString& key) const {
    const auto found = values.find(key);
    return found == values.end() ? QString() : found->second;
}

std::optional<int> Point::whole(const QString& key) const {
    return values.contains(key) ? std::optional(text(key).toInt()) : std::nullopt;
}

TextMap Point::settings() const {
    TextMap settings;
    for (const auto& [key, value] : values) {
        if (key.startsWith(settingsPrefix)) {
            settings[key.mid(settingsPrefix.size())] = value;
        }
    }
    return settings;
}

TextMap Point::variables() const {
    TextMap variables;
    for (const auto& [key, value] : values) {
        if (!key.startsWith(settingsPrefix)) {
            variables[key.section('.', -1)] = value;
        }
    }

    for (const QString& size : {param::partitions, param::scale}) {
        if (values.contains(size)) {
            variables.emplace("keys", text(size));
        }
    }
    return variables;
}

Result<std::vector<std::vector<Point>>> pointGroups(const Experiment& experiment) {
    if (runCount(experiment) > maxRuns) {
        return badInput(fill(Tr::tr("the sweep has more than %1 runs"), maxRuns), experiment.file);
    }

    std::vector<std::vector<Point>> groups;
    std::map<QStringList, std::size_t> positions;
    std::set<TextMap> seen;
    const auto add = [&](const Point& point) {
        if (seen.contains(point.values)) {
            return;
        }
        seen.insert(point.values);

        const auto [position, isNew] = positions.emplace(sizeAndLoad(point), groups.size());
        if (isNew) {
            groups.emplace_back();
        }
        groups[position->second].push_back(point);
    };

    for (Sweep sweep : experiment.sweeps) {
        for (const Query& query : experiment.queries) {
            sweep.axes[param::query].values << query.name;
        }
        for (const TextMap& values : combinations(sweep)) {
            const Point point = withDefaults({values, sweep.minVersion}, experiment.schema);
            add(point);
            if (sweep.baseline) {
                add(baselineOf(point));
            }
        }
    }
    return groups;
}

} // namespace benchscope::bench

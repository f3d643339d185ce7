#include "core/report/design_json.h"

#include "core/data/run_json.h"
#include "core/design/design.h"

namespace benchscope {
namespace {

QJsonArray indexesOf(const RunRefs& some, std::span<const Run> all) {
    QJsonArray indexes;
    for (const Run* run : some) {
        indexes.append(static_cast<qint64>(run - all.data()));
    }
    return indexes;
}

QJsonObject designPointJson(const DesignPoint& point, std::span<const Run> runs) {
    QJsonObject object{{"params", toJson(point.params)},
                       {"origin", originKey(point.origin)},
                       {"runs", indexesOf(point.repeats, runs)}};
    if (!point.failed.empty()) {
        object["failed_runs"] = indexesOf(point.failed, runs);
    }

    for (const char* metric : {"tps", "latency_avg_ms"}) {
        if (const auto mean = point.mean(metric)) {
            object[metric] = *mean;
        }
    }
    return object;
}

QJsonObject factorJson(const Design& design, const Factor& factor) {
    QJsonArray levels;
    for (const QString& level : factor.levels) {
        levels.append(levelJson(factor.key, level));
    }

    QJsonObject object{{"name", factor.key}, {"levels", levels}};
    if (design.compared.contains(factor.key)) {
        const QString baseline = knownBaseline(design.runs, factor).value_or(factor.levels.first());
        object["baseline"] = levels[factor.levels.indexOf(baseline)];
    }
    return object;
}

} // namespace

QJsonValue levelJson(const QString& key, const QString& level) {
    return toJson(Params{{key, paramValue(key, level)}}).value(key);
}

QJsonObject designJson(std::span<const Run> runs) {
    QJsonArray points;
    QJsonArray designs;
    for (const Design& design : designsOf(runs)) {
        QJsonArray ownPoints;
        for (const DesignPoint& point : design.points) {
            ownPoints.append(points.size());
            points.append(designPointJson(point, runs));
        }

        QJsonArray factors;
        for (const Factor& factor : design.factors) {
            factors.append(factorJson(design, factor));
        }

        QJsonObject object{
            {"factors", factors}, {"by", QJsonArray::fromStringList(design.compared)}, {"points", ownPoints}};
        if (!design.experiment.isEmpty()) {
            object["experiment"] = design.experiment;
        }
        if (!design.x.isEmpty()) {
            object["x"] = design.x;
        }
        designs.append(object);
    }
    return {{"points", points}, {"designs", designs}};
}

} // namespace benchscope

#include "core/models/latency_fits.h"

#include "core/data/keys.h"
#include "core/data/metrics.h"
#include "core/models/measurable.h"
#include "core/models/run_locks.h"

namespace benchscope {
namespace {

constexpr int versionWithEveryTerm = 11;
constexpr std::size_t leastPoints = 3;

PartitionWork workOf(const StatementCase& statement, const Run& run) {
    bool touchesAll = partitionsLocked(statement) >= statement.partitions;
    if (probeContradictsModel(run) && statement.statement != StatementKind::Insert) {
        touchesAll = metricValue(run, metric::relationLocks) >= statement.partitions;
    }
    if (!touchesAll) {
        return PartitionWork::One;
    }
    // Up to 13 an UPDATE has a plan for each child, and each of those walks lists of all the children.
    const bool planPerChild = statement.statement == StatementKind::Update && statement.version <= 13;
    return planPerChild ? PartitionWork::EachPair : PartitionWork::Each;
}

std::optional<LatencyFit> fitStatement(const Series& series, const RunStatement& statement) {
    LatencyFit fit{.series = series,
                   .metric = statement.metric,
                   .points = seriesPoints(series, statement.metric),
                   .statement = statement.model,
                   .work = workOf(statement.model, largestRun(series))};
    std::erase_if(fit.points, [](const SeriesPoint& point) {
        return point.x < 1 || !isMeasurable(point.x) || !isMeasurable(point.mean());
    });

    if (fit.points.size() < leastPoints) {
        return {};
    }

    std::vector<LatencyPoint> means;
    for (const SeriesPoint& point : fit.points) {
        means.push_back({point.x, point.mean()});
    }

    fit.model = *fitLatencyModel(means, fit.work);
    const LatencyPoint largest = means.back();
    means.pop_back();
    if (const auto fromOthers = fitLatencyModel(means, fit.work)) {
        fit.heldOut = {largest.partitions, largest.ms, fromOthers->at(largest.partitions)};
    }
    return fit;
}

} // namespace

QString LatencyFit::label() const {
    const QString name = statementKey(statement.statement).toUpper();
    const QString which = metric.endsWith("_latency") ? metricName(metric) : name;
    return series.label.isEmpty() ? which : which + ", " + series.label;
}

std::vector<LatencyFit> fitLatencies(std::span<const Run> runs, std::optional<int> version) {
    std::vector<Series> all = seriesAlong(runs, param::partitions);
    std::erase_if(all, [](const Series& series) { return !series.runs.front()->params.contains(param::partitions); });
    labelSeries(all);

    std::vector<LatencyFit> fits;
    for (const Series& series : all) {
        const Run& largest = largestRun(series);
        const auto known = modelledVersion(largest) ? modelledVersion(largest) : version;
        for (const RunStatement& statement : runStatements(largest, known.value_or(versionWithEveryTerm))) {
            if (statement.model.partitions <= 0) {
                continue;
            }
            if (auto fit = fitStatement(series, statement)) {
                fit->versionAssumed = !known;
                fits.push_back(std::move(*fit));
            }
        }
    }
    return fits;
}

} // namespace benchscope

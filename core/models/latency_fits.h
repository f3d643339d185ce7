#pragma once

#include "core/design/series.h"
#include "core/models/latency_model.h"
#include "core/models/locks.h"

namespace benchscope {

/// The test of a fit: the largest partition count, predicted from the others.
struct HeldOutPoint {
    double partitions = 0;
    double measuredMs = 0;
    double predictedMs = 0;

    /// Negative where the prediction is too low.
    [[nodiscard]] double error() const { return predictedMs / measuredMs - 1; }
};

/// The latency model of one statement of one series. It points into the runs that it was made from.
struct LatencyFit {
    Series series;
    QString metric;
    std::vector<SeriesPoint> points;
    /// At the largest partition count.
    StatementCase statement;
    /// Neither the runs nor the user named a version, so the model is that of 11, which has every term.
    bool versionAssumed = false;
    PartitionWork work = PartitionWork::One;
    LatencyModel model;
    /// Nothing if the other points are too few to fit.
    std::optional<HeldOutPoint> heldOut;

    /// "UPDATE, prepared".
    [[nodiscard]] QString label() const;
};

/// For each statement of each series with three or more partition counts. `version` serves runs that name none.
[[nodiscard]] std::vector<LatencyFit> fitLatencies(std::span<const Run> runs, std::optional<int> version = {});

} // namespace benchscope

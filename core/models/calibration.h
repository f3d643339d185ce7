#pragma once

#include "core/data/task.h"
#include "core/models/calibration_targets.h"
#include "core/models/writeback.h"

namespace benchscope {

struct CalibratedCase {
    CalibrationTarget target;
    /// At the target's stall threshold.
    TpsSummary modelled;

    /// The model's mean over the measured one, less 1.
    [[nodiscard]] double meanError() const { return modelled.mean / target.measured.mean - 1; }
    /// Whether both stall, or neither.
    [[nodiscard]] bool agreesOnStalls() const;
};

/// The model of some measurements, and how near it comes to them.
struct Calibration {
    WritebackModel model;
    std::vector<CalibratedCase> cases;
    /// Relative errors of each case's mean, standard deviation and quartiles: their root mean square, and the largest.
    double error = 0;
    double worstError = 0;
    /// The share of stalled seconds is never fitted. This is the factor by which the model misses it, as a geometric
    /// mean over the cases, without the sync phase and with it. Nothing where that was not tried.
    std::optional<double> stallFactorWithoutSync;
    std::optional<double> stallFactorWithSync;

    /// Of the modelled figures of its cases.
    [[nodiscard]] Basis basis() const { return model.fittedCases.empty() ? Basis::Predicted : Basis::Fitted; }
};

/// How near the model comes as it is.
[[nodiscard]] Calibration setAgainst(std::span<const CalibrationTarget> targets, const WritebackModel& model);

/// One fit, which keeps the sync phase and the assumed constants of `model`.
[[nodiscard]] Calibration fitModel(std::span<const CalibrationTarget> targets, WritebackModel model);

/// Fits the model twice if the targets have seconds near 0 tps, and keeps the sync phase if the stall shares come
/// closer with it. `assumed` gives the constants that are not fitted. One that follows a run is only set against the
/// targets.
[[nodiscard]] Result<Calibration> calibrate(std::span<const CalibrationTarget> targets, const WritebackModel& assumed,
                                            const Task& task = {});

} // namespace benchscope

#pragma once

#include "core/data/task.h"
#include "core/models/calibration_targets.h"
#include "core/models/writeback.h"

namespace benchscope {

struct CalibratedCase {
    CalibrationTarget target;
    /// From the whole simulation, with drawn pages, at the target's stall threshold.
    TpsSummary modelled;
};

/// The model fitted to measurements, and how well it repeats them.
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
};

/// One fit, which keeps the sync phase and the assumed constants of `model`.
[[nodiscard]] Result<Calibration> fitModel(std::span<const CalibrationTarget> targets, WritebackModel model);

/// Fits the model twice if the targets have seconds near 0 tps, and keeps the sync phase if the stall shares come
/// closer with it. `assumed` gives the constants that are not fitted.
[[nodiscard]] Result<Calibration> calibrate(std::span<const CalibrationTarget> targets, const WritebackModel& assumed,
                                            const Task& task = {});

} // namespace benchscope

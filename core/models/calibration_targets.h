#pragma once

#include "core/data/run.h"
#include "core/models/writeback.h"

namespace benchscope {

/// A case that was measured, with all its repeats.
struct CalibrationTarget {
    WritebackCase setup;
    TpsSummary measured;
    Origin origin = Origin::Measured;
};

/// Runs of one load, which differ only in tablespaces, disks and `checkpoint_flush_after`.
struct CalibrationTargets {
    /// With one stall threshold for all.
    std::vector<CalibrationTarget> cases;
    /// The runs behind the cases.
    Runs runs;
    /// From the times of the checkpoints, or else from `checkpoint_timeout`.
    std::optional<double> intervalS;
    /// Runs with a per-second rate that belong to another load, or cannot carry a calibration.
    std::size_t runsLeftOut = 0;

    /// The default model, with that interval.
    [[nodiscard]] WritebackModel assumedModel() const;
};

/// The load that was measured in the most cases. A run that does not say has one tablespace, on one disk.
[[nodiscard]] Result<CalibrationTargets> calibrationTargets(std::span<const Run> runs);

} // namespace benchscope

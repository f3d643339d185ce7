#pragma once

#include "core/data/run.h"
#include "core/models/writeback.h"

namespace benchscope {

/// A case that was measured, with all its repeats.
struct CalibrationTarget {
    WritebackCase setup;
    TpsSummary measured;
    Origin origin = Origin::Measured;
    /// Of its runs.
    Params params;
};

/// Runs of one load, which differ only in tablespaces, disks and `checkpoint_flush_after`.
struct CalibrationTargets {
    /// With one stall threshold for all. The last has the most tablespaces, and is the plainest of those.
    std::vector<CalibrationTarget> cases;
    /// The runs behind the cases.
    Runs runs;
    /// From the times of the checkpoints, or else from `checkpoint_timeout`.
    std::optional<double> intervalS;
    /// Runs with a per-second rate that belong to another load, or cannot carry a calibration.
    std::size_t runsLeftOut = 0;

    /// For emulated disks, the model that their description and the first run give. Else the default one, with that
    /// interval.
    [[nodiscard]] WritebackModel assumedModel() const;
};

/// The parameters in which the cases of one load differ.
[[nodiscard]] QStringList caseKeys();

/// The load that was measured in the most cases. A run that does not say has one tablespace, on one disk.
[[nodiscard]] Result<CalibrationTargets> calibrationTargets(const RunRefs& runs);

} // namespace benchscope

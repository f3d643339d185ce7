#pragma once

#include "core/models/disk_experiment.h"

namespace benchscope {

/// What exact, fitted and predicted mean for writeback.
[[nodiscard]] QStringList basisNotes();

/// The error of a calibration, its constants, and what became of the sync phase.
[[nodiscard]] QStringList calibrationNotes(const Calibration& calibration);

/// For each case, the measured summary line above the modelled one.
[[nodiscard]] QStringList caseLines(const Calibration& calibration);

/// The experiment's answer for its largest count, and where its ranges come from.
[[nodiscard]] QStringList experimentNotes(const DiskExperiment& experiment);

} // namespace benchscope

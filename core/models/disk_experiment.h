#pragma once

#include "core/models/calibration.h"

#include <array>

namespace benchscope {

/// A figure under the calibrated constants, and its range over other constants that fit the measurements as well.
struct Prediction {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Shared against separate contexts, for one arrangement of tablespaces and disks.
struct ContextComparison {
    int tablespaces = 0;
    int disks = 0;
    Prediction sharedTps;
    Prediction separateTps;
    /// Separate over shared, less 1.
    Prediction gain;
    /// Every other figure is predicted.
    Basis sharedBasis = Basis::Predicted;
};

/// The constants of one of the fits behind a range, and its error.
struct ConstantsTried {
    WritebackConstants constants;
    double error = 0;
};

struct DiskExperiment {
    std::vector<ContextComparison> comparisons;
    /// The calibration itself comes first.
    std::vector<ConstantsTried> fits;
};

inline constexpr std::array usualTablespaceCounts{2, 4, 8, 16};

/// For each count N, N tablespaces on one disk and on N disks. Measurements fix neither the size of the data nor the
/// transfer time, so the model is fitted again with each of them smaller and larger.
[[nodiscard]] Result<DiskExperiment> runDiskExperiment(const Calibration& calibration, std::span<const int> counts,
                                                       int flushAfter, const Task& task = {});

} // namespace benchscope

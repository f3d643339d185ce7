#pragma once

#include "core/models/calibration_targets.h"

#include <array>

namespace benchscope {

/// How far the model's mean, standard deviation and quartiles are from the measured ones, as shares of those.
[[nodiscard]] std::array<double, 5> relativeErrors(const TpsSummary& modelled, const TpsSummary& measured);

/// Least squares on those errors, over the idle rate, the write share, the noise and the two seeks.
/// The other constants are taken from `assumed`, except that a page never takes longer to transfer than a quarter of a
/// seek, or half a transaction.
[[nodiscard]] WritebackConstants fitConstants(std::span<const CalibrationTarget> targets,
                                              const WritebackConstants& assumed, quint64 seed);

} // namespace benchscope

#pragma once

#include "core/charts/chart_spec.h"

namespace benchscope {

/// The places of the samples to draw over `x` in `columns` pixels: the lowest and the highest of each column in
/// their order, so that no stall or peak is lost, a gap where a whole column has no value, and one more sample
/// on each side.
[[nodiscard]] std::vector<std::size_t> thinnedPlaces(const Samples& samples, Range x, int columns);

} // namespace benchscope

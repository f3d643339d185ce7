#pragma once

#include "core/data/run.h"

namespace benchscope {

/// The parameter that a user means by `typed`, which may be the heading that it had in a table: `variant` for "build".
/// A column that was read as a figure becomes a parameter of the runs. If nothing matches, `typed` itself.
[[nodiscard]] QString adoptParam(Runs& runs, const QString& typed);

/// Likewise for a metric: `tps` for "tps_ex".
[[nodiscard]] QString metricCalled(std::span<const Run> runs, const QString& typed);

} // namespace benchscope

#pragma once

#include "core/data/run.h"

#include <QJsonObject>

namespace benchscope {

/// Adds `stalls` and `fixed_rate_p99_estimate_ms` to a run's JSON, where they are known.
void addStalls(QJsonObject& object, const Run& run, std::optional<double> stallTps);

} // namespace benchscope

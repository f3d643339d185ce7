#pragma once

#include "core/data/run.h"

#include <QJsonObject>

namespace benchscope {

/// Adds to a run's JSON what is known of its stalls and their suspects, its checkpoints and vacuums, and its tail.
void addStalls(QJsonObject& object, const Run& run, std::optional<double> stallTps);

} // namespace benchscope

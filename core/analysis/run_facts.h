#pragma once

#include "core/data/run.h"

namespace benchscope {

/// A fact that starts with a number, such as the cores or a version: 9.6 for "9.6.3".
[[nodiscard]] std::optional<double> numericFact(const Run& run, const QString& key);

/// How long the run measured, without its warm-up.
[[nodiscard]] std::optional<double> measuredSeconds(const Run& run);

/// The share of a core, from 0 to 1, that each of pgbench's threads used, where that was sampled.
[[nodiscard]] std::optional<double> threadLoad(const Run& run);

/// From this `threadLoad` on, pgbench has no time to spare.
inline constexpr double saturatedLoad = 0.85;

/// Whether the command line asks for debug output, which `-d` meant before pgbench 17.
[[nodiscard]] bool asksForDebugOutput(const Run& run);

} // namespace benchscope

#pragma once

#include "core/bench/plan/plan.h"

namespace benchscope::bench {

/// Why the point cannot be run on that build, if it cannot.
[[nodiscard]] std::optional<QString> obstacle(const Plan& plan, const Build& build, const Point& point);

/// The settings that a throw-away cluster has in all of a build's runs: the experiment's `[cluster]`, and room for the
/// connections and locks of its largest point. Limits stay at their defaults where those suffice.
[[nodiscard]] TextMap clusterSettings(const Plan& plan, std::size_t build);

} // namespace benchscope::bench

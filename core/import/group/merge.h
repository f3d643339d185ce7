#pragma once

#include "core/data/run.h"

namespace benchscope::reading {

/// Adds the figures of a pgbench that ran at the same time on another host. What either lacks, the sum lacks.
void addSummary(Run& run, const Run& other);

} // namespace benchscope::reading
